//! Keeps the store up with the games, through failures and other programs' writes.

use super::{Ledger, Library, News, Waiting};
use crate::Effect;
use crate::storage::Outcome;
use twenty48_rules::{Entry, Event, Help, Mode};

impl Library {
    pub fn save_error(&self) -> Option<&str> {
        self.save_error.as_deref()
    }

    /// The games that would lose moves if the program ended now.
    pub fn games_at_risk(&self) -> impl Iterator<Item = &Ledger> {
        self.in_memory().filter(|ledger| self.save_error.is_some() && ledger.has_unsaved_play())
    }

    /// Offers the store whatever it has refused.
    pub fn save_refused(&mut self) {
        if self.games_at_risk().next().is_some() {
            self.save();
        }
    }

    /// Does so once, and waits for the store's answers.
    pub fn flush(&mut self) -> Result<(), Waiting> {
        if !std::mem::replace(&mut self.loaded.has_flushed, true) {
            self.save_refused();
        }
        if self.in_memory().any(Ledger::awaits_any) { Err(Waiting) } else { Ok(()) }
    }

    pub fn appended(&mut self, stamp: u32, outcome: Outcome) -> Option<News> {
        let mut ledgers = self.unsaved_games.iter_mut().chain(std::iter::once(&mut self.present));
        let ledger = ledgers.find(|ledger| ledger.awaits(stamp))?;
        ledger.answered(&outcome);
        let news = match outcome {
            Outcome::Stored => {
                self.save_error = None;
                None
            }
            Outcome::Failed(cause) => {
                self.save_error.replace(cause.clone()).is_none().then_some(News::NotSaving(cause))
            }
            // With no move to keep, the game is left as the other program wants it.
            Outcome::Clash | Outcome::Missing if !ledger.has_unsaved_play() => None,
            Outcome::Clash => {
                ledger.fork(&mut self.random);
                mark_second_attempt(ledger);
                self.save();
                self.refresh_history();
                Some(News::Forked)
            }
            Outcome::Missing => {
                ledger.forget_store();
                self.save();
                Some(News::SavedAgain)
            }
        };
        self.unsaved_games.retain(Ledger::has_unsaved_play);
        news
    }

    /// Puts the games in memory into the new store.
    pub fn store_replaced(&mut self) -> Option<News> {
        self.unsaved_games.iter_mut().chain([&mut self.present]).for_each(Ledger::forget_store);
        self.save();
        self.refresh_history();
        self.in_memory().any(Ledger::has_unsaved_play).then_some(News::SavedAgain)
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
                self.history.note(ledger.id(), ledger.summary());
            }
            self.effects.push(Effect::Append(ledger.append(&mut self.random)));
        }
    }
}

/// A daily game that was begun elsewhere first is assisted, since its tiles are known. Says
/// whether that changed the game.
pub(super) fn mark_second_attempt(ledger: &mut Ledger) -> bool {
    let game = &mut ledger.game;
    matches!(game.rules().mode(), Mode::Daily { .. })
        && !game.is_assisted()
        && game.apply(Entry { event: Event::Help(Help::Retry), millis: game.millis() }).is_ok()
}
