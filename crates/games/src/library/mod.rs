//! The player's games: the one being played, the list of past ones, and the store behind them.

mod backups;
mod ledger;
mod loading;
mod notes;
mod reads;
mod saving;

pub use ledger::{Ledger, Standing};
pub use reads::Waiting;

use crate::backup::{Backup, BackupError, Restored};
use crate::stats::History;
use crate::storage::{GameId, Key, Reply, Request, Stored};
use crate::study::Studies;
use fastrand::Rng;
use reads::{Found, Reads};
use std::collections::VecDeque;
use twenty48_rules::{
    Direction, Entry, Event, Game, Help, Mode, RecordError, Refusal, Rules, Seed, Turn,
};

pub struct Library {
    present: Ledger,
    /// Games that were left before the store had all of them.
    unsaved_games: Vec<Ledger>,
    history: History,
    studies: Studies,
    has_asked_for_studies: bool,
    /// Why moves are not being stored.
    save_error: Option<String>,
    action: ActionProgress,
    /// Reads that continue after the waiting action has ended.
    background_reads: Reads,
    /// Backups to make or restore, in turn. No action waits for them, so no key cancels them.
    backup_jobs: VecDeque<BackupJob>,
    /// Whether the summaries on their way will show if today's game was begun elsewhere first.
    is_checking_daily: bool,
    unix_seconds: i64,
    random: Rng,
    requests: Vec<Request>,
}

/// What the store has done for the action that is waiting for it.
#[derive(Default)]
struct ActionProgress {
    reads: Reads,
    /// The game that was to be deleted, and the cause if that failed.
    deletion: Option<(GameId, Option<String>)>,
    has_flushed: bool,
}

enum BackupJob {
    Make,
    /// A backup to restore. The result is filled in once the store has been asked to write.
    Restore(Backup, Option<Restored>),
}

/// What the player should be told about a reply from the store.
pub enum Notice {
    NotSaving(String),
    Failed(String),
    Forked,
    SavedAgain,
    CaughtUp,
    SecondAttempt,
    NotLoaded(String),
    Damaged(RecordError),
    /// The text of a backup, to be saved as a file.
    BackedUp(Result<String, BackupError>),
    NotBackedUp(String),
    Restored(Restored),
    NotRestored(String),
}

impl Library {
    /// Opens the library. Also returns whether the last game was reopened, or why it could not be.
    pub fn open(
        stored: Result<Stored, String>,
        entropy: u64,
        unix_seconds: i64,
    ) -> (Self, Result<bool, RecordError>) {
        let save_error = stored.as_ref().err().cloned();
        let stored = stored.unwrap_or_default();
        let mut random = Rng::with_seed(entropy);
        let game = Game::new(Rules::default(), Seed::from_bits(random.u64(..)));
        let mut library = Self {
            present: Ledger::new(game, false, unix_seconds, &mut random),
            unsaved_games: Vec::new(),
            history: History::new(&stored.summaries, unix_seconds),
            studies: Studies::default(),
            has_asked_for_studies: false,
            background_reads: Reads::default(),
            backup_jobs: VecDeque::new(),
            save_error,
            action: ActionProgress::default(),
            is_checking_daily: false,
            unix_seconds,
            random,
            requests: Vec::new(),
        };
        // The first action need not ask for the summaries, which have only just been read.
        library.action.reads.answer(Key::Summaries, Found::Nothing);
        let latest = stored.latest.map(Ledger::open).transpose();
        let is_reopened = latest.map(|latest| latest.map(|it| library.present = it).is_some());
        (library, is_reopened)
    }

    pub fn set_time(&mut self, unix_seconds: i64) {
        self.unix_seconds = unix_seconds;
    }

    /// The work that the store has not yet been given.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Takes in what the store reports.
    pub fn receive(&mut self, reply: Reply) -> Option<Notice> {
        match reply {
            Reply::Read { key: Key::Everything, value } => self.contents_read(value),
            Reply::Merged(outcome) => self.merged(outcome),
            Reply::Read { key, value } => self.read_answered(key, value),
            Reply::Appended { stamp, outcome } => self.appended(stamp, outcome),
            Reply::Deleted { id, failure } => {
                self.deleted(id, failure);
                None
            }
            Reply::Failed(cause) => Some(Notice::Failed(cause)),
            Reply::Replaced => self.store_replaced(),
        }
    }

    /// The waiting action is done or dropped, so the next one asks the store afresh.
    pub fn begin_action(&mut self) {
        self.action = ActionProgress::default();
        // An answer for a screen that has closed would be stale by the time another asked.
        self.background_reads.drop_answers();
    }

    /// The game being played.
    pub fn present(&self) -> &Ledger {
        &self.present
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn random_seed(&mut self) -> Seed {
        Seed::from_bits(self.random.u64(..))
    }

    /// Gives a game its id. It is stored once it is [switched to](Self::switch_to).
    pub fn create(&mut self, game: Game, imported: bool) -> Box<Ledger> {
        let mut ledger = Ledger::new(game, imported, self.unix_seconds, &mut self.random);
        ledger.touch(self.unix_seconds, &self.history);
        Box::new(ledger)
    }

    /// Makes this the game being played, and the one that the next start resumes.
    pub fn switch_to(&mut self, ledger: Option<Box<Ledger>>) {
        if let Some(ledger) = ledger.filter(|ledger| ledger.id() != self.present.id()) {
            self.unsaved_games.retain(|unsaved| unsaved.id() != ledger.id());
            let previous = std::mem::replace(&mut self.present, *ledger);
            self.unsaved_games.extend(Some(previous).filter(Ledger::has_unsaved_play));
        }
        self.save();
    }

    /// Stores a game from elsewhere beside the present one, unless it is stored already.
    /// `date` is in seconds since 1970. Says whether the game was new.
    pub fn add_import(&mut self, game: Game, date: i64) -> bool {
        let ledger = Ledger::of_file(game, date, &self.history, &mut self.random);
        let is_new = self.history.same_game(&ledger.summary()).is_none();
        if is_new {
            self.unsaved_games.push(ledger);
            self.save();
        }
        is_new
    }

    /// Marks a game that is still in play as assisted, and says whether that changed it.
    pub fn mark_assisted(&mut self, id: Option<GameId>) -> Result<bool, Waiting> {
        let (present, ledger) = (self.present.id(), self.fetch(id)?);
        if ledger.id() == present {
            return Ok(self.mark_present_assisted());
        }
        let mut ledger = ledger.clone();
        let is_marked = ledger.mark_assisted(Help::Hint);
        if is_marked {
            self.unsaved_games.retain(|unsaved| unsaved.id() != ledger.id());
            self.unsaved_games.push(ledger);
            self.save();
        }
        Ok(is_marked)
    }

    pub fn mark_present_assisted(&mut self) -> bool {
        let is_marked = self.present.mark_assisted(Help::Hint);
        if is_marked {
            self.save();
        }
        is_marked
    }

    /// Plays a move. With no direction, it redoes the move that was taken back.
    pub fn play(&mut self, direction: Option<Direction>, millis: u32) -> Result<Turn, Refusal> {
        let game = &mut self.present.game;
        let turn = match direction {
            Some(direction) => game.play_at(direction, millis)?,
            None => game.redo_at(millis)?,
        };
        self.save_play();
        let game = self.present.game();
        if matches!(game.rules().mode(), Mode::Daily { .. }) && game.log().len() == 1 {
            self.is_checking_daily = true;
            self.refresh_history();
        }
        Ok(turn)
    }

    /// Adds an event other than a move to the game.
    pub fn log(&mut self, event: Event, millis: u32) -> Result<(), Refusal> {
        self.present.game.apply(Entry { event, millis })?;
        self.save_play();
        Ok(())
    }

    /// Takes back a move in a copy of the game, which is then the one being played.
    pub fn undo_in_copy(&mut self) -> Result<(), Refusal> {
        let mut copy = self.create(self.present.game.clone(), false);
        copy.game.undo()?;
        // The moves so far are judged in the game that keeps the result, and not again in this one.
        copy.game.apply(Entry { event: Event::Help(Help::Retry), millis: copy.game.millis() })?;
        copy.set_target(self.present.summary().review_target());
        copy.touch(self.unix_seconds, &self.history);
        self.switch_to(Some(copy));
        Ok(())
    }

    /// Notes where an untimed game's clock has stopped.
    pub fn stop_clock_at(&mut self, millis: u32) {
        self.present.stop_clock_at(millis);
        self.history.update(self.present.id(), self.present.summary());
        self.save();
    }

    /// Removes a game for good. If it is the one being played, `successor` takes its place.
    pub fn delete(&mut self, id: GameId, successor: Game) -> Result<Result<(), String>, Waiting> {
        let Some((_, failure)) = self.action.deletion.take_if(|(deleted, _)| *deleted == id) else {
            self.requests.push(Request::Delete(id));
            return Err(Waiting);
        };
        if failure.is_none() && self.present.id() == id {
            self.present = *self.create(successor, false);
            self.save();
        }
        Ok(failure.map_or(Ok(()), Err))
    }

    fn deleted(&mut self, id: GameId, failure: Option<String>) {
        if failure.is_none() {
            self.history.remove(id);
            self.unsaved_games.retain(|unsaved| unsaved.id() != id);
        }
        self.action.deletion = Some((id, failure));
    }

    fn in_memory(&self) -> impl Iterator<Item = &Ledger> {
        self.unsaved_games.iter().chain([&self.present])
    }
}
