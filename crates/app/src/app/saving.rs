//! Keeps the store up with the games, through failures and other programs' writes.

use super::App;
use crate::Effect;
use crate::ledger::Ledger;
use crate::stats::{Contest, History};
use crate::storage::{Outcome, StoredSummary};
use crate::view::Tone;

impl App {
    pub(super) fn save_play(&mut self) {
        self.ledger.touch(self.now.unix_seconds());
        self.save();
    }

    /// The present game goes last, which makes it the one that the next start resumes.
    pub(super) fn save(&mut self) {
        let left = self.left.iter_mut().filter(|ledger| ledger.has_unsent());
        for ledger in left.chain([&mut self.ledger]) {
            self.effects.push(Effect::Append(ledger.append(&mut self.random)));
        }
    }

    pub(super) fn appended(&mut self, stamp: u32, outcome: Outcome) {
        let language = self.language();
        let found = self.left.iter_mut().chain([&mut self.ledger]).find(|game| game.awaits(stamp));
        let Some(ledger) = found else { return };
        ledger.answered(&outcome);
        match outcome {
            Outcome::Stored => self.trouble = None,
            Outcome::Clash if ledger.has_unsaved_play() => {
                ledger.fork(&mut self.random);
                self.notify(language.forked(), Tone::Caution);
                self.save();
            }
            Outcome::Clash => {}
            Outcome::Failed(cause) => {
                if self.trouble.is_none() {
                    self.announce(language.not_saving(&cause));
                }
                self.trouble = Some(cause);
            }
        }
        self.left.retain(Ledger::has_unsaved_play);
    }

    pub(super) fn close(&mut self) {
        self.stand_still();
        if self.trouble.is_some() && self.ledgers().any(Ledger::has_unsaved_play) {
            self.save();
        }
        self.effects.push(Effect::Quit);
    }

    pub(super) fn summaries_loaded(&mut self, summaries: &[StoredSummary]) {
        self.history = History::new(summaries);
        self.update_history();
    }

    /// The games in memory may be ahead of the store.
    pub(super) fn update_history(&mut self) {
        for ledger in self.left.iter().chain([&self.ledger]) {
            self.history.note(ledger.id, ledger.summary());
        }
        let rules = self.game().rules();
        let best = |assisted| self.history.best(Contest::of(rules, assisted), self.ledger.id);
        self.rivals = [best(false).cloned(), best(true).cloned()];
    }

    pub(super) fn ledgers(&self) -> impl Iterator<Item = &Ledger> {
        self.left.iter().chain([&self.ledger])
    }
}
