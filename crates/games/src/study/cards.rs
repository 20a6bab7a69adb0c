//! The stored state of each mistake that has been drilled.

use crate::storage::{GameId, Note, NoteKind};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// It is stored as JSON, so a field may be added but never changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// How many moves had been made.
    pub index: usize,
    /// Right answers in a row.
    pub streak: usize,
    /// Seconds since 1970.
    pub due: i64,
    /// When it was last answered. Release 0.2.0 did not store this.
    #[serde(default)]
    pub answered: i64,
}

#[derive(Default)]
pub struct Cards(BTreeMap<(GameId, usize), Card>);

impl Card {
    pub fn note(self, game: GameId) -> Note {
        let text = serde_json::to_string(&self).expect("a card is plain data");
        Note { game, kind: NoteKind::Card(self.index), text }
    }
}

impl Cards {
    pub fn new(notes: &[Note]) -> Self {
        let mut cards = Self::default();
        for Note { game, kind, text } in notes {
            let read = match kind {
                NoteKind::Card(_) => serde_json::from_str(text).map(|card| vec![card]),
                NoteKind::Cards => serde_json::from_str(text),
                NoteKind::Review | NoteKind::Digest => continue,
            };
            read.into_iter().flatten().for_each(|card| _ = cards.merge(*game, card));
        }
        cards
    }

    pub fn get(&self, game: GameId, index: usize) -> Option<Card> {
        self.0.get(&(game, index)).copied()
    }

    pub fn set(&mut self, game: GameId, card: Card) {
        self.0.insert((game, card.index), card);
    }

    /// Keeps `card` if it was answered later than the one that is there, and says whether it was.
    pub fn merge(&mut self, game: GameId, card: Card) -> bool {
        let old = self.get(game, card.index);
        let is_later = old.is_none_or(|old| (card.answered, card.due) > (old.answered, old.due));
        if is_later {
            self.set(game, card);
        }
        is_later
    }

    pub fn of_game(&self, game: GameId) -> impl Iterator<Item = Card> {
        self.0.range((game, 0)..=(game, usize::MAX)).map(|(_, card)| *card)
    }

    pub fn all(&self) -> impl Iterator<Item = &Card> {
        self.0.values()
    }
}
