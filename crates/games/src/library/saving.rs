//! Keeps the store up with the games, through failures and other programs' writes.

use super::{Ledger, Library, Notice, Waiting};
use crate::storage::{Outcome, Request};

impl Library {
    pub fn save_error(&self) -> Option<&str> {
        self.save_error.as_deref()
    }

    /// The games that would lose moves if the program ended now.
    pub fn games_at_risk(&self) -> impl Iterator<Item = &Ledger> {
        self.in_memory().filter(|ledger| self.save_error.is_some() && ledger.has_unsaved_play())
    }

    /// Retries the writes that the store has refused.
    pub fn save_refused(&mut self) {
        if self.games_at_risk().next().is_some() {
            self.save();
        }
    }

    /// Retries the refused writes once, and waits until every append is answered.
    pub fn flush(&mut self) -> Result<(), Waiting> {
        if !std::mem::replace(&mut self.action.has_flushed, true) {
            self.save_refused();
        }
        if self.in_memory().any(Ledger::awaits_any) { Err(Waiting) } else { Ok(()) }
    }

    pub(super) fn appended(&mut self, stamp: u32, outcome: Outcome) -> Option<Notice> {
        let mut ledgers = self.unsaved_games.iter_mut().chain(std::iter::once(&mut self.present));
        let ledger = ledgers.find(|ledger| ledger.awaits(stamp))?;
        ledger.answered(&outcome);
        let news = match outcome {
            Outcome::Stored => {
                self.save_error = None;
                None
            }
            Outcome::Failed(cause) => {
                self.save_error.replace(cause.clone()).is_none().then_some(Notice::NotSaving(cause))
            }
            // With no move to keep, the game is left as the other program wants it.
            Outcome::Clash | Outcome::Missing if !ledger.has_unsaved_play() => None,
            // Another program has imported the same file.
            Outcome::Clash if ledger.is_new_file() => {
                let id = ledger.id();
                self.unsaved_games.retain(|unsaved| unsaved.id() != id);
                None
            }
            Outcome::Clash => {
                ledger.fork(&mut self.random);
                ledger.mark_second_attempt();
                self.save();
                self.refresh_history();
                Some(Notice::Forked)
            }
            Outcome::Missing => {
                ledger.forget_store();
                self.save();
                Some(Notice::SavedAgain)
            }
        };
        self.unsaved_games.retain(Ledger::has_unsaved_play);
        news
    }

    /// Puts the games in memory into the new store.
    pub(super) fn store_replaced(&mut self) -> Option<Notice> {
        self.unsaved_games.iter_mut().chain([&mut self.present]).for_each(Ledger::forget_store);
        self.save();
        self.refresh_history();
        self.in_memory().any(Ledger::has_unsaved_play).then_some(Notice::SavedAgain)
    }

    pub(super) fn save_play(&mut self) {
        self.present.touch(self.unix_seconds, &self.history);
        self.save();
    }

    /// The present game goes last, which makes it the one that the next start resumes.
    pub(super) fn save(&mut self) {
        let unsent = self.unsaved_games.iter_mut().filter(|ledger| ledger.has_unsent());
        for ledger in unsent.chain([&mut self.present]) {
            if ledger.has_unsent() {
                self.history.update(ledger.id(), ledger.summary());
            }
            self.requests.push(Request::Append(ledger.append(&mut self.random)));
        }
    }
}
