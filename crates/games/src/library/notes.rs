//! What is kept beside the games: their reviews, and how their drills went.

use super::reads::Found;
use super::{Library, Waiting};
use crate::storage::{GameId, Key, Note, Request};
use crate::study::{Drill, Studies, read_review};
use twenty48_coach::model::LAST_TARGET;
use twenty48_coach::{Measure, Review, Source, Target, is_rough_for};
use twenty48_rules::{Game, Size};

impl Library {
    /// The notes on all games. They are empty until loaded, which ordinary play never needs.
    pub fn studies(&self) -> &Studies {
        &self.studies
    }

    /// Starts loading the notes if they have never been loaded, and does not wait.
    pub fn load_studies(&mut self) {
        if !std::mem::replace(&mut self.has_asked_for_studies, true) {
            self.requests.push(Request::Read(Key::Notes));
        }
    }

    /// Waits until the games and the notes on them are as the store has them now.
    pub fn refresh_studies(&mut self) -> Result<(), Waiting> {
        self.fresh_history()?;
        self.has_asked_for_studies = true;
        self.read(Key::Notes).map(drop)
    }

    pub(super) fn take_notes(&mut self, notes: &[Note]) {
        // While the store refuses to write, memory has notes that it lacks.
        if self.save_error.is_none() {
            self.studies = Studies::new(notes);
        }
    }

    /// Gives the present game a target, which is stored with its next event.
    pub fn set_target(&mut self, target: Target) {
        self.present.set_target(target);
    }

    /// Gives the present game another target, and stores that at once.
    pub fn change_target(&mut self, target: Target) {
        self.present.set_target(target);
        self.history.update(self.present.id(), self.present.summary());
        self.save();
    }

    /// The stored review of a game, unless the game, its target or the judge has changed since.
    pub fn stored_review(
        &mut self,
        id: GameId,
        game: &Game,
        target: Target,
    ) -> Result<Option<Review>, Waiting> {
        // A review that is made again must know which of its moves have been drilled.
        self.load_studies();
        let Found::Review(text) = self.read(Key::Review(id))? else { return Ok(None) };
        Ok(read_review(text, game, target))
    }

    pub fn keep_review(&mut self, id: GameId, game: &Game, review: &Review) {
        let notes = self.studies.add(id, game, review);
        if !is_stand_in(game, review) {
            self.requests.extend(notes.map(Request::SaveNote));
        }
    }

    pub fn drill_answered(&mut self, drill: &Drill, is_right: bool, midnight: i64) {
        let note = self.studies.answered(drill, is_right, self.unix_seconds, midnight);
        self.requests.push(Request::SaveNote(note));
    }
}

/// Whether a page made the review without data that it could not fetch. Such a review serves for
/// now, but is not stored.
fn is_stand_in(game: &Game, review: &Review) -> bool {
    let (size, fours) = (game.rules().size(), game.rules().fours());
    let mut hints = review.moves().iter().map(|judged| judged.hint);
    if size == Size::CLASSIC && u64::from(review.target().on(game.board())) <= LAST_TARGET {
        hints.any(|hint| !matches!(hint.prospects.measure, Measure::PlayerChance(_)))
    } else {
        !is_rough_for(size, fours) && hints.all(|hint| hint.source == Source::General)
    }
}
