//! A review in brief, and the habits that many of them show.

use crate::data::JUDGE;
use crate::habit::{Habit, HabitCost};
use crate::review::Review;
use crate::target::Target;
use serde::{Deserialize, Serialize};
use twenty48_rules::{Direction, Game};

/// This many of a game's costliest mistakes are drilled, and the one where it was lost.
const MOST_MISTAKES: usize = 5;
/// It takes this many games to show a habit, and it must be there in this many of them.
const FEWEST_GAMES: usize = 5;
const FEWEST_GAMES_WITH_IT: usize = 3;
const MOST_HABITS: usize = 3;

/// All that drills and progress need of a review, so that thousands load at once.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Digest {
    judge: u32,
    moves: usize,
    score: u64,
    /// How many moves could have shown a habit.
    occasions: usize,
    /// The target that the game was reviewed for.
    pub target: Target,
    /// How many of the player's own moves were not forced.
    pub choices: usize,
    /// See [`Review::accuracy`].
    pub accuracy: f64,
    /// See [`Review::luck`].
    pub luck: f64,
    /// See [`Review::habits`].
    pub habits: Vec<HabitCost>,
    /// The positions to drill, the costliest first.
    pub mistakes: Vec<Mistake>,
    /// The costliest move of each habit, though it may be no error.
    pub examples: Vec<Mistake>,
}

/// A move that lost something.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves had been made.
    pub index: usize,
    /// As text, which is read only when it is drilled.
    pub board: String,
    /// The move that was made.
    pub played: Direction,
    /// The better one.
    pub best: Direction,
    /// The habit that the move shows.
    pub habit: Option<Habit>,
}

impl Digest {
    /// `drilled` has the indexes of the moves that the player has been drilled on. Those that are
    /// still errors stay among the mistakes.
    pub fn new(game: &Game, review: &Review, drilled: &[usize]) -> Self {
        let judged = review.moves();
        let mut costliest: Vec<usize> = review.own().map(|(index, _)| index).collect();
        costliest.sort_by(|&a, &b| judged[b].cost().total_cmp(&judged[a].cost()));
        let mistake = |index: usize| {
            let (played, best) = (judged[index].played, judged[index].best);
            let board = game.position(index).board.to_string();
            Mistake { index, board, played, best, habit: review.habit(index) }
        };
        let errors = costliest.iter().filter(|&&index| judged[index].verdict.is_error());
        let lost_at = review.moments().first().copied();
        let mistakes = errors.enumerate().filter(|&(place, index)| {
            let is_notable = place < MOST_MISTAKES || lost_at == Some(*index);
            (is_notable && judged[*index].is_worth_drilling()) || drilled.contains(index)
        });
        let example =
            |it: &HabitCost| costliest.iter().find(|&&index| review.habit(index) == Some(it.kind));
        let habits = review.habits();
        Self {
            judge: JUDGE,
            moves: game.moves(),
            score: game.score(),
            occasions: (0..judged.len()).filter(|&index| review.can_show_habit(index)).count(),
            target: review.target(),
            choices: review.choices(),
            accuracy: review.accuracy(),
            luck: review.luck(),
            mistakes: mistakes.map(|(_, &index)| mistake(index)).collect(),
            examples: habits.iter().filter_map(example).map(|&index| mistake(index)).collect(),
            habits,
        }
    }

    /// Whether the current version of the judge made this digest, for a game with this move count
    /// and score.
    pub fn is_of(&self, moves: usize, score: u64) -> bool {
        (self.judge, self.moves, self.score) == (JUDGE, moves, score)
    }
}

/// Up to three habits that a player's games show, the one to work on first. There are none while
/// the games are too few to tell a habit from chance.
pub fn diagnose<'a>(games: impl IntoIterator<Item = &'a Digest>) -> Vec<HabitCost> {
    let games: Vec<&Digest> = games.into_iter().filter(|game| game.choices > 0).collect();
    let occasions: usize = games.iter().map(|game| game.occasions).sum();
    let costs = || games.iter().flat_map(|game| game.habits.iter().copied());
    let excess =
        |habit: &HabitCost| 1e3 * habit.count as f64 / occasions as f64 / usual_rate(habit.kind);
    let mut habits = HabitCost::totals(costs());
    habits.retain(|habit| {
        let games_with_it = costs().filter(|cost| cost.kind == habit.kind).count();
        games.len() >= FEWEST_GAMES && games_with_it >= FEWEST_GAMES_WITH_IT && excess(habit) > 1.0
    });
    habits.sort_by(|a, b| excess(b).total_cmp(&excess(a)));
    // The other habits bring the full boards on which the end is risked, so they come first.
    habits.sort_by_key(|habit| habit.kind == Habit::RiskingTheEnd);
    habits.truncate(MOST_HABITS);
    habits
}

/// In how many of a thousand choices a steady corner player may lose something in this way. Only more
/// than that is a habit.
fn usual_rate(habit: Habit) -> f64 {
    match habit {
        Habit::RiskingTheEnd => 1.5,
        Habit::LeavingTheCorner => 2.5,
        Habit::WrongDirection => 5.0,
        Habit::TrappingTiles | Habit::BreakingTheOrder | Habit::NoCorner => 10.0,
        Habit::MissingMerges => 15.0,
    }
}
