//! A game, and how much of it the store has.

use crate::fingerprint::Fingerprint;
use crate::stats::{History, Inherited, PracticeResult, Summary};
use crate::storage::{Append, GameId, Outcome, StoredGame};
use fastrand::Rng;
use std::collections::VecDeque;
use twenty48_coach::Target;
use twenty48_rules::{Entry, Event, Game, Help, Mode, RecordError, Size};

#[derive(Clone)]
pub struct Ledger {
    id: GameId,
    pub(super) game: Game,
    started: i64,
    played: i64,
    order: Option<i64>,
    imported: bool,
    /// Whether a restore showed that its tiles had been played before. Its record does not say so.
    is_second_attempt: bool,
    /// Whether the game came from a batch of imported files and is unchanged since.
    is_from_file: bool,
    inherited: Option<Inherited>,
    fingerprint: Fingerprint,
    target: Option<Target>,
    practice_result: Option<PracticeResult>,
    /// Where an untimed game's clock last stopped. It is kept in the summary and not in the log,
    /// so that closing a game is no change to another program that has it open.
    stopped_at: u32,
    stored: Mark,
    /// Where each unanswered append ends. A browser's store answers late.
    sent: VecDeque<Mark>,
}

/// What keeps a game out of the ordinary best lists.
#[derive(Clone, Copy)]
pub struct Standing {
    pub is_assisted: bool,
    pub is_imported: bool,
}

/// How far the store's copy of the game goes. The default means that the store has no copy.
#[derive(Clone, Copy, Default, PartialEq)]
struct Mark {
    events: usize,
    stamp: u32,
}

impl Ledger {
    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_imported(&self) -> bool {
        self.imported
    }

    pub fn standing(&self) -> Standing {
        let is_assisted = self.game.is_assisted() || self.is_second_attempt;
        Standing { is_assisted, is_imported: self.imported }
    }

    pub fn is_practice(&self) -> bool {
        !self.imported && !self.game.is_dealt()
    }

    /// The target that is kept with the game, if it has been given one.
    pub fn target(&self) -> Option<Target> {
        self.target
    }

    /// Other sizes than 4x4 have no target.
    pub fn set_target(&mut self, target: Target) {
        self.target = Some(target).filter(|_| self.game.rules().size() == Size::CLASSIC);
    }

    /// The reading of the game's clock when it last stopped.
    pub fn millis(&self) -> u32 {
        self.game.millis().max(self.stopped_at)
    }

    pub fn summary(&self) -> Summary {
        Summary {
            started: self.started,
            millis: self.millis(),
            assisted: self.standing().is_assisted,
            order: self.order,
            inherited: self.inherited,
            target: self.target,
            practice_result: self.practice_result,
            fingerprint: Some(self.fingerprint.following(&self.game).value()),
            ..Summary::of(&self.game, self.played, self.imported)
        }
    }

    /// `game` may bring moves from another of the player's games, which have been counted there.
    pub(super) fn new(game: Game, imported: bool, unix_seconds: i64, random: &mut Rng) -> Self {
        Self {
            id: GameId::from_random(random.u64(..)),
            inherited: Inherited::of(&game, game.log().len()).filter(|_| !imported),
            fingerprint: Fingerprint::of(&game),
            game,
            started: unix_seconds,
            played: unix_seconds,
            order: None,
            imported,
            is_second_attempt: false,
            target: None,
            practice_result: None,
            is_from_file: false,
            stopped_at: 0,
            stored: Mark::default(),
            sent: VecDeque::new(),
        }
    }

    /// A game from one of several files, with that file's date.
    pub(super) fn of_file(game: Game, date: i64, history: &History, random: &mut Rng) -> Self {
        let ledger = Self { order: Some(date), ..Self::new(game, true, date, random) };
        Self { id: history.import_id(&ledger.summary()), is_from_file: true, ..ledger }
    }

    pub(super) fn open(stored: StoredGame) -> Result<Self, RecordError> {
        let summary = Summary::read(&stored.summary, &stored.header);
        let summary = summary.as_ref();
        let (id, mark) = (stored.id, Mark { events: stored.events, stamp: stored.stamp });
        let game = stored.into_game()?;
        let fingerprint =
            summary.and_then(|it| Some(Fingerprint::resumed(it.fingerprint?, mark.events)));
        Ok(Self {
            id,
            fingerprint: fingerprint.unwrap_or_else(|| Fingerprint::of(&game)),
            started: summary.map_or(0, |summary| summary.started),
            played: summary.map_or(0, |summary| summary.played),
            order: summary.and_then(|summary| summary.order),
            stopped_at: summary.map_or(0, |summary| summary.millis),
            imported: summary.is_some_and(|summary| summary.imported),
            is_second_attempt: summary.is_some_and(|it| it.assisted) && !game.is_assisted(),
            is_from_file: false,
            inherited: summary.and_then(|summary| summary.inherited),
            target: summary.and_then(|summary| summary.target),
            practice_result: summary.and_then(|summary| summary.practice_result),
            stored: mark,
            sent: VecDeque::new(),
            game,
        })
    }

    /// Records that the game was played just now.
    pub(super) fn touch(&mut self, unix_seconds: i64, history: &History) {
        (self.played, self.is_from_file) = (unix_seconds, false);
        self.fingerprint = self.fingerprint.following(&self.game);
        self.order = Some(history.next_order(Some(self.id), unix_seconds));
        if self.is_practice() && self.practice_result.is_none() {
            self.practice_result = practice_result(&self.game);
        }
        // A move that replaces one that was taken back is this game's own.
        if let Some(inherited) = &mut self.inherited {
            inherited.moves = inherited.moves.min(self.game.moves());
        }
    }

    /// Marks the player's own game as assisted if it is still in play. Says whether that changed it.
    pub(super) fn mark_assisted(&mut self, help: Help) -> bool {
        let entry = Entry { event: Event::Help(help), millis: self.game.millis() };
        let counts = !self.imported && !self.game.is_over() && !self.game.is_assisted();
        counts && self.game.apply(entry).is_ok()
    }

    /// Marks a daily game that was begun elsewhere first as assisted, since its tiles are known.
    /// Says whether that changed the game.
    pub(super) fn mark_second_attempt(&mut self) -> bool {
        let entry = Entry { event: Event::Help(Help::Retry), millis: self.game.millis() };
        matches!(self.game.rules().mode(), Mode::Daily { .. })
            && !self.game.is_assisted()
            && self.game.apply(entry).is_ok()
    }

    pub(super) fn stop_clock_at(&mut self, millis: u32) {
        self.stopped_at = millis;
    }

    /// The append of all that has not been sent. With nothing new, it only makes this the latest game, and
    /// keeps the stamp so that another program that has the game open sees no change.
    pub(super) fn append(&mut self, random: &mut Rng) -> Append {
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

    pub(super) fn awaits(&self, stamp: u32) -> bool {
        self.sent.front().is_some_and(|mark| mark.stamp == stamp)
    }

    pub(super) fn awaits_any(&self) -> bool {
        !self.sent.is_empty()
    }

    /// Takes the answer to the oldest append. After a refusal the later ones cannot succeed.
    pub(super) fn answered(&mut self, outcome: &Outcome) {
        match self.sent.pop_front() {
            Some(mark) if *outcome == Outcome::Stored => self.stored = mark,
            _ => self.sent.clear(),
        }
    }

    /// Carries on under a new id, leaving the stored game to the program that changed it.
    pub(super) fn fork(&mut self, random: &mut Rng) {
        self.id = GameId::from_random(random.u64(..));
        self.inherited = Inherited::of(&self.game, self.stored.events).or(self.inherited);
        self.forget_store();
    }

    /// The next append will bring the whole game.
    pub(super) fn forget_store(&mut self) {
        self.stored = Mark::default();
        self.sent.clear();
    }

    /// Whether the game was played on elsewhere, and not here.
    pub(super) fn is_behind(&self, stored: &StoredGame) -> bool {
        stored.stamp != self.stored.stamp && !self.awaits_any() && !self.has_unsaved_play()
    }

    /// Whether it is a file's game that is not in the store, and has not been played on here.
    pub(super) fn is_new_file(&self) -> bool {
        self.is_from_file && !self.is_stored()
    }

    pub(super) fn is_stored(&self) -> bool {
        self.stored.stamp != 0
    }

    pub(super) fn has_unsent(&self) -> bool {
        let last = self.last_sent();
        last.stamp == 0 || last.events < self.game.log().len()
    }

    /// Whether the store lacks more than the passing of time.
    pub(super) fn has_unsaved_play(&self) -> bool {
        let unsaved = &self.game.log()[self.stored.events..];
        let is_unsaved_import = self.imported && !self.is_stored();
        is_unsaved_import || unsaved.iter().any(|entry| entry.event != Event::Clock)
    }

    fn last_sent(&self) -> Mark {
        self.sent.back().copied().unwrap_or(self.stored)
    }
}

/// What the last event of a practice game decides, if it decides anything.
fn practice_result(game: &Game) -> Option<PracticeResult> {
    match game.log().last()?.event {
        _ if game.is_won() => Some(PracticeResult::Made),
        _ if game.is_over() => Some(PracticeResult::Lost),
        Event::Help(Help::Hint | Help::Autoplay) => Some(PracticeResult::Helped),
        _ => None,
    }
}
