//! A game, and how much of it the store has.

use crate::stats::Summary;
use crate::storage::{Append, GameId, Outcome, StoredGame};
use fastrand::Rng;
use std::collections::VecDeque;
use twenty48_rules::{Event, Game, RecordError};

pub struct Ledger {
    pub id: GameId,
    pub game: Game,
    started: i64,
    played: i64,
    imported: bool,
    /// Where an untimed game's clock last stopped. It is kept in the summary and not in the log,
    /// so that closing a game is no change to another program that has it open.
    rested: u32,
    stored: Mark,
    /// Where each unanswered append ends. A browser's store answers late.
    sent: VecDeque<Mark>,
}

/// A state of the game in the store. The default is not being there.
#[derive(Clone, Copy, Default, PartialEq)]
struct Mark {
    events: usize,
    stamp: u32,
}

impl Ledger {
    pub fn new(game: Game, imported: bool, unix_seconds: i64, random: &mut Rng) -> Self {
        Self {
            id: GameId::from_random(random.u64(..)),
            game,
            started: unix_seconds,
            played: unix_seconds,
            imported,
            rested: 0,
            stored: Mark::default(),
            sent: VecDeque::new(),
        }
    }

    pub fn open(stored: StoredGame) -> Result<Self, RecordError> {
        let summary = Summary::from_json(&stored.summary);
        Ok(Self {
            id: stored.id,
            started: summary.as_ref().map_or(0, |summary| summary.started),
            played: summary.as_ref().map_or(0, |summary| summary.played),
            rested: summary.as_ref().map_or(0, |summary| summary.millis),
            imported: summary.is_some_and(|summary| summary.imported),
            stored: Mark { events: stored.events, stamp: stored.stamp },
            sent: VecDeque::new(),
            game: stored.into_game()?,
        })
    }

    pub fn is_imported(&self) -> bool {
        self.imported
    }

    pub fn touch(&mut self, unix_seconds: i64) {
        self.played = unix_seconds;
    }

    pub fn millis(&self) -> u32 {
        self.game.millis().max(self.rested)
    }

    pub fn rest_at(&mut self, millis: u32) {
        self.rested = millis;
    }

    pub fn summary(&self) -> Summary {
        Summary {
            started: self.started,
            millis: self.millis(),
            ..Summary::of(&self.game, self.played, self.imported)
        }
    }

    /// All that has not been sent. With nothing new, it only makes this the latest game, and
    /// keeps the stamp so that another program that has the game open sees no change.
    pub fn append(&mut self, random: &mut Rng) -> Append {
        let from = self.last_sent();
        let stamp = if self.has_unsent() { random.u32(1..) } else { from.stamp };
        self.sent.push_back(Mark { events: self.game.log().len(), stamp });
        Append {
            id: self.id,
            expects: from.stamp,
            stamp,
            header: (from.stamp == 0).then(|| self.game.header()),
            first_event: from.events,
            lines: self.game.log()[from.events..].iter().map(ToString::to_string).collect(),
            summary: self.summary().to_json(),
        }
    }

    pub fn awaits(&self, stamp: u32) -> bool {
        self.sent.front().is_some_and(|mark| mark.stamp == stamp)
    }

    /// Takes the answer to the oldest append. After a refusal the later ones cannot succeed.
    pub fn answered(&mut self, outcome: &Outcome) {
        match self.sent.pop_front() {
            Some(mark) if *outcome == Outcome::Stored => self.stored = mark,
            _ => self.sent.clear(),
        }
    }

    /// Carries on under a new id, leaving the stored game to the program that changed it.
    pub fn fork(&mut self, random: &mut Rng) {
        self.id = GameId::from_random(random.u64(..));
        self.stored = Mark::default();
    }

    pub fn has_unsent(&self) -> bool {
        let last = self.last_sent();
        last.stamp == 0 || last.events < self.game.log().len()
    }

    /// Whether the store lacks more than the passing of time.
    pub fn has_unsaved_play(&self) -> bool {
        let unsaved = &self.game.log()[self.stored.events..];
        let is_unsaved_import = self.imported && self.stored.stamp == 0;
        is_unsaved_import || unsaved.iter().any(|entry| entry.event != Event::Clock)
    }

    fn last_sent(&self) -> Mark {
        self.sent.back().copied().unwrap_or(self.stored)
    }
}
