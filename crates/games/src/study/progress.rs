//! The accuracy and the habits that many reviews add up to.

use super::studies::Studies;
use crate::stats::{History, Listed, Summary};
use crate::storage::GameId;
use twenty48_coach::{Digest, HabitCost, Mistake, diagnose};
use twenty48_rules::{Direction, Size};

/// Habits are counted over this many of the last games.
pub const HABIT_GAMES: usize = 30;

#[derive(Clone, Copy)]
pub struct Reviewed<'a> {
    pub id: GameId,
    pub game: &'a Summary,
    pub digest: &'a Digest,
}

/// A habit that the player's recent games show.
pub struct Finding<'a> {
    pub cost: HabitCost,
    /// How many games were looked at.
    pub games: usize,
    /// Its costliest move in each game that has it, the last played first.
    pub examples: Vec<(Reviewed<'a>, &'a Mistake)>,
}

impl Reviewed<'_> {
    /// `None` if the player chose no move unaided.
    pub fn accuracy(&self) -> Option<f64> {
        (self.digest.choices > 0).then_some(self.digest.accuracy)
    }
}

impl Finding<'_> {
    /// The direction that most of the examples took.
    pub fn direction(&self) -> Direction {
        let uses = |way: &Direction| self.examples.iter().filter(|it| it.1.played == *way).count();
        Direction::ALL.into_iter().max_by_key(uses).expect("there are four")
    }
}

impl Studies {
    /// The finished games that have a review, the last played first.
    pub fn reviewed<'a>(
        &'a self,
        history: &'a History,
        size: Option<Size>,
    ) -> impl Iterator<Item = Reviewed<'a>> {
        finished(history, size).filter_map(|(id, game)| {
            Some(Reviewed { id: *id, game, digest: self.digest(*id, game)? })
        })
    }

    /// Those of the `last` finished games that the current version of the judge has not reviewed,
    /// the last played first.
    pub fn backlog(&self, history: &History, size: Option<Size>, last: usize) -> Vec<GameId> {
        let games = finished(history, size).take(last);
        games.filter(|(id, game)| self.digest(*id, game).is_none()).map(|(id, _)| *id).collect()
    }

    /// The habits of recent games, the one to work on first.
    pub fn habits<'a>(&'a self, history: &'a History, size: Option<Size>) -> Vec<Finding<'a>> {
        let games: Vec<Reviewed> = self.recent(history, size).collect();
        let finding = |cost: HabitCost| {
            let example = |game: &Reviewed<'a>| {
                Some((*game, game.digest.examples.iter().find(|it| it.habit == Some(cost.kind))?))
            };
            Finding {
                cost,
                games: games.len(),
                examples: games.iter().filter_map(example).collect(),
            }
        };
        diagnose(games.iter().map(|it| it.digest)).into_iter().map(finding).collect()
    }

    /// The games over which habits are counted.
    pub fn recent<'a>(
        &'a self,
        history: &'a History,
        size: Option<Size>,
    ) -> impl Iterator<Item = Reviewed<'a>> {
        self.reviewed(history, size).filter(|it| it.accuracy().is_some()).take(HABIT_GAMES)
    }
}

fn finished(history: &History, size: Option<Size>) -> impl Iterator<Item = &Listed> {
    history.finished().filter(move |(_, game)| size.is_none_or(|size| game.size == size))
}
