//! Steps by the plain rules, on any board. `lanes::given` is tested against this.

use super::{ACTIONS, Afterstates, Observation, Settings};
use crate::simulate::Outcome;
use serde::{Deserialize, Serialize};
use twenty48_rules::{Board, Mode, Seed, Size};

/// One game of a batch. It keeps no log, so a long game takes no more memory than a short one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Episode {
    pub board: Board,
    pub seed: Seed,
    pub score: u64,
    pub moves: u32,
    /// Actions taken, illegal ones included, counted as far as a step limit needs.
    pub steps: u32,
    /// The illegal actions since the last move, counted only if there is a limit on them.
    pub illegal: u32,
}

impl Episode {
    pub(super) fn empty(size: Size) -> Self {
        Self::starting(Board::empty(size), Seed::from_bits(0))
    }

    pub(super) fn starting(board: Board, seed: Seed) -> Self {
        Self { board, seed, score: 0, moves: 0, steps: 0, illegal: 0 }
    }

    pub(super) fn outcome(&self) -> Outcome {
        let Self { board, score, moves, .. } = *self;
        Outcome { score, moves, top: board.top().exponent(), cut_short: !board.is_stuck() }
    }

    fn has_made_goal(&self, settings: &Settings) -> bool {
        settings.rules.mode() == Mode::Sprint && self.board.top() >= settings.rules.goal()
    }

    fn is_out_of_moves(&self, settings: &Settings) -> bool {
        self.moves >= settings.rules.move_limit()
    }

    fn is_out_of_steps(&self, settings: &Settings) -> bool {
        settings.step_limit.is_some_and(|limit| self.steps >= limit)
    }

    fn is_stalled(&self, settings: &Settings) -> bool {
        settings.illegal_limit.is_some_and(|limit| self.illegal >= limit)
    }

    /// The points that the action scores, or `None` if it changes nothing.
    fn play(&mut self, action: u8, settings: &Settings) -> Option<u64> {
        let has_ended = self.has_made_goal(settings)
            || self.is_out_of_moves(settings)
            || self.is_out_of_steps(settings)
            || self.is_stalled(settings);
        self.steps += u32::from(settings.step_limit.is_some_and(|limit| self.steps < limit));
        if has_ended {
            return None;
        }
        let Some((slid, gained)) = self.board.slide(ACTIONS[usize::from(action)]) else {
            self.illegal += u32::from(settings.illegal_limit.is_some() && !self.board.is_stuck());
            return None;
        };
        self.illegal = 0;
        let spawn = self.seed.spawn(self.moves + 2, &slid, settings.rules.fours());
        self.board = spawn.and_then(|spawn| slid.with_spawn(spawn)).expect("a slide frees a cell");
        self.score += gained;
        self.moves += 1;
        Some(gained)
    }
}

pub fn play(games: &mut [Episode], actions: &[u8], settings: &Settings, rewards: &mut [f64]) {
    for ((game, &action), reward) in games.iter_mut().zip(actions).zip(rewards) {
        *reward = game.play(action, settings).unwrap_or(0) as f64;
    }
}

pub fn observe(games: &[Episode], settings: &Settings, out: Observation) {
    let boards = out.boards.chunks_mut(settings.rules.size().cells());
    for (slot, (game, exponents)) in games.iter().zip(boards).enumerate() {
        write_exponents(&game.board, exponents);
        let goes_on = !game.has_made_goal(settings);
        let can_slide = game.board.legal_mask();
        let legal = ACTIONS.map(|direction| goes_on & can_slide[direction as usize]);
        let terminated = legal == [false; 4];
        out.legal.as_chunks_mut().0[slot] = legal;
        out.scores[slot] = game.score as i64;
        out.terminated[slot] = terminated;
        out.truncated[slot] = game.is_out_of_steps(settings)
            || (game.is_out_of_moves(settings) && !terminated)
            || game.is_stalled(settings);
    }
}

pub fn afterstates(size: Size, boards: &[u8], out: Afterstates) {
    let mut results = out.boards.chunks_mut(size.cells()).zip(out.rewards).zip(out.legal);
    for exponents in boards.chunks(size.cells()) {
        let board = Board::from_exponents(size, exponents).expect("the exponents were checked");
        for (direction, ((after, reward), legal)) in ACTIONS.into_iter().zip(&mut results) {
            let slid = board.slide(direction);
            *legal = slid.is_some();
            let (slid, gained) = slid.unwrap_or((board, 0));
            write_exponents(&slid, after);
            *reward = gained as f64;
        }
    }
}

fn write_exponents(board: &Board, exponents: &mut [u8]) {
    for (exponent, tile) in exponents.iter_mut().zip(board.cells()) {
        *exponent = tile.exponent();
    }
}
