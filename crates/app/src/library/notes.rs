//! What is kept beside the games: their reviews, and how their drills went.

use super::loading::Request;
use super::{Library, News, Waiting};
use crate::Effect;
use crate::report::Report;
use crate::storage::{GameId, Note};
use crate::study::{Drill, Studies, read_review};
use twenty48_ai::{Knowledge, Source};
use twenty48_rules::Game;

impl Library {
    /// Empty until they have been asked for, which a player who only plays never does.
    pub fn studies(&self) -> &Studies {
        &self.studies
    }

    /// Has them read if they never have been, and does not wait.
    pub fn load_studies(&mut self) {
        if !std::mem::replace(&mut self.has_asked_for_studies, true) {
            self.effects.push(Effect::LoadNotes);
        }
    }

    /// Waits until the games and the notes on them are as the store has them now.
    pub fn refresh_studies(&mut self) -> Result<(), Waiting> {
        self.fresh_history()?;
        if self.loaded.notes == Request::NotSent {
            (self.loaded.notes, self.has_asked_for_studies) = (Request::Sent, true);
            self.effects.push(Effect::LoadNotes);
        }
        if self.loaded.notes == Request::Sent { Err(Waiting) } else { Ok(()) }
    }

    pub fn notes_loaded(&mut self, notes: Result<Vec<Note>, String>) -> Option<News> {
        if self.loaded.notes == Request::Sent {
            self.loaded.notes = Request::Answered;
        }
        match notes {
            // While the store refuses to write, memory has notes that it lacks.
            Ok(_) if self.save_error.is_some() => {}
            Ok(notes) => self.studies = Studies::new(&notes),
            Err(cause) => return Some(News::Failed(cause)),
        }
        None
    }

    /// The stored review of a game, if it still holds.
    pub fn stored_review(&mut self, id: GameId, game: &Game) -> Result<Option<Report>, Waiting> {
        match &self.loaded.review {
            Some((asked, Some(text))) if *asked == id => {
                Ok(read_review(text, game).map(|moves| Report::new(moves, game.rules().size())))
            }
            Some((asked, None)) if *asked == id => Err(Waiting),
            _ => {
                self.loaded.review = Some((id, None));
                self.effects.push(Effect::LoadReview(id));
                Err(Waiting)
            }
        }
    }

    pub fn review_loaded(&mut self, id: GameId, text: Option<String>) {
        if let Some((_, answer)) = self.loaded.review.as_mut().filter(|(asked, _)| *asked == id) {
            *answer = Some(text.unwrap_or_default());
        }
    }

    pub fn keep_review(&mut self, id: GameId, game: &Game, report: &Report) {
        let notes = self.studies.add(id, game, report.review());
        // A stand-in for a network that could not be fetched serves for now, but is not stored.
        let has_network = Knowledge::is_trained_for(game.rules().size(), game.rules().fours());
        if !has_network || report.moves().iter().any(|it| it.source != Source::General) {
            self.effects.extend(notes.map(Effect::SaveNote));
        }
    }

    pub fn drill_answered(&mut self, drill: &Drill, is_right: bool, midnight: i64) {
        let note = self.studies.answered(drill, is_right, self.unix_seconds, midnight);
        self.effects.push(Effect::SaveNote(note));
    }
}
