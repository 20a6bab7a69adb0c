//! The notes on all games, as they were read from the store.

use super::cards::Cards;
use super::stored_review;
use crate::stats::Summary;
use crate::storage::{GameId, Note, NoteKind};
use std::collections::BTreeMap;
use twenty48_coach::{Digest, Review};
use twenty48_rules::Game;

/// What the store has noted of every game, but for the full reviews.
#[derive(Default)]
pub struct Studies {
    pub(super) digests: BTreeMap<GameId, Digest>,
    pub(super) cards: Cards,
}

impl Studies {
    /// A note that cannot be read is passed over, and is made again when it is needed.
    pub fn new(notes: &[Note]) -> Self {
        let digests = notes.iter().filter(|note| note.kind == NoteKind::Digest);
        let read = |note: &Note| Some((note.game, serde_json::from_str(&note.text).ok()?));
        Self { digests: digests.filter_map(read).collect(), cards: Cards::new(notes) }
    }

    /// Takes in a review, and gives the notes that store it.
    pub fn add(&mut self, id: GameId, game: &Game, review: &Review) -> [Note; 2] {
        let drilled: Vec<usize> = self.cards.of_game(id).map(|card| card.index).collect();
        let digest = Digest::new(game, review, &drilled);
        let notes = [
            Note { game: id, kind: NoteKind::Review, text: stored_review::write(game, review) },
            Note { game: id, kind: NoteKind::Digest, text: stored_review::to_json(&digest) },
        ];
        self.digests.insert(id, digest);
        notes
    }

    /// `None` if the game has gone on since, or its target or the judge has changed.
    pub(super) fn digest(&self, id: GameId, game: &Summary) -> Option<&Digest> {
        self.digests.get(&id).filter(|digest| {
            digest.is_of(game.moves, game.score) && digest.target == game.review_target()
        })
    }
}
