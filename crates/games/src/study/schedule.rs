//! When a mistake comes up again: soon if it was got wrong, and later each time it is got right.

use super::Studies;
use super::cards::Card;
use crate::SECONDS_A_DAY;
use crate::stats::{History, Listed, Summary};
use crate::storage::{GameId, Note};
use std::collections::HashSet;
use twenty48_coach::{Habit, Mistake, Target};
use twenty48_rules::{Fours, Size};

/// Only this many of the last games bring new mistakes, so that an imported history of thousands
/// does not bury the player.
const RECENT_GAMES: usize = 20;
/// The days until a position returns, after each right answer in a row.
const DAYS: [i64; 6] = [1, 3, 7, 21, 60, 180];
const SECONDS_AFTER_WRONG: i64 = 600;

#[derive(Clone, Debug)]
pub struct Drill {
    pub game: GameId,
    pub fours: Fours,
    pub target: Target,
    pub mistake: Mistake,
}

impl Studies {
    /// Those that have come up before are first, then new ones from the last games.
    pub fn due(&self, history: &History, now: i64) -> Vec<Drill> {
        let (mut later, board_of) = (Vec::new(), |drill: &Drill| drill.mistake.board.clone());
        // A due date beyond the longest interval must have been written while the clock was wrong.
        let latest = now + (DAYS[DAYS.len() - 1] + 1) * SECONDS_A_DAY;
        let (mut seen, mut new) = (Vec::new(), Vec::new());
        let reviewed = history.games().iter().filter(|(id, game)| self.digest(*id, game).is_some());
        for ((id, game), is_recent) in self.drawn_on(reviewed) {
            for drill in self.drills_of(*id, game) {
                match self.card(&drill) {
                    Some(card) if card.due <= now || card.due > latest => seen.push(drill),
                    None if is_recent => new.push(drill),
                    Some(_) => later.push(drill),
                    None => {}
                }
            }
        }
        // A retry may repeat a mistake of its game, and that position is set only once.
        let mut boards = HashSet::<_>::from_iter(seen.iter().chain(&later).map(board_of));
        new.retain(|drill| boards.insert(board_of(drill)));
        seen.append(&mut new);
        seen
    }

    /// When the next position that is not due yet will be.
    pub fn next_due(&self, now: i64) -> Option<i64> {
        self.cards.all().map(|card| card.due).filter(|&due| due > now).min()
    }

    /// The recent games that [`Self::due`] would draw on if they had been reviewed.
    pub fn recent_backlog(&self, history: &History) -> Vec<GameId> {
        let games = self.drawn_on(history.finished()).into_iter().map(|(listed, _)| listed);
        games.filter(|(id, game)| self.digest(*id, game).is_none()).map(|(id, _)| *id).collect()
    }

    /// Those of `games` that are recent or have been drilled, each with whether it is recent. The
    /// player's own come first and are counted apart, so that an import displaces none of them.
    fn drawn_on<'a>(&self, games: impl Iterator<Item = &'a Listed>) -> Vec<(&'a Listed, bool)> {
        let (imported, own): (Vec<_>, Vec<_>) = games.partition(|(_, game)| game.imported);
        let placed = [own, imported].into_iter().flat_map(|games| games.into_iter().zip(0..));
        let is_drilled = |id| self.cards.of_game(id).next().is_some();
        let games = placed.map(|(listed, place)| (listed, place < RECENT_GAMES));
        games.filter(|&((id, _), is_recent)| is_recent || is_drilled(*id)).collect()
    }

    pub fn drills_of(&self, id: GameId, game: &Summary) -> impl Iterator<Item = Drill> {
        let fours = game.fours;
        self.digest(id, game).into_iter().flat_map(move |digest| {
            let (mistakes, target) = (digest.mistakes.iter().cloned(), digest.target);
            mistakes.map(move |mistake| Drill { game: id, fours, target, mistake })
        })
    }

    /// Examples of a habit from the games in which it was counted, the last played first.
    pub fn examples(&self, history: &History, size: Size, habit: Habit) -> Vec<Drill> {
        let games = self.recent(history, Some(size));
        let drills = games.flat_map(|it| self.drills_of(it.id, it.game));
        drills.filter(|drill| drill.mistake.habit == Some(habit)).collect()
    }

    /// Sets when the position comes up next, and gives the note that stores that. `midnight` is
    /// when the player's day began, so that "tomorrow" means any time tomorrow.
    pub(crate) fn answered(
        &mut self,
        drill: &Drill,
        is_right: bool,
        now: i64,
        midnight: i64,
    ) -> Note {
        let (index, old) = (drill.mistake.index, self.card(drill));
        let streak = old.map_or(0, |card| card.streak);
        let (streak, due) = match old {
            _ if !is_right => (0, now + SECONDS_AFTER_WRONG),
            // A second right answer before the position is due does not show lasting learning, so
            // the schedule stays as it is.
            Some(card) if card.streak > 0 && card.due > now => (card.streak, card.due),
            _ => (streak + 1, midnight + DAYS[streak.min(DAYS.len() - 1)] * SECONDS_A_DAY),
        };
        // It must count as the later answer, even if the clock has gone back.
        let answered = old.map_or(now, |card| now.max(card.answered + 1));
        let card = Card { index, streak, due, answered };
        self.cards.set(drill.game, card);
        card.note(drill.game)
    }

    fn card(&self, drill: &Drill) -> Option<Card> {
        self.cards.get(drill.game, drill.mistake.index)
    }
}
