//! Moves, undo and the clock.

use super::{App, Coach};
use crate::clock::Clock;
use crate::settings::Animation;
use crate::sound::Cue;
use crate::view::{MotionKind, Tone};
use crate::{Front, Now};
use twenty48_rules::{Board, Direction, Entry, Event, Game, Mode, Refusal, Turn};

/// A blitz ticks aloud for this many seconds before its end.
const LAST_SECONDS: u32 = 5;

/// In an untimed game the clock stops this long after the last move: the player has left.
const LONGEST_THOUGHT: u32 = 60_000;

impl App {
    pub(super) fn player_moves(&mut self, direction: Direction) {
        if self.return_to_board() {
            return;
        }
        if self.coach.is_playing() {
            self.coach = Coach::Idle;
            self.notify(self.language().took_over(), Tone::Faint);
        }
        self.make_move(direction, true);
    }

    pub(super) fn make_move(&mut self, direction: Direction, is_heard: bool) {
        let before = *self.game().board();
        let millis = self.clock_reading(self.now);
        let turn = match self.ledger.game.play_at(direction, millis) {
            Ok(turn) => turn,
            Err(refusal) => return self.refuse(refusal, Some(direction)),
        };
        self.clock.start(self.now.millis);
        self.animate(MotionKind::of_move(&before, direction, turn.spawn.cell()));
        self.show_gain(turn.gained);
        if is_heard {
            self.announce_move(direction, turn);
        }
        if !self.coach.is_playing() {
            self.coach = Coach::Idle;
        }
        // A fast player's next key must not wipe out all news of the win.
        let was_celebrating = std::mem::replace(&mut self.is_celebrating, turn.first_win);
        if was_celebrating && !self.game().is_over() {
            self.notify(self.language().playing_on(self.game().rules().goal()), Tone::Good);
        }
        if turn.first_win {
            self.sound(Cue::Win);
        } else if self.game().is_over() {
            self.sound(Cue::Over);
        } else if is_heard {
            self.sound(cue_of(&before, direction));
        }
        if self.game().is_over() {
            self.stand_still();
            self.update_history();
        }
        self.announce_banner();
        self.save_play();
    }

    fn announce_move(&mut self, direction: Direction, turn: Turn) {
        let (language, columns) = (self.language(), self.game().rules().size().columns());
        let (way, tile) = (language.direction(direction), turn.spawn.tile());
        let (row, column) = (turn.spawn.cell() / columns + 1, turn.spawn.cell() % columns + 1);
        self.announce(match turn.gained {
            0 => language.moved(way, tile, row, column),
            gained => language.merged(way, gained, self.game().score(), tile, row, column),
        });
    }

    pub(super) fn announce_banner(&mut self) {
        if let Some(banner) = self.banner() {
            self.announce([vec![banner.title], banner.lines].concat().join(" "));
        }
    }

    pub(super) fn refuse(&mut self, refusal: Refusal, direction: Option<Direction>) {
        let language = self.language();
        let sentence = match refusal {
            Refusal::Blocked(way) => language.blocked(language.direction(way)),
            Refusal::Over => language.is_over().into(),
            Refusal::NothingToUndo => language.nothing_to_undo().into(),
            other => language.failed(&other.to_string()),
        };
        // Where the tiles visibly nudge, words as well would only flicker in fast play.
        let is_nudged = self.front.is_graphical() && self.preferences.animation() != Animation::Off;
        match refusal {
            Refusal::Blocked(_) if is_nudged => self.announce(sentence),
            _ => self.notify(sentence, Tone::Caution),
        }
        // Keys that overrun the end of a game should not drown its last notes.
        if refusal != Refusal::Over {
            self.sound(Cue::Refused);
            direction.into_iter().for_each(|way| self.animate(MotionKind::Nudge(way)));
        }
    }

    pub(super) fn undo(&mut self) {
        if self.return_to_board() {
            return;
        }
        self.coach = Coach::Idle;
        let last = self.game().steps(self.game().moves().saturating_sub(1)).next();
        let undone = if self.has_result() { self.undo_in_copy() } else { self.log(Event::Undo) };
        if let Err(refusal) = undone {
            return self.refuse(refusal, None);
        }
        self.clock.start(self.now.millis);
        self.is_celebrating = false;
        self.feedback.be_still();
        if let Some(step) = last {
            self.animate(MotionKind::of_undo(&step.before.board, step.direction));
        }
        self.sound(Cue::Slide);
        self.announce(self.language().undone(self.game().score()));
    }

    /// Whether the game is finished with no help: a result that an undo must not take away.
    fn has_result(&self) -> bool {
        self.game().is_over() && !self.game().is_assisted() && !self.ledger.is_imported()
    }

    /// Adds an event other than a move to the game, and stores it.
    pub(super) fn log(&mut self, event: Event) -> Result<(), Refusal> {
        let millis = self.clock_reading(self.now);
        self.ledger.game.apply(Entry { event, millis })?;
        self.save_play();
        Ok(())
    }

    /// Closes all that covers the board. Returns true if the player could not see the tiles, in
    /// which case the key that brought them back should do no more.
    pub(super) fn return_to_board(&mut self) -> bool {
        let was_hidden = self.is_board_hidden();
        self.pages.clear();
        self.close_replay();
        self.is_paused = false;
        if was_hidden {
            self.clock.start(self.now.millis);
            self.announce(self.language().resumed());
        }
        was_hidden
    }

    pub(super) fn toggle_pause(&mut self) {
        if self.game().is_over() {
            self.refuse(Refusal::Over, None);
        } else if self.is_paused || self.is_board_hidden() {
            if !self.return_to_board() {
                self.announce(self.language().resumed());
            }
            if self.game().moves() > 0 {
                self.clock.start(self.now.millis);
            }
        } else {
            self.stand_still();
            self.is_paused = true;
            self.announce_banner();
        }
    }

    pub(super) fn look_away(&mut self) {
        self.stand_still();
        if let Some(replay) = &mut self.replay {
            replay.due = None;
        }
    }

    /// Stops the clock and the coach.
    pub(super) fn stand_still(&mut self) {
        self.coach = Coach::Idle;
        self.stop_clock();
    }

    fn stop_clock(&mut self) {
        let reading = self.clock_reading(self.now);
        if reading > self.ledger.millis() && !self.game().is_over() {
            if is_timed(self.game()) {
                // Only a full log refuses this, and then the time alone is dropped.
                let _ = self.log(Event::Clock);
            } else {
                self.ledger.rest_at(reading);
                self.save();
            }
        }
        self.clock = Clock::stopped_at(self.ledger.millis());
    }

    /// No one may study a timed game while its clock stands.
    pub(super) fn is_board_hidden(&self) -> bool {
        is_race_under_way(self.game()) && !self.clock.is_running()
    }

    pub(super) fn clock_reading(&self, now: Now) -> u32 {
        self.clock.read(now.millis).min(self.last_reading())
    }

    /// Where the clock will stop if nothing happens.
    fn last_reading(&self) -> u32 {
        let (rules, last_event) = (self.game().rules(), self.game().millis());
        let untimed = last_event.saturating_add(LONGEST_THOUGHT);
        rules.time_limit().unwrap_or(if rules.mode() == Mode::Sprint { u32::MAX } else { untimed })
    }

    /// Whole seconds left in a blitz, rounded up.
    pub(super) fn seconds_left(&self, now: Now) -> Option<u32> {
        Some((self.game().rules().time_limit()? - self.clock_reading(now)).div_ceil(1000))
    }

    pub(super) fn watch_clock(&mut self, before: Now) {
        match self.seconds_left(self.now).filter(|_| self.clock.is_running()) {
            Some(0) => {
                self.stand_still();
                self.is_celebrating = false;
                self.sound(Cue::Over);
                self.announce_banner();
            }
            left @ Some(..=LAST_SECONDS) if left != self.seconds_left(before) => {
                self.sound(Cue::Tick);
            }
            None if self.clock_reading(self.now) == self.last_reading() => self.stop_clock(),
            _ => {}
        }
    }

    /// When the clock's face next changes.
    pub(super) fn next_tick(&self, now: Now) -> Option<u64> {
        let reading = self.clock_reading(now);
        let wait = match self.game().rules().time_limit() {
            _ if !self.clock.is_running() => return None,
            Some(limit) if self.front == Front::Plain || reading == limit => limit - reading,
            None if self.front == Front::Plain => return None,
            None => (1000 - reading % 1000).min(self.last_reading() - reading),
            _ => 1000 - reading % 1000,
        };
        Some(now.millis + u64::from(wait))
    }
}

fn is_timed(game: &Game) -> bool {
    matches!(game.rules().mode(), Mode::Sprint | Mode::Blitz { .. })
}

pub fn is_race_under_way(game: &Game) -> bool {
    is_timed(game) && game.moves() > 0 && !game.is_over()
}

pub fn cue_of(before: &Board, direction: Direction) -> Cue {
    let travels = before.travels(direction);
    let merging = travels.windows(2).filter(|pair| pair[0].to == pair[1].to);
    let largest = merging.map(|pair| before.cells()[pair[0].from].exponent() + 1).max();
    largest.map_or(Cue::Slide, Cue::Merge)
}
