//! Reads from the store before a game is used, since another program may have played meanwhile.

use super::saving::mark_second_attempt;
use super::{Ledger, Library, News, Waiting};
use crate::Effect;
use crate::stats::History;
use crate::storage::{GameId, StoredGame, StoredSummary};
use twenty48_rules::{Game, Mode};

/// What the store has answered for the action that is waiting.
#[derive(Default)]
pub(super) struct Loaded {
    summaries: Request,
    game: Option<(GameId, Request)>,
    /// The game that was asked for, unless it was in memory already.
    other_game: Option<Ledger>,
    pub deletion: Option<(GameId, Option<String>)>,
    pub has_flushed: bool,
    pub notes: Request,
    /// The game whose review was asked for, and then its text, which is empty if there is none.
    pub review: Option<(GameId, Option<String>)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Request {
    #[default]
    NotSent,
    Sent,
    Answered,
}

impl Loaded {
    /// At the start, the summaries have only just been read.
    pub fn with_summaries() -> Self {
        Self { summaries: Request::Answered, ..Self::default() }
    }
}

impl Library {
    /// The waiting action is done or dropped, so the next one asks the store afresh.
    pub fn forget_answers(&mut self) {
        self.loaded = Loaded::default();
    }

    /// Has the list of games read again, and does not wait for it.
    pub fn refresh_history(&mut self) {
        self.effects.push(Effect::LoadSummaries);
    }

    /// The list of games, as the store has it now.
    pub fn fresh_history(&mut self) -> Result<&History, Waiting> {
        if self.loaded.summaries == Request::NotSent {
            self.loaded.summaries = Request::Sent;
            self.refresh_history();
        }
        if self.loaded.summaries == Request::Sent { Err(Waiting) } else { Ok(&self.history) }
    }

    /// A game as it is now. `None` names the one being played.
    pub fn fetch(&mut self, id: Option<GameId>) -> Result<&Ledger, Waiting> {
        let id = id.unwrap_or(self.present.id());
        let is_newest = |ledger: &Ledger| {
            ledger.id() == id && (ledger.has_unsaved_play() || !ledger.is_stored())
        };
        match self.loaded.game {
            _ if self.in_memory().any(is_newest) => {}
            Some((asked, Request::Answered)) if asked == id => {}
            Some((asked, _)) if asked == id => return Err(Waiting),
            _ => {
                self.loaded.game = Some((id, Request::Sent));
                self.effects.push(Effect::LoadGame(id));
                return Err(Waiting);
            }
        }
        let mut ledgers = self.in_memory().chain(&self.loaded.other_game);
        ledgers.find(|ledger| ledger.id() == id).ok_or(Waiting)
    }

    /// A game for work that no action waits on. Call again after each event until it has come.
    pub fn fetch_in_background(&mut self, id: GameId) -> Result<Option<Game>, Waiting> {
        if let Some(ledger) = self.in_memory().find(|it| it.id() == id && it.has_unsaved_play()) {
            return Ok(Some(ledger.game().clone()));
        }
        match self.background.take() {
            Some((asked, Some(game))) if asked == id => return Ok(game),
            Some((asked, None)) if asked == id => {}
            _ => self.effects.push(Effect::LoadGame(id)),
        }
        self.background = Some((id, None));
        Err(Waiting)
    }

    pub fn game_loaded(&mut self, id: GameId, stored: Result<StoredGame, String>) -> Option<News> {
        if let Some((_, answer @ None)) = self.background.as_mut().filter(|(asked, _)| *asked == id)
        {
            *answer = Some(stored.ok().and_then(|stored| stored.into_game().ok()));
            return None;
        }
        if self.loaded.game != Some((id, Request::Sent)) {
            return None;
        }
        self.loaded.game = Some((id, Request::Answered));
        if id == self.present.id() {
            // If the store's copy cannot be had, the one in memory serves.
            let newer = stored.ok().filter(|stored| self.present.is_behind(stored))?;
            self.present = Ledger::open(newer).ok()?;
            self.history.note(id, self.present.summary());
            return Some(News::CaughtUp);
        }
        let opened = stored.map_err(News::NotLoaded);
        let opened = opened.and_then(|stored| Ledger::open(stored).map_err(News::Damaged));
        opened.map(|ledger| self.loaded.other_game = Some(ledger)).err()
    }

    /// If they could not be read, the list stays as it is.
    pub fn summaries_loaded(
        &mut self,
        summaries: Result<Vec<StoredSummary>, String>,
    ) -> Option<News> {
        if self.loaded.summaries == Request::Sent {
            self.loaded.summaries = Request::Answered;
        }
        let mut history = match summaries {
            Ok(summaries) => History::new(&summaries, self.unix_seconds),
            Err(cause) => return Some(News::Failed(cause)),
        };
        for ledger in self.in_memory().filter(|it| it.has_unsaved_play() || it.awaits_any()) {
            history.note(ledger.id(), ledger.summary());
        }
        self.history = history;

        let Mode::Daily { day } = self.present.game().rules().mode() else { return None };
        let is_second = std::mem::take(&mut self.is_checking_daily)
            && self.history.attempts(day).any(|(id, _)| *id != self.present.id());
        (is_second && mark_second_attempt(&mut self.present)).then(|| {
            self.save_play();
            News::SecondAttempt
        })
    }
}
