//! The accuracy and the habits that many reviews add up to.

use super::Studies;
use crate::stats::{History, Summary};
use crate::storage::GameId;
use twenty48_coach::{Digest, HabitCost, diagnose};
use twenty48_rules::Size;

/// Habits are counted over this many of the last games.
const HABIT_GAMES: usize = 30;

#[derive(Clone, Copy)]
pub struct Reviewed<'a> {
    pub id: GameId,
    pub game: &'a Summary,
    pub digest: &'a Digest,
}

impl Studies {
    /// The finished games that have a review, the last played first.
    pub fn reviewed<'a>(
        &'a self,
        history: &'a History,
        size: Option<Size>,
    ) -> impl Iterator<Item = Reviewed<'a>> {
        let games =
            history.finished().filter(move |(_, it)| size.is_none_or(|size| it.size == size));
        games.filter_map(|(id, game)| {
            Some(Reviewed { id: *id, game, digest: self.digest(*id, game)? })
        })
    }

    /// The habits that cost the most in recent games, the worst first. There are none while the
    /// games are too few to tell a habit from chance.
    pub fn habits(&self, history: &History, size: Option<Size>) -> Vec<HabitCost> {
        diagnose(self.recent(history, size).map(|it| it.digest))
    }

    /// The games over which habits are counted.
    pub fn recent<'a>(
        &'a self,
        history: &'a History,
        size: Option<Size>,
    ) -> impl Iterator<Item = Reviewed<'a>> {
        self.reviewed(history, size).take(HABIT_GAMES)
    }
}
