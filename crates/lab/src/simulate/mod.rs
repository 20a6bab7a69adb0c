//! Plays many games on many threads. Game `i` depends on the seed and on `i` alone, and totals
//! are integers, so neither threads, lanes nor shards change a result.

pub mod batch;
mod lanes;
mod packed;
mod stages;
mod totals;

pub use lanes::name as lanes_name;
pub use stages::{Stages, Tries};
pub use totals::{Outcome, Spread, Totals};

use packed::Playing;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{OnceLock, mpsc};
use std::{io, num::NonZeroUsize, thread, time::Duration};
use twenty48_ai::endgame::stage;
use twenty48_ai::{Ai, Budget, Greedy, Knowledge, OnePly, Player, Random, Search};
use twenty48_rules::{Board, Direction, Game, Position, Rules, Seed, Size, Tile};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// Threads share counters, and touch them only once in this many moves, or games in lanes.
const BATCH: u32 = 1024;

/// Who plays.
#[derive(Clone)]
pub enum Strategy {
    Random,
    Greedy,
    Ai(Knowledge, Budget),
}

/// A run of games.
#[derive(Clone)]
pub struct Simulation {
    pub rules: Rules,
    pub seed: Seed,
    pub strategy: Strategy,
    /// The boards on which games start, in turn. With none, they start at an opening. Each has a
    /// tile, and the size of `rules`.
    pub boards: Vec<Board>,
    /// A game ends once it has this tile.
    pub until: Option<Tile>,
    /// A game ends once it has passed this stage.
    pub last_stage: Option<u64>,
    /// Whether the totals count the stages.
    pub counts_stages: bool,
    /// The games' numbers: game `i` has the seed `seed.nth(i)`.
    pub games: Range<u64>,
    pub threads: NonZeroUsize,
    /// Whether vector lanes and packed boards may be used, where they apply.
    pub lanes: bool,
}

/// Takes each finished game with its number. An error stops the run.
pub type Recorder<'a> = &'a (dyn Fn(u64, &Game) -> io::Result<()> + Sync);

/// What the threads share.
#[derive(Default)]
struct Shared {
    claimed: AtomicU64,
    games: AtomicU64,
    moves: AtomicU64,
    failed: AtomicBool,
    only_board: OnceLock<Board>,
}

impl Simulation {
    /// Plays every game, calling `progress` now and then with the games and moves so far. A run
    /// of one game also gives its last board.
    pub fn run(
        &self,
        recorder: Option<Recorder>,
        mut progress: impl FnMut(u64, u64),
    ) -> io::Result<(Totals, Option<Board>)> {
        let shared = &Shared::default();
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            let fail = |_: &io::Error| shared.failed.store(true, Relaxed);
            for _ in self.games.clone().take(self.threads.get()) {
                let sender = sender.clone();
                let work = move || drop(sender.send(self.work(shared, recorder).inspect_err(fail)));
                thread::Builder::new().spawn_scoped(scope, work).inspect_err(fail)?;
            }
            drop(sender);
            let mut totals = Totals::default();
            loop {
                match results.recv_timeout(PROGRESS_INTERVAL) {
                    Ok(part) => totals.merge(&part?),
                    Err(mpsc::RecvTimeoutError::Disconnected) => {
                        return Ok((totals, shared.only_board.get().copied()));
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) => {
                        progress(shared.games.load(Relaxed), shared.moves.load(Relaxed));
                    }
                }
            }
        })
    }

    /// Whether a run without records plays in vector lanes.
    fn uses_lanes(&self) -> bool {
        self.lanes
            && !self.is_one_game()
            && self.boards.is_empty()
            && (self.until, self.last_stage, self.counts_stages) == (None, None, false)
            && matches!(self.strategy, Strategy::Random)
            && self.rules.size() == Size::CLASSIC
            && self.rules.move_limit() >= lanes::LONGEST_GAME
            && lanes::name().is_some()
    }

    fn is_one_game(&self) -> bool {
        self.games.start + 1 == self.games.end
    }

    /// Plays game `number`, telling `moved` each move, and returns its last board too. It keeps no
    /// log, so a long game takes no more memory than a short one.
    pub fn play(&self, number: u64, mut moved: impl FnMut(Direction)) -> (Outcome, Board) {
        let (seed, fours) = (self.seed.nth(number), self.rules.fours());
        let board = self.first_board(number);
        let mut game = Playing { board, score: 0, moves: 0 };
        if let Strategy::Ai(knowledge, Budget::Depth(..=1)) = &self.strategy
            && self.lanes
            && self.last_stage.is_none()
            && let Some((network, endgame)) = knowledge.for_one_ply(&board, fours)
        {
            let player = OnePly::new(network, endgame);
            packed::play(self.rules, self.until, player, seed, &mut game, &mut moved);
        }
        let Playing { mut board, mut score, mut moves } = game;
        let mut player = self.player(seed);
        let is_done = |board: &Board| {
            self.until.is_some_and(|until| board.top() >= until)
                || self.last_stage.is_some_and(|last| stage(board) > last)
        };
        while moves < self.rules.move_limit()
            && !is_done(&board)
            && let Some(direction) = player.choose(&board, fours)
        {
            let (slid, gained) = board.slide(direction).expect("our players make legal moves");
            let spawn = seed.spawn(moves + 2, &slid, fours);
            board = spawn.and_then(|spawn| slid.with_spawn(spawn)).expect("a slide frees a cell");
            score += gained;
            moves += 1;
            moved(direction);
        }
        let cut_short = !board.is_stuck() && !is_done(&board);
        (Outcome { score, moves, top: board.top().exponent(), cut_short }, board)
    }

    fn first_board(&self, number: u64) -> Board {
        match number.checked_rem(self.boards.len() as u64) {
            Some(turn) => self.boards[turn as usize],
            None => self.seed.nth(number).opening(self.rules.size(), self.rules.fours()),
        }
    }

    fn empty_record(&self, number: u64) -> Game {
        let (seed, board) = (self.seed.nth(number), self.first_board(number));
        if self.boards.is_empty() {
            return Game::new(self.rules, seed);
        }
        Game::from_position(self.rules, seed, Position { board, score: 0 }).expect("it has a tile")
    }

    /// A new player for each game, so that nothing carries over.
    fn player(&self, seed: Seed) -> Box<dyn Player> {
        match &self.strategy {
            Strategy::Random => Box::new(Random::new(seed)),
            Strategy::Greedy => Box::new(Greedy),
            Strategy::Ai(knowledge, budget) => {
                Box::new(Ai::new(Search::from(knowledge.clone()), *budget))
            }
        }
    }

    fn work(&self, shared: &Shared, recorder: Option<Recorder>) -> io::Result<Totals> {
        if recorder.is_none() && self.uses_lanes() {
            return Ok(self.work_in_lanes(shared));
        }
        let mut totals = Totals::default();
        for number in self.claim(shared, 1) {
            let mut record = recorder.map(|_| self.empty_record(number));
            let mut moves = 0;
            let (outcome, board) = self.play(number, |direction| {
                if let Some(game) = &mut record {
                    game.play(direction).expect("the record follows the same rules");
                }
                moves += 1;
                if moves % BATCH == 0 {
                    shared.moves.fetch_add(BATCH.into(), Relaxed);
                }
            });
            if let Some((recorder, game)) = recorder.zip(record) {
                recorder(number, &game)?;
            }
            if self.is_one_game() {
                shared.only_board.get_or_init(|| board);
            }
            totals.add(outcome);
            if self.counts_stages {
                totals.stages.add(&self.first_board(number), &board);
            }
            shared.moves.fetch_add((moves % BATCH).into(), Relaxed);
            shared.games.fetch_add(1, Relaxed);
        }
        Ok(totals)
    }

    fn work_in_lanes(&self, shared: &Shared) -> Totals {
        let (mut totals, mut moves_shown) = (Totals::default(), 0);
        let seeds = self.claim(shared, BATCH.into()).map(|number| self.seed.nth(number));
        lanes::play(self.rules.fours(), seeds, |outcome| {
            totals.add(outcome);
            if totals.games.is_multiple_of(BATCH.into()) {
                shared.games.fetch_add(BATCH.into(), Relaxed);
                shared.moves.fetch_add(totals.moves.sum - moves_shown, Relaxed);
                moves_shown = totals.moves.sum;
            }
        });
        totals
    }

    /// The numbers of games that no other thread has taken, claimed `batch` at a time.
    fn claim(&self, shared: &Shared, batch: u64) -> impl Iterator<Item = u64> {
        let batches = std::iter::from_fn(move || {
            let start = self.games.start + shared.claimed.fetch_add(batch, Relaxed);
            let goes_on = start < self.games.end && !shared.failed.load(Relaxed);
            goes_on.then(|| start..self.games.end.min(start + batch))
        });
        batches.flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use twenty48_rules::Fours;

    #[test]
    #[ignore = "needs AVX2 or NEON"]
    fn lanes_play_each_game_as_the_plain_rules_do() {
        for percent in [0, 10, 37, 100] {
            let fours = Fours::new(percent).unwrap();
            let simulation = Simulation {
                rules: Rules::default().with_fours(fours),
                seed: Seed::from_text("lanes"),
                strategy: Strategy::Random,
                games: 0..3000,
                boards: Vec::new(),
                last_stage: None,
                counts_stages: false,
                until: None,
                threads: NonZeroUsize::MIN,
                lanes: true,
            };
            let in_lanes = |numbers: Range<u64>| {
                let mut outcomes = Vec::new();
                let seeds = numbers.map(|number| simulation.seed.nth(number));
                lanes::play(fours, seeds, |outcome| outcomes.push(outcome));
                outcomes
            };
            let mut plain: Vec<_> = (0..3000).map(|i| simulation.play(i, |_| {}).0).collect();
            for number in 0..200 {
                assert_eq!(in_lanes(number..number + 1), [plain[number as usize]]);
            }
            // Side by side, games end out of order.
            let mut together = in_lanes(0..3000);
            together.sort();
            plain.sort();
            assert_eq!(together, plain, "{percent}% fours");

            let (shared, mut expected) = (Shared::default(), Totals::default());
            plain.into_iter().for_each(|outcome| expected.add(outcome));
            assert_eq!(simulation.work(&shared, None).unwrap(), expected);
            // Lanes claim games in batches, and the plain rules one at a time.
            let claimed = shared.claimed.into_inner();
            assert!(claimed.is_multiple_of(BATCH.into()), "the run did not use its lanes");
        }
    }
}
