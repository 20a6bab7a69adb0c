//! Games by players of known strength, and their reviews.

use std::{fmt, num::NonZeroUsize, thread};
use twenty48_ai::review::{Review, judge};
use twenty48_ai::{Ai, Budget, Greedy, Network, Player, Random, Search, play_out};
use twenty48_rules::{Board, Direction, Fours, Game, Rules, Seed, Step};

#[derive(Clone, Copy, PartialEq)]
pub enum Strength {
    /// The 1-ply AI, with this many moves in a hundred made at random.
    Slipping(u32),
    Greedy,
}

/// From the AI down to the random player.
pub const LADDER: [Strength; 5] = {
    use Strength::Slipping;
    [Slipping(0), Slipping(2), Slipping(10), Slipping(30), Slipping(100)]
};

struct Slips {
    percent: u32,
    dice: fastrand::Rng,
    ai: Ai,
    random: Random,
}

impl Player for Slips {
    fn choose(&mut self, board: &Board, fours: Fours) -> Option<Direction> {
        if self.dice.u32(..100) < self.percent {
            self.random.choose(board, fours)
        } else {
            self.ai.choose(board, fours)
        }
    }
}

impl Strength {
    pub fn games(self, rules: Rules) -> impl Iterator<Item = Game> {
        (0..).map(move |index| {
            let seed = Seed::from_text(&self.to_string()).nth(index);
            let mut player: Box<dyn Player> = match self {
                Self::Greedy => Box::new(Greedy),
                Self::Slipping(percent) => Box::new(Slips {
                    percent,
                    dice: fastrand::Rng::with_seed(seed.bits()),
                    ai: Ai::new(search(), Budget::Depth(1)),
                    random: Random::new(seed),
                }),
            };
            let mut game = Game::new(rules, seed);
            play_out(&mut *player, &mut game).expect("these players make legal moves");
            game
        })
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slipping(percent) => f.pad(&format!("{percent}% random")),
            Self::Greedy => f.pad("greedy"),
        }
    }
}

pub fn search() -> Search {
    Search::new(Some(Network::shipped()))
}

pub fn review(game: &Game) -> Review {
    review_steps(&game.steps(0).collect::<Vec<_>>(), game.rules().fours())
}

/// Judges on all cores.
pub fn review_steps(steps: &[Step], fours: Fours) -> Review {
    let threads = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let work = |share: &[Step]| {
        let mut search = search();
        let judged =
            |it: &Step| judge(&mut search, &it.before.board, it.direction, it.spawn, fours);
        share.iter().map(judged).collect::<Option<Vec<_>>>().expect("a game's moves are legal")
    };
    thread::scope(|scope| {
        let shares = steps.chunks(steps.len().div_ceil(threads));
        let workers: Vec<_> = shares.map(|share| scope.spawn(move || work(share))).collect();
        Review::new(workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect())
    })
}
