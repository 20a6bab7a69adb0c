//! Reads from the store before a game is used, since another program may have played meanwhile.

use super::reads::Found;
use super::{Ledger, Library, Notice, Waiting};
use crate::stats::History;
use crate::storage::{GameId, Key, Request, StoredGame, StoredSummary, Value};
use twenty48_rules::{Game, Mode};

impl Library {
    /// Has the list of games read again, and does not wait for it.
    pub fn refresh_history(&mut self) {
        self.requests.push(Request::Read(Key::Summaries));
    }

    /// The list of games, as the store has it now.
    pub fn fresh_history(&mut self) -> Result<&History, Waiting> {
        self.read(Key::Summaries)?;
        Ok(&self.history)
    }

    /// A game as it is now. `None` names the one being played.
    pub fn fetch(&mut self, id: Option<GameId>) -> Result<&Ledger, Waiting> {
        let id = id.unwrap_or(self.present.id());
        let is_newest = |ledger: &Ledger| {
            ledger.id() == id && (ledger.has_unsaved_play() || !ledger.is_stored())
        };
        if !self.in_memory().any(is_newest) {
            self.read(Key::Game(id))?;
        }
        match (self.in_memory().find(|it| it.id() == id), self.action.reads.get(Key::Game(id))) {
            (Some(ledger), _) => Ok(ledger),
            (None, Some(Found::Game(ledger))) => Ok(ledger),
            // The action has already been cancelled by the notice that the game cannot be read.
            (None, _) => Err(Waiting),
        }
    }

    /// A game for work that no action waits on, or `None` if it cannot be read. Call again after
    /// each event until it has come.
    pub fn fetch_in_background(&mut self, id: GameId) -> Result<Option<Game>, Waiting> {
        if let Some(ledger) = self.in_memory().find(|it| it.id() == id && it.has_unsaved_play()) {
            return Ok(Some(ledger.game().clone()));
        }
        self.background_reads.wait_for(Key::Game(id), &mut self.requests)?;
        let Some(Found::Game(ledger)) = self.background_reads.take(Key::Game(id)) else {
            return Ok(None);
        };
        Ok(Some(ledger.game))
    }

    /// Reads `key` once for the present action.
    pub(super) fn read(&mut self, key: Key) -> Result<&Found, Waiting> {
        self.action.reads.wait_for(key, &mut self.requests)
    }

    pub(super) fn read_answered(
        &mut self,
        key: Key,
        value: Result<Value, String>,
    ) -> Option<Notice> {
        if self.background_reads.awaits(key) {
            let found = match value {
                Ok(Value::Game(stored)) => open(stored).0,
                _ => Found::Nothing,
            };
            self.background_reads.answer(key, found);
            return None;
        }
        let is_awaited = self.action.reads.awaits(key);
        let is_present = key == Key::Game(self.present.id());
        let (found, notice) = match (key, value) {
            (_, Ok(Value::Summaries(summaries))) => {
                (Found::Nothing, self.take_summaries(&summaries))
            }
            (_, Ok(Value::Notes(notes))) => {
                self.take_notes(&notes);
                (Found::Nothing, None)
            }
            (Key::Summaries | Key::Notes, Err(cause)) => {
                (Found::Nothing, Some(Notice::Failed(cause)))
            }
            _ if !is_awaited => return None,
            (_, Ok(Value::Game(stored))) if is_present => (Found::Nothing, self.catch_up(stored)),
            (_, Ok(Value::Game(stored))) => open(stored),
            (Key::Game(_), Err(cause)) if !is_present => {
                (Found::Nothing, Some(Notice::NotLoaded(cause)))
            }
            (_, Ok(Value::Review(Some(text)))) => (Found::Review(text), None),
            // The present game is in memory, and a review can be made again.
            (_, Ok(Value::Review(None) | Value::Everything(_)) | Err(_)) => (Found::Nothing, None),
        };
        if is_awaited {
            self.action.reads.answer(key, found);
        }
        notice
    }

    /// Takes in the moves that another program has made in the present game.
    fn catch_up(&mut self, stored: StoredGame) -> Option<Notice> {
        self.present = self.present.is_behind(&stored).then(|| Ledger::open(stored))?.ok()?;
        self.history.update(self.present.id(), self.present.summary());
        Some(Notice::CaughtUp)
    }

    fn take_summaries(&mut self, summaries: &[StoredSummary]) -> Option<Notice> {
        let mut history = History::new(summaries, self.unix_seconds);
        for ledger in self.in_memory().filter(|it| it.has_unsaved_play() || it.awaits_any()) {
            history.update(ledger.id(), ledger.summary());
        }
        self.history = history;

        let Mode::Daily { day } = self.present.game().rules().mode() else { return None };
        let is_second = std::mem::take(&mut self.is_checking_daily)
            && self.history.attempts(day).any(|(id, _)| *id != self.present.id());
        (is_second && self.present.mark_second_attempt()).then(|| {
            self.save_play();
            Notice::SecondAttempt
        })
    }
}

fn open(stored: StoredGame) -> (Found, Option<Notice>) {
    match Ledger::open(stored) {
        Ok(ledger) => (Found::Game(Box::new(ledger)), None),
        Err(error) => (Found::Nothing, Some(Notice::Damaged(error))),
    }
}
