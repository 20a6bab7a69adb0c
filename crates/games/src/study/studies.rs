//! The notes on all games, as they were read from the store.

use super::stored_review;
use crate::stats::Summary;
use crate::storage::{GameId, Note, NoteKind};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use twenty48_coach::{Digest, Review};
use twenty48_rules::Game;

/// A mistake that has been drilled. It is stored as JSON, so a field may be added but never changed.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Card {
    /// How many moves had been made.
    pub index: usize,
    /// Right answers in a row.
    pub streak: usize,
    /// Seconds since 1970.
    pub due: i64,
}

/// What the store has noted of every game, but for the full reviews.
#[derive(Default)]
pub struct Studies {
    pub(super) digests: BTreeMap<GameId, Digest>,
    pub(super) cards: BTreeMap<GameId, Vec<Card>>,
}

impl Studies {
    /// A note that cannot be read is passed over, and is made again when it is needed.
    pub fn new(notes: &[Note]) -> Self {
        let mut studies = Self::default();
        for Note { game, kind, text } in notes {
            match kind {
                NoteKind::Digest => {
                    studies.digests.extend(serde_json::from_str(text).map(|it| (*game, it)));
                }
                NoteKind::Cards => {
                    studies.cards.extend(serde_json::from_str(text).map(|it| (*game, it)));
                }
                NoteKind::Review => {}
            }
        }
        studies
    }

    /// Takes in a review, and gives the notes that store it.
    pub fn add(&mut self, id: GameId, game: &Game, review: &Review) -> [Note; 2] {
        let cards = self.cards.get(&id).into_iter().flatten();
        let drilled: Vec<usize> = cards.map(|card| card.index).collect();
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
