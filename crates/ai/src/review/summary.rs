//! What a whole game's judgements come to.

use super::{Judgement, Verdict};
use crate::Source;
use crate::order::greatest_first;

const MOST_MOMENTS: usize = 5;
/// Errors this close together are one episode, and only the worst is shown.
const EPISODE: usize = 4;
/// A stake that every choice is taken to have, so that a game where nothing was at stake is not
/// marked down for trifles.
const LEAST_STAKE: f64 = 0.005;
/// A tile can be said to have ended the game only this close to the end, and if it took at least
/// this much of the prospects.
const LAST_MOVES: usize = 10;
const HARD_LUCK: f64 = 0.1;

/// A game's judgements, in order, and what they come to.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    moves: Vec<Judgement>,
}

impl Review {
    /// The review of a game whose moves were each [judged](super::judge).
    pub fn new(judgements: Vec<Judgement>) -> Self {
        Self { moves: judgements }
    }

    /// The judgement of each move.
    pub fn moves(&self) -> &[Judgement] {
        &self.moves
    }

    /// What the game was judged by. A game may pass beyond a network, and then this is the rougher.
    pub fn source(&self) -> Source {
        let is_used = |&source: &Source| self.moves.iter().any(|judged| judged.source == source);
        [Source::General, Source::Trained, Source::Table, Source::Exact]
            .into_iter()
            .find(is_used)
            .unwrap_or_default()
    }

    /// From 0, for moves no better than random ones, to 100, for the best move every time.
    /// Forced moves do not count, and a game with no choice in it gets 100.
    pub fn accuracy(&self) -> f64 {
        let choices = self.moves.iter().filter(|judged| judged.verdict != Verdict::Forced);
        let (lost, at_stake) = choices.fold((0.0, 0.0), |(lost, at_stake), judged| {
            (lost + judged.loss, at_stake + judged.stake().max(LEAST_STAKE))
        });
        // Without the root, good and excellent players would all be crowded just under 100.
        if at_stake > 0.0 { 100.0 * (1.0 - (lost / at_stake).sqrt()).max(0.0) } else { 100.0 }
    }

    /// The index of every error, in the order of play.
    pub fn errors(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.moves.len()).filter(|&index| self.moves[index].verdict.is_error())
    }

    /// The indexes of up to five errors that decided the game, most costly first. The costliest is
    /// always one. Of the rest, an error that the game never recovered from is chosen over one up to
    /// three times as large.
    pub fn moments(&self) -> Vec<usize> {
        let mut errors = Vec::new();
        let mut best_later = 0.0f64;
        for (index, judged) in self.moves.iter().enumerate().rev() {
            if judged.verdict.is_error() {
                let recovered = best_later > judged.prospects - judged.loss / 2.0;
                errors.push((judged.loss * if recovered { 1.0 } else { 3.0 }, index));
            }
            best_later = best_later.max(judged.prospects);
        }
        greatest_first(&mut errors, |&(weight, _)| weight);

        let by_loss = |&a: &usize, &b: &usize| self.moves[b].loss.total_cmp(&self.moves[a].loss);
        let mut moments = Vec::from_iter(self.errors().min_by(by_loss));
        for (_, index) in errors {
            let is_apart = moments.iter().all(|moment| moment.abs_diff(index) > EPISODE);
            if is_apart && moments.len() < MOST_MOMENTS {
                moments.push(index);
            }
        }
        greatest_first(&mut moments, |&index| self.moves[index].loss);
        moments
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
            let half = (judged.prospects - judged.loss) / 2.0;
            if -judged.luck >= half.max(HARD_LUCK) && best_later <= half {
                return Some(index);
            }
            best_later = best_later.max(judged.prospects);
        }
        None
    }

    /// What the player's own moves cost over the whole game, in the unit of [`Review::luck`].
    /// Prospects recover between errors, so it can pass 1.
    pub fn cost(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, judged| sum + judged.loss)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use twenty48_rules::Direction::{Left, Up};

    fn judged(prospects: f64, loss: f64) -> Judgement {
        let (best, verdict) =
            if loss > 0.0 { (Left, Verdict::of_loss(loss)) } else { (Up, Verdict::Best) };
        Judgement {
            played: Up,
            best,
            loss,
            verdict,
            prospects,
            luck: 0.0,
            reason: None,
            marks: Default::default(),
            line: Vec::new(),
            source: Default::default(),
            chances: None,
            values: [Some(prospects - 0.4), None, Some(prospects), None],
            ending: None,
        }
    }

    #[test]
    fn forced_moves_earn_nothing() {
        let mut moves = vec![judged(0.9, 0.1), judged(0.8, 0.0)];
        let accuracy = Review::new(moves.clone()).accuracy();
        moves.extend(vec![Judgement { verdict: Verdict::Forced, ..judged(0.8, 0.0) }; 50]);
        assert!(accuracy < 100.0);
        assert_eq!(Review::new(moves).accuracy(), accuracy);
    }

    #[test]
    fn a_game_with_no_moves_has_nothing_against_it() {
        let review = Review::new(Vec::new());
        assert_eq!((review.accuracy(), review.luck(), review.moments()), (100.0, 0.0, vec![]));
    }

    #[test]
    fn the_costliest_error_is_a_moment_though_a_lasting_one_follows_it() {
        let moves = vec![judged(0.9, 0.5), judged(0.9, 0.0), judged(0.9, 0.3), judged(0.1, 0.0)];
        let review = Review::new(moves);
        assert_eq!((review.moments(), review.errors().collect()), (vec![0], vec![0, 2]));
    }

    #[test]
    fn an_end_is_unlucky_only_if_a_tile_brought_it_about() {
        let last = |ending| Judgement { ending, ..judged(0.02, 0.0) };
        let struck = Judgement { luck: -0.5, ..judged(0.6, 0.0) };
        let end = |moves: &[Judgement]| Review::new(moves.to_vec()).unlucky_end();
        assert_eq!(end(&[judged(0.6, 0.0), last(Some(0.1))]), Some(1));
        assert_eq!(end(&[struck.clone(), last(Some(1.0))]), Some(0));
        assert_eq!(end(&[struck.clone(), last(None)]), None);
        assert_eq!(end(&[struck, judged(0.6, 0.58), last(Some(1.0))]), None);
    }

    #[test]
    fn moments_are_few_and_apart_and_keep_the_error_that_was_never_made_good() {
        let mut moves = vec![judged(0.9, 0.0); 100];
        for index in [10, 20, 30, 40, 50, 60] {
            moves[index] = judged(0.9, 0.2 + index as f64 / 1000.0);
        }
        moves[61] = judged(0.7, 0.25);
        moves.push(judged(0.9, 0.15));
        assert_eq!(Review::new(moves).moments(), [60, 50, 40, 30, 100]);
    }
}
