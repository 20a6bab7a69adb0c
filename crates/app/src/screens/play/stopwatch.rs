//! The game's clock.

use crate::Now;
use crate::context::Context;
use crate::sound::Cue;
use twenty48_games::library::Ledger;
use twenty48_rules::{Event, Game};

/// A blitz ticks aloud for this many seconds before its end.
const LAST_SECONDS: u32 = 5;
/// In an untimed game the clock stops this long after the last move: the player has left.
const LONGEST_THOUGHT: u32 = 60_000;

/// While it is stopped, it reads the time that is stored with the game.
#[derive(Default)]
pub struct Stopwatch {
    /// While it runs, the reading that it started from and the time at which it started.
    running: Option<(u32, u64)>,
    /// The seconds left in a blitz when it was last looked at.
    last_seen: Option<u32>,
}

impl Stopwatch {
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn start(&mut self, context: &Context) {
        let ledger = context.library.present();
        self.running.get_or_insert((ledger.millis(), context.now.millis));
        self.last_seen = self.seconds_left(ledger, context.now);
    }

    /// Stops it, and stores its reading.
    pub fn stop(&mut self, context: &mut Context) {
        let ledger = context.library.present();
        let reading = self.read(ledger, context.now);
        self.running = None;
        if reading <= ledger.millis() || ledger.game().is_over() {
            return;
        }
        if ledger.game().rules().mode().is_timed() {
            // Only a full log refuses this, and then the time alone is dropped.
            let _ = context.library.log(Event::Clock, reading);
        } else {
            context.library.stop_clock_at(reading);
        }
    }

    pub fn read(&self, ledger: &Ledger, now: Now) -> u32 {
        let run = |(reading, since): (u32, u64)| {
            reading.saturating_add(now.millis.saturating_sub(since).try_into().unwrap_or(u32::MAX))
        };
        self.running.map_or(0, run).max(ledger.millis()).min(last_reading(ledger.game()))
    }

    /// Whole seconds left in a blitz, rounded up.
    pub fn seconds_left(&self, ledger: &Ledger, now: Now) -> Option<u32> {
        Some((ledger.game().rules().time_limit()? - self.read(ledger, now)).div_ceil(1000))
    }

    /// Sounds a blitz's last seconds, and stops for a player who has left. Says whether a blitz's
    /// time is up.
    pub fn watch(&mut self, context: &mut Context) -> bool {
        if !self.is_running() {
            return false;
        }
        let (ledger, now) = (context.library.present(), context.now);
        let left = self.seconds_left(ledger, now);
        let has_changed = std::mem::replace(&mut self.last_seen, left) != left;
        match left {
            Some(1..=LAST_SECONDS) if has_changed => context.sound(Cue::Tick),
            None if self.read(ledger, now) == last_reading(ledger.game()) => self.stop(context),
            _ => {}
        }
        left == Some(0)
    }

    /// When the clock's face next changes, or where none is drawn, when a blitz ends.
    pub fn next_tick(&self, context: &Context, now: Now) -> Option<u64> {
        let ledger = context.library.present();
        let reading = self.read(ledger, now);
        let to_the_end = last_reading(ledger.game()) - reading;
        let wait = match context.is_live() {
            true => Some((1000 - reading % 1000).min(to_the_end)),
            false => ledger.game().rules().time_limit().map(|_| to_the_end),
        };
        wait.filter(|_| self.is_running()).map(|wait| now.millis + u64::from(wait))
    }
}

/// Where the clock will stop if nothing happens.
fn last_reading(game: &Game) -> u32 {
    let untimed = game.millis().saturating_add(LONGEST_THOUGHT);
    let rules = game.rules();
    rules.time_limit().unwrap_or(if rules.mode().is_timed() { u32::MAX } else { untimed })
}

pub fn is_race_under_way(game: &Game) -> bool {
    game.rules().mode().is_timed() && game.moves() > 0 && !game.is_over()
}
