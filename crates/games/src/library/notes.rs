//! What is kept beside the games: their reviews, and how their drills went.

use super::reads::Found;
use super::{Library, Waiting};
use crate::storage::{GameId, Key, Note, Request};
use crate::study::{Drill, Studies, read_review};
use twenty48_coach::{Review, Source, Target, is_rough_for};
use twenty48_rules::Game;

impl Library {
    /// Empty until they have been asked for, which a player who only plays never does.
    pub fn studies(&self) -> &Studies {
        &self.studies
    }

    /// Has the notes read if they never have been, and does not wait.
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

    /// The stored review of a game, unless the game or the judge has changed since.
    pub fn stored_review(
        &mut self,
        id: GameId,
        game: &Game,
        target: Target,
    ) -> Result<Option<Review>, Waiting> {
        let Found::Review(text) = self.read(Key::Review(id))? else { return Ok(None) };
        Ok(read_review(text, game, target))
    }

    pub fn keep_review(&mut self, id: GameId, game: &Game, review: &Review) {
        let notes = self.studies.add(id, game, review);
        // A stand-in for a network that could not be fetched serves for now, but is not stored.
        let is_rough = review.moves().iter().all(|it| it.hint.source == Source::General);
        if !is_rough || is_rough_for(game.rules().size(), game.rules().fours()) {
            self.requests.extend(notes.map(Request::SaveNote));
        }
    }

    pub fn drill_answered(&mut self, drill: &Drill, is_right: bool, midnight: i64) {
        let note = self.studies.answered(drill, is_right, self.unix_seconds, midnight);
        self.requests.push(Request::SaveNote(note));
    }
}
