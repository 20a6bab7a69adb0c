//! Games by players of known strength.

use std::fmt;
use twenty48_ai::{Ai, Budget, Greedy, Knowledge, Network, Player, Random, Search, play_out};
use twenty48_rules::{Board, Direction, Fours, Game, Rules, Seed};

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Up or left, else right, else down.
    Corner,
    Greedy,
    /// The general evaluator, at this depth.
    General(u8),
    /// A network with a few seconds of training, at this depth.
    Novice(u8),
    /// The shipped network with no search.
    Network,
}

/// A style of play, with a share of the moves made at random.
#[derive(Clone, Copy, PartialEq)]
pub struct Strength(pub Style, pub f32);

/// Players who make no random moves, and whose games on 4x4 typically end at 256, at 1024 or
/// 2048, at 4096 and at 16384.
pub const STEADY: [Strength; 4] = [
    Strength(Style::Corner, 0.0),
    Strength(Style::Novice(1), 0.0),
    Strength(Style::Novice(3), 0.0),
    Strength(Style::Network, 0.0),
];
pub const RANDOM: Strength = Strength(Style::Corner, 1.0);

struct Corner;

impl Player for Corner {
    fn choose(&mut self, board: &Board, _: Fours) -> Option<Direction> {
        use Direction::{Down, Left, Right, Up};
        let gain = |way| Some((board.slide(way)?.1, way));
        let preferred = [Up, Left].into_iter().filter_map(gain).max_by_key(|&(gained, _)| gained);
        preferred.or_else(|| gain(Right)).or_else(|| gain(Down)).map(|(_, way)| way)
    }
}

struct Slipping {
    slips: f32,
    dice: fastrand::Rng,
    steady: Box<dyn Player>,
    random: Random,
}

impl Player for Slipping {
    fn choose(&mut self, board: &Board, fours: Fours) -> Option<Direction> {
        match self.dice.f32() < self.slips {
            true => self.random.choose(board, fours),
            false => self.steady.choose(board, fours),
        }
    }
}

impl Strength {
    pub fn player(self, rules: Rules, seed: Seed) -> impl Player {
        let steady: Box<dyn Player> = match self.0 {
            Style::Corner => Box::new(Corner),
            Style::Greedy => Box::new(Greedy),
            Style::General(depth) => Box::new(Ai::new(Search::new(None), Budget::Depth(depth))),
            Style::Novice(depth) => Box::new(Ai::new(novice(), Budget::Depth(depth))),
            Style::Network => Box::new(Ai::new(shipped(rules).into(), Budget::Depth(1))),
        };
        let dice = fastrand::Rng::with_seed(seed.bits());
        Slipping { slips: self.1, dice, steady, random: Random::new(seed) }
    }

    pub fn games(self, rules: Rules) -> impl Iterator<Item = Game> {
        (0..).map(move |index| {
            let seed = Seed::from_text(&self.to_string()).nth(index);
            let mut game = Game::new(rules, seed);
            play_out(&mut self.player(rules, seed), &mut game).expect("its moves are legal");
            game
        })
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = match self.0 {
            Style::Corner => "corner".into(),
            Style::Greedy => "greedy".into(),
            Style::General(depth) => format!("general, depth {depth}"),
            Style::Novice(depth) => format!("novice, depth {depth}"),
            Style::Network => "network".into(),
        };
        f.pad(&match self.1 {
            0.0 => style,
            1.0 => "random".into(),
            slips => format!("{style}, {:.0}% random", 100.0 * slips),
        })
    }
}

fn novice() -> Search {
    let bytes = include_bytes!("../../../ai/tests/frozen/weights-0.1.0.bin");
    Search::new(Some(Network::from_bytes(bytes).expect("sound weights").into()))
}

pub fn shipped(rules: Rules) -> Knowledge {
    Knowledge::shipped(rules.size(), rules.fours())
}
