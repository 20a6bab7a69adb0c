//! A hash of a game's start and events. It is stored, so it can never change.

use twenty48_rules::{Game, Seed};

/// The hash leaves out the seed, since an import that has no seed is given a random one.
#[derive(Clone, Copy)]
pub struct Fingerprint {
    hash: Seed,
    events: usize,
}

impl Fingerprint {
    pub fn of(game: &Game) -> Self {
        let start = game.position(0);
        let hash = Seed::from_text(&format!("{} {}", start.board, start.score));
        Self { hash, events: 0 }.following(game)
    }

    /// Takes in the events that are new, so that a move costs the same however long the game is.
    pub fn following(self, game: &Game) -> Self {
        let lines =
            game.log()[self.events..].iter().map(|entry| Seed::from_text(&entry.to_string()));
        Self {
            hash: lines.fold(self.hash, |hash, line| hash.nth(line.bits())),
            events: game.log().len(),
        }
    }

    pub fn value(self) -> u64 {
        self.hash.bits()
    }

    /// Goes on from a stored value.
    pub fn resumed(value: u64, events: usize) -> Self {
        Self { hash: Seed::from_bits(value), events }
    }
}
