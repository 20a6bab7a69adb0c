use crate::{Direction, Invalid, Problem, Spawn};
use std::{fmt, str::FromStr};

/// One line of a game's log: what happened, and when.
///
/// Written `left 2 14 1250` (direction, new tile, its cell, time) or `undo 1300`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What happened.
    pub event: Event,
    /// The game's clock, in milliseconds.
    pub millis: u32,
}

/// Something that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A slide and the tile that followed it.
    Move(Direction, Spawn),
    /// The last move was taken back.
    Undo,
    /// The player had help.
    Help(Help),
    /// Time passed: the game was paused or closed, or time ran out.
    Clock,
}

/// What marks a game as assisted, besides an undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Help {
    /// The AI showed a move.
    Hint,
    /// The AI played.
    Autoplay,
    /// The game branched from an earlier one.
    Retry,
}

const BARE_EVENTS: [(&str, Event); 5] = [
    ("undo", Event::Undo),
    ("hint", Event::Help(Help::Hint)),
    ("autoplay", Event::Help(Help::Autoplay)),
    ("retry", Event::Help(Help::Retry)),
    ("clock", Event::Clock),
];

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Event::Move(direction, spawn) = self.event {
            return write!(f, "{direction} {} {} {}", spawn.tile(), spawn.cell(), self.millis);
        }
        let (name, _) =
            BARE_EVENTS.iter().find(|(_, event)| *event == self.event).ok_or(fmt::Error)?;
        write!(f, "{name} {}", self.millis)
    }
}

impl FromStr for Entry {
    type Err = Invalid;

    fn from_str(line: &str) -> Result<Self, Invalid> {
        read(line).ok_or_else(|| Problem::NotEvent(line.into()).into())
    }
}

fn read(line: &str) -> Option<Entry> {
    let mut words = line.split_whitespace();
    let name = words.next()?;
    let event = match BARE_EVENTS.iter().find(|(bare, _)| bare.eq_ignore_ascii_case(name)) {
        Some(&(_, event)) => event,
        None => {
            let tile = words.next()?.parse().ok()?;
            Event::Move(name.parse().ok()?, Spawn::new(words.next()?.parse().ok()?, tile)?)
        }
    };
    let millis = words.next()?.parse().ok()?;
    words.next().is_none().then_some(Entry { event, millis })
}
