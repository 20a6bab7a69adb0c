//! The review of a whole game, built from the judgements of its moves.

use crate::credit::Credit;
use crate::habit::{Habit, HabitCost};
use crate::judgement::{Judgement, SMALL_COST, Verdict};
use crate::shapes::is_cornered;
use crate::target::Target;
use twenty48_ai::Source;
use twenty48_rules::{Direction, Game};

const MOST_MOMENTS: usize = 5;
/// Errors this close together are one episode, and only the worst is shown.
const EPISODE: usize = 4;
/// An error that the game never recovered from weighs this many times its loss.
const LASTING: f64 = 3.0;
/// Every choice is taken to have this much at stake, so that one error among many easy moves does not
/// leave an accuracy of zero.
const LEAST_STAKE: f64 = 0.01;
/// A tile can be said to have ended the game only this close to the end.
const LAST_MOVES: usize = 10;
/// A drop in the graph from this size up is a fall.
const FALL: f64 = 0.1;
/// It takes this many moves to show which directions a player uses.
const FEWEST_MOVES_FOR_STYLE: usize = 50;
/// A player avoids a direction that has less than this share of their moves.
const AVOIDED: f64 = 0.08;
/// A player has no corner if the largest tile is in one for less than this share of their moves.
const CORNERED: f64 = 0.2;

/// A game's judgements, in order, and what they come to. Only the player's [own](Credit::Own) moves
/// count in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    target: Target,
    moves: Vec<Judgement>,
    credits: Vec<Credit>,
    /// For each move, whether the largest tile was in a corner before it.
    cornered: Vec<bool>,
    avoided: Option<Direction>,
    has_no_corner: bool,
}

/// A drop in the prospects from one move to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fall {
    /// The move that it followed.
    pub index: usize,
    /// The prospects before that move.
    pub from: f64,
    /// The prospects after its new tile.
    pub to: f64,
    /// What brought most of it about.
    pub cause: Cause,
}

/// Why the prospects fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The move lost them.
    Move,
    /// The new tile did.
    Luck,
    /// Nothing was lost: from here they measure something else, such as the next target.
    NewMeasure,
}

impl Review {
    /// The review of `game`, whose moves were each [judged](crate::Coach::judge) for `target`.
    pub fn new(game: &Game, target: Target, judgements: Vec<Judgement>) -> Self {
        let credits = Credit::of_moves(game);
        let cornered: Vec<bool> = game.steps(0).map(|it| is_cornered(&it.before.board)).collect();
        let own = || (0..judgements.len()).filter(|&index| credits[index] == Credit::Own);
        let is_rare = |count: usize, share: f64| {
            let own = own().count();
            own >= FEWEST_MOVES_FOR_STYLE && (count as f64) < share * own as f64
        };
        let has_no_corner = is_rare(own().filter(|&index| cornered[index]).count(), CORNERED);
        let uses = |way| own().filter(|&index| judgements[index].played == way).count();
        let rarest = Direction::ALL.into_iter().min_by_key(|&way| uses(way));
        let avoided = rarest.filter(|&way| !has_no_corner && is_rare(uses(way), AVOIDED));
        Self { target, moves: judgements, credits, cornered, avoided, has_no_corner }
    }

    /// The target that the game began with. Each move's hint names the tile of its own chances.
    pub fn target(&self) -> Target {
        self.target
    }

    /// The judgement of each move.
    pub fn moves(&self) -> &[Judgement] {
        &self.moves
    }

    /// Who gets the credit for the move with this index.
    pub fn credit(&self, index: usize) -> Credit {
        self.credits[index]
    }

    /// What the game was judged by. If its moves were judged by different sources, this is the
    /// least accurate of them.
    pub fn source(&self) -> Source {
        let is_used = |&source: &Source| self.moves.iter().any(|it| it.hint.source == source);
        [Source::General, Source::Trained, Source::Table, Source::Exact]
            .into_iter()
            .find(is_used)
            .unwrap_or_default()
    }

    /// How many of the player's moves got this verdict.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.own().filter(|(_, judged)| judged.verdict == verdict).count()
    }

    /// How many of the player's moves were not forced.
    pub fn choices(&self) -> usize {
        self.own().count() - self.count(Verdict::Forced)
    }

    /// How much of the harm of random moves the player avoided, from 0 to 100. Only errors count as
    /// harm, so a game with none gets 100.
    pub fn accuracy(&self) -> f64 {
        let choices = self.own().filter(|(_, judged)| judged.verdict != Verdict::Forced);
        let at_stake: f64 = choices.map(|(_, judged)| judged.stake().max(LEAST_STAKE)).sum();
        let lost: f64 = self.errors().map(|index| self.moves[index].cost()).sum();
        100.0 * (1.0 - lost / at_stake.max(LEAST_STAKE)).max(0.0)
    }

    /// The index of each of the player's errors, in the order of play.
    pub fn errors(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.own().filter(|(_, judged)| judged.verdict.is_error()).map(|(index, _)| index)
    }

    /// The indexes of up to five errors that decided the game. The first is where it was lost, and
    /// the rest follow by their loss. An error about a target that was made anyway decided nothing.
    pub fn moments(&self) -> Vec<usize> {
        let first = self.moves.iter().rposition(|it| it.made_target).map_or(0, |index| index + 1);
        let (mut errors, mut best_later) = (Vec::new(), 0.0f64);
        for (index, judged) in self.moves.iter().enumerate().skip(first).rev() {
            if judged.verdict.is_error() && self.credits[index] == Credit::Own {
                let recovered = best_later > judged.before() - judged.loss() / 2.0;
                // By the last moves the game is in trouble, and the error to learn from is the one
                // that led there.
                let to_the_end = (self.moves.len() - index) as f64 / LAST_MOVES as f64;
                let weight = if recovered { 1.0 } else { LASTING * to_the_end.min(1.0) };
                errors.push((weight * judged.loss(), index));
            }
            best_later = best_later.max(judged.before());
        }
        errors.sort_by(|a, b| b.0.total_cmp(&a.0));

        let mut moments: Vec<usize> = Vec::new();
        for (_, index) in errors {
            let is_apart = moments.iter().all(|moment| moment.abs_diff(index) > EPISODE);
            if is_apart && moments.len() < MOST_MOMENTS {
                moments.push(index);
            }
        }
        if let Some((_, rest)) = moments.split_first_mut() {
            rest.sort_by(|&a, &b| self.moves[b].loss().total_cmp(&self.moves[a].loss()));
        }
        moments
    }

    /// Whether the prospects fell by a tenth or more after this move, and why.
    pub fn fall(&self, index: usize) -> Option<Fall> {
        let judged = self.moves.get(index)?;
        let (from, measure) = (judged.before(), judged.hint.prospects.measure);
        let next = self.moves.get(index + 1).map(|it| it.hint.prospects);
        let to = next.map(|it| it.best()).or(judged.ending.map(|_| measure.floor()))?;
        let cause = match next {
            Some(next) if !next.measure.is_like(measure) => Cause::NewMeasure,
            _ if judged.loss() >= -judged.luck => Cause::Move,
            _ => Cause::Luck,
        };
        (from - to >= FALL).then_some(Fall { index, from, to, cause })
    }

    /// What the new tiles gave (above 0) or took (below 0): the sum of the moves' luck. At -0.4,
    /// bad tiles did as much harm as one move that drops the graph from 90% to 50%. Over many games
    /// it averages zero, however well they are played.
    pub fn luck(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, judged| sum + judged.luck)
    }

    /// The index of the move after which an unlucky tile ended the game, if one did. Either the last
    /// tile was no more likely to end it than not, or one shortly before took half of the prospects.
    pub fn unlucky_end(&self) -> Option<usize> {
        if self.moves.last()?.ending? <= 0.5 {
            return Some(self.moves.len() - 1);
        }
        let mut best_later = 0.0f64;
        for (index, judged) in self.moves.iter().enumerate().rev().take(LAST_MOVES) {
            let half = judged.after() / 2.0;
            if -judged.luck >= half.max(FALL) && best_later <= half {
                return Some(index);
            }
            best_later = best_later.max(judged.before());
        }
        None
    }

    /// The prospects that the player's moves lost over the whole game, in the unit of
    /// [`Review::luck`]. Prospects recover between errors, so it can pass 1.
    pub fn loss(&self) -> f64 {
        self.own().fold(0.0, |sum, (_, judged)| sum + judged.loss())
    }

    /// The direction that the player hardly used, if there was one.
    pub fn avoided_direction(&self) -> Option<Direction> {
        self.avoided
    }

    /// The habit that one of the player's moves shows, also where it cost too little to be an error.
    pub fn habit(&self, index: usize) -> Option<Habit> {
        let judged = self.moves.get(index).filter(|_| self.can_show_habit(index))?;
        match judged.fault {
            _ if judged.cost() < SMALL_COST => None,
            _ if self.has_no_corner => Some(Habit::NoCorner),
            Some(Habit::RiskingTheEnd) => judged.fault,
            _ if self.avoided == Some(judged.played) => Some(Habit::WrongDirection),
            fault => fault,
        }
    }

    /// Whether a player who keeps a corner made this move with the largest tile out of it.
    pub fn had_lost_corner(&self, index: usize) -> bool {
        !self.has_no_corner && !self.cornered[index]
    }

    /// Whether a move can show a habit. Once a corner is lost, every move is a struggle, and what that
    /// costs says nothing of the player's ways.
    pub(crate) fn can_show_habit(&self, index: usize) -> bool {
        self.credits[index] == Credit::Own
            && self.moves[index].verdict != Verdict::Forced
            && (self.has_no_corner || self.cornered[index])
    }

    /// What each habit cost in this game, the costliest first.
    pub fn habits(&self) -> Vec<HabitCost> {
        let mut habits = HabitCost::totals(self.own().filter_map(|(index, judged)| {
            Some(HabitCost { kind: self.habit(index)?, count: 1, loss: judged.cost() })
        }));
        habits.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        habits
    }

    /// The player's own moves, with their indexes.
    pub(crate) fn own(&self) -> impl DoubleEndedIterator<Item = (usize, &Judgement)> {
        self.moves.iter().enumerate().filter(|&(index, _)| self.credits[index] == Credit::Own)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Coach, Measure};
    use twenty48_rules::Direction::{Left, Up};
    use twenty48_rules::{Board, Fours, Spawn, Tile};

    fn judged(before: f64, loss: f64) -> Judgement {
        let board: Board = "0 2 / 0 0".parse().unwrap();
        let (spawn, target) = (Spawn::new(3, Tile::TWO).unwrap(), Target::default());
        let mut judged =
            Coach::shipped().judge(&board, Left, spawn, Fours::CLASSIC, target).unwrap();
        judged.hint.prospects.measure = Measure::PlayerChance(target.tile());
        judged.hint.prospects.values = [Some(before - loss), None, Some(before), None];
        Judgement { played: Up, verdict: judged.hint.verdict(Up).unwrap(), luck: 0.0, ..judged }
    }

    fn review(moves: &[Judgement]) -> Review {
        let (target, credits) = (Target::default(), vec![Credit::Own; moves.len()]);
        Review {
            target,
            moves: moves.to_vec(),
            credits,
            cornered: vec![true; moves.len()],
            avoided: None,
            has_no_corner: false,
        }
    }

    #[test]
    fn accuracy_is_the_share_of_the_stakes_that_was_kept_and_forced_moves_earn_nothing() {
        // The blunder's stake is half its cost, and each other move has the least.
        let mut moves = [vec![judged(0.9, 0.5)], vec![judged(0.9, 0.03); 175]].concat();
        assert_eq!(review(&moves).accuracy().round(), 75.0);
        moves.extend(vec![Judgement { verdict: Verdict::Forced, ..judged(0.8, 0.0) }; 50]);
        assert_eq!(review(&moves).accuracy().round(), 75.0);
    }

    #[test]
    fn one_blunder_among_125_easy_moves_leaves_a_fair_accuracy() {
        let moves = [vec![judged(0.9, 0.0); 125], vec![judged(0.83, 0.8)]].concat();
        assert_eq!(review(&moves).accuracy().round(), 52.0);
    }

    #[test]
    fn a_game_with_no_moves_has_nothing_against_it() {
        let review = review(&[]);
        assert_eq!((review.accuracy(), review.luck(), review.moments()), (100.0, 0.0, vec![]));
    }

    #[test]
    fn helped_and_inherited_moves_count_for_nothing() {
        let credits = vec![Credit::Inherited, Credit::Helped, Credit::Own];
        let review =
            Review { credits, ..review(&[judged(0.9, 0.5), judged(0.9, 0.5), judged(0.1, 0.0)]) };
        assert_eq!((review.accuracy(), review.choices(), review.loss()), (100.0, 1, 0.0));
        assert!(
            review.errors().next().is_none()
                && review.moments().is_empty()
                && review.habits().is_empty()
        );
    }

    #[test]
    fn the_first_moment_is_the_error_that_began_the_end() {
        let moves = [
            vec![judged(0.9, 0.5), judged(0.9, 0.0)],
            vec![judged(0.7, 0.0); 10],
            vec![judged(0.7, 0.3)],
            vec![judged(0.4, 0.0); 15],
            vec![judged(0.4, 0.4)],
        ];
        assert_eq!(review(&moves.concat()).moments(), [12, 0, 28]);
    }

    #[test]
    fn an_error_about_a_tile_that_was_made_anyway_is_no_moment() {
        let made = Judgement { made_target: true, ..judged(1.0, 0.0) };
        let review = review(&[judged(0.9, 0.8), made, judged(0.3, 0.05)]);
        assert_eq!((review.moments(), review.errors().collect()), (vec![2], vec![0, 2]));
    }

    #[test]
    fn moments_are_few_and_apart() {
        let mut moves = vec![judged(0.9, 0.0); 100];
        for index in [10, 20, 30, 40, 50, 60] {
            moves[index] = judged(0.9, 0.2 + index as f64 / 1000.0);
        }
        moves[61] = judged(0.7, 0.25);
        assert_eq!(review(&moves).moments(), [60, 50, 40, 30, 20]);
    }

    #[test]
    fn an_end_is_unlucky_only_if_a_tile_brought_it_about() {
        let last = |ending| Judgement { ending, ..judged(0.02, 0.0) };
        let struck = Judgement { luck: -0.5, ..judged(0.6, 0.0) };
        let end = |moves: &[Judgement]| review(moves).unlucky_end();
        assert_eq!(end(&[judged(0.6, 0.0), last(Some(0.1))]), Some(1));
        assert_eq!(end(&[struck.clone(), last(Some(1.0))]), Some(0));
        assert_eq!(end(&[struck.clone(), last(None)]), None);
        assert_eq!(end(&[struck, judged(0.6, 0.58), last(Some(1.0))]), None);
    }
}
