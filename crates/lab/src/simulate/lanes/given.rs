//! Steps with given actions, in vector lanes. The tests compare each step with `batch::plain`.

use super::rules::{self, Cells};
use super::vector::{Kernel, Stored, Vector, load_all, store_all};
use super::words::{Seeds, Words};
use super::{LANES, run};
use crate::simulate::batch::{Afterstates, Episode, Observation, Settings};
use twenty48_rules::{Board, Mode, Seed, Size};

const OPENING_TILES: u32 = 2;

/// Any number of 4x4 games. Lanes past the last game hold empty boards, which never move.
#[derive(Clone)]
pub struct Games {
    blocks: Vec<Block>,
}

/// One vector of games.
#[derive(Clone, Default)]
struct Block {
    cells: Cells,
    /// For each action, a mask of the games where it is legal, as the last observation found them.
    legal: [Stored; 4],
    /// A mask of the games that a goal or a limit has ended, though their boards might slide.
    halted: Stored,
    /// Each is advanced past the draws of the opening tiles.
    seeds: Seeds,
    moves: Words,
    steps: Words,
    illegal: Words,
    scores: [i64; LANES],
}

impl Games {
    pub fn new(count: usize) -> Self {
        Self { blocks: vec![Block::default(); count.div_ceil(LANES)] }
    }

    pub fn get(&self, slot: usize) -> Episode {
        let (block, lane) = (&self.blocks[slot / LANES], slot % LANES);
        let exponents = block.cells.each_ref().map(|cell| cell.0[lane]);
        Episode {
            board: Board::from_exponents(Size::CLASSIC, &exponents)
                .expect("no tile passes the cap"),
            seed: block.seeds.get(lane, OPENING_TILES),
            score: block.scores[lane] as u64,
            moves: block.moves.get(lane),
            steps: block.steps.get(lane),
            illegal: block.illegal.get(lane),
        }
    }

    pub fn set(&mut self, slot: usize, episode: &Episode) {
        let (block, lane) = (&mut self.blocks[slot / LANES], slot % LANES);
        for (cell, tile) in block.cells.iter_mut().zip(episode.board.cells()) {
            cell.0[lane] = tile.exponent();
        }
        block.seeds.set(lane, episode.seed, OPENING_TILES);
        block.scores[lane] = episode.score as i64;
        block.moves.set(lane, episode.moves);
        block.steps.set(lane, episode.steps);
        block.illegal.set(lane, episode.illegal);
    }

    pub fn deal(&mut self, slot: usize, seed: Seed, settings: &Settings) {
        let (block, lane) = (&mut self.blocks[slot / LANES], slot % LANES);
        rules::deal(&mut block.cells, lane, seed, settings.rules.fours());
        block.seeds.set(lane, seed, OPENING_TILES);
        block.scores[lane] = 0;
        block.moves.set(lane, 0);
        block.steps.set(lane, 0);
        block.illegal.set(lane, 0);
    }

    /// Takes a step in each game. [`Self::observe`] must have run since the last change.
    pub fn play(&mut self, actions: &[u8], settings: &Settings, rewards: &mut [f64]) {
        run(Play { blocks: &mut self.blocks, actions, settings, rewards });
    }

    pub fn observe(&mut self, settings: &Settings, out: Observation) {
        run(Observe { blocks: &mut self.blocks, settings, out });
    }
}

struct Play<'a> {
    blocks: &'a mut [Block],
    actions: &'a [u8],
    settings: &'a Settings,
    rewards: &'a mut [f64],
}

impl Kernel for Play<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let percent_fours = V::splat(self.settings.rules.fours().percent());
        for (block, first) in self.blocks.iter_mut().zip((0..).step_by(LANES)) {
            let mut actions = Stored::default();
            *lanes_mut(&mut actions) = read(&self.actions[first..]);
            let quarters = block.play(V::load(&actions), percent_fours, self.settings);
            add_points(&quarters, &mut block.scores, &mut self.rewards[first..]);
            if let Some(limit) = self.settings.step_limit {
                block.steps.count(block.steps.at_least::<V>(limit).is_zero());
            }
        }
    }
}

struct Observe<'a> {
    blocks: &'a mut [Block],
    settings: &'a Settings,
    out: Observation<'a>,
}

impl Kernel for Observe<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Observation { boards, legal, scores, terminated, truncated } = self.out;
        let (boards, legal) = (boards.as_chunks_mut().0, legal.as_chunks_mut().0);
        for (block, first) in self.blocks.iter_mut().zip((0..).step_by(LANES)) {
            let (masks, is_terminated, is_truncated) = block.status::<V>(self.settings);
            write_boards::<V>(&block.cells, &mut boards[first..]);
            write(&mut legal[first..], &by_lane(masks));
            write(&mut scores[first..], &block.scores);
            write(&mut terminated[first..], &flags(is_terminated));
            write(&mut truncated[first..], &flags(is_truncated));
        }
    }
}

impl Block {
    /// Returns a quarter of each reward.
    #[inline(always)]
    fn play<V: Vector>(
        &mut self,
        actions: V,
        percent_fours: V,
        settings: &Settings,
    ) -> [u32; LANES] {
        let [up, right, down, left] = load_all::<V, 4>(&self.legal);
        let transposed = (actions & V::splat(1)).is_zero();
        let is_2_or_3 = actions.exceeds(V::splat(1));
        let legal = transposed.select(is_2_or_3.select(down, up), is_2_or_3.select(left, right));
        // Right is 1 and down is 2.
        let reversed = transposed.equals(is_2_or_3);

        let (mut slid, mut pairs) = (Cells::default(), [[V::splat(0); 2]; 4]);
        for (y, stored) in slid.as_chunks_mut().0.iter_mut().enumerate() {
            let mut row = rules::row(&self.cells, y, transposed);
            pairs[y] = rules::slide_row::<V, true>(&mut row, reversed);
            store_all(row, stored);
        }
        // Halted games are rare, so they slide with the rest and are put back.
        let halted = V::load(&self.halted);
        if halted.bits() != 0 {
            for (y, stored) in slid.as_chunks_mut::<4>().0.iter_mut().enumerate() {
                for (cell, before) in stored.iter_mut().zip(rules::row(&self.cells, y, transposed))
                {
                    halted.select(before, V::load(cell)).store(cell);
                }
                pairs[y] = [pairs[y][0].unless(halted), pairs[y][1].unless(halted)];
            }
        }
        let moved = legal.unless(halted);
        let empty = rules::rank(&slid, transposed, &mut self.cells);
        rules::spawn(&mut self.cells, empty, self.seeds.after(&self.moves), percent_fours, moved);
        self.moves.count(moved);
        if settings.illegal_limit.is_some() {
            self.illegal.count((up | right | down | left).unless(legal | halted));
            self.illegal.clear(moved);
        }
        quarter_points(&pairs)
    }

    /// Masks of the legal actions, of the terminated games and of the truncated ones.
    #[inline(always)]
    fn status<V: Vector>(&mut self, settings: &Settings) -> ([V; 4], V, V) {
        let mut won = V::splat(0);
        if settings.rules.mode() == Mode::Sprint {
            for cell in &self.cells {
                won = won | V::load(cell).exceeds(V::splat(settings.rules.goal().exponent() - 1));
            }
        }
        let [up, down, left, right] = rules::legal::<V, true>(&self.cells);
        let legal = [up.unless(won), right.unless(won), down.unless(won), left.unless(won)];
        let terminated = (legal[0] | legal[1] | legal[2] | legal[3]).is_zero();
        let out_of_moves = self.moves.at_least::<V>(settings.rules.move_limit());
        let mut truncated = out_of_moves.unless(terminated);
        if let Some(limit) = settings.step_limit {
            truncated = truncated | self.steps.at_least(limit);
        }
        if let Some(limit) = settings.illegal_limit {
            truncated = truncated | self.illegal.at_least(limit);
        }
        store_all(legal, &mut self.legal);
        (won | truncated).store(&mut self.halted);
        (legal, terminated, truncated)
    }
}

/// Slides 4x4 boards, whose exponents have been checked, in every direction.
pub fn afterstates(boards: &[u8], out: Afterstates) {
    run(SlideEveryWay { boards: boards.as_chunks().0, out });
}

struct SlideEveryWay<'a> {
    boards: &'a [[u8; 16]],
    out: Afterstates<'a>,
}

impl Kernel for SlideEveryWay<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Afterstates { boards, rewards, legal } = self.out;
        let boards: &mut [[[u8; 16]; 4]] = boards.as_chunks_mut().0.as_chunks_mut().0;
        let (rewards, legal) = (rewards.as_chunks_mut::<4>().0, legal.as_chunks_mut().0);
        for first in (0..self.boards.len()).step_by(LANES) {
            let cells = by_cell::<V>(&read(&self.boards[first..]));
            let [up, down, left, right] = rules::legal::<V, true>(&cells);
            write(&mut legal[first..], &by_lane([up, right, down, left]));
            for action in 0..4 {
                let (slid, quarters) =
                    slide_all::<V>(&cells, action % 2 == 0, matches!(action, 1 | 2));
                let mut by_board = [[0; 16]; LANES];
                write_boards::<V>(&slid, &mut by_board);
                for (after, board) in boards[first..].iter_mut().zip(by_board) {
                    after[action] = board;
                }
                for (reward, quarter) in rewards[first..].iter_mut().zip(quarters) {
                    reward[action] = 4.0 * f64::from(quarter);
                }
            }
        }
    }
}

/// Slides every board the same way, and gives a quarter of the points.
#[inline(always)]
fn slide_all<V: Vector>(cells: &Cells, transposed: bool, reversed: bool) -> (Cells, [u32; LANES]) {
    let mask = |is_set| if is_set { 0xff } else { 0 };
    let (mut slid, mut pairs) = (Cells::default(), [[V::splat(0); 2]; 4]);
    for y in 0..4 {
        let mut row = rules::row(cells, y, V::splat(mask(transposed)));
        let merged = rules::slide_row::<V, true>(&mut row, V::splat(mask(reversed)));
        for (x, cell) in row.into_iter().enumerate() {
            cell.store(&mut slid[if transposed { 4 * x + y } else { 4 * y + x }]);
        }
        pairs[y] = merged;
    }
    (slid, quarter_points(&pairs))
}

/// A quarter of the points for merging these pairs, which fits 32 bits where the whole may not.
#[inline(always)]
fn quarter_points<V: Vector>(pairs: &[[V; 2]; 4]) -> [u32; LANES] {
    let mut sums = [V::splat(0); 4];
    for pair in pairs.as_flattened() {
        let exponents = stored(pair.minus(V::splat(1)));
        for (quarter, sum) in sums.iter_mut().enumerate() {
            *sum = sum.plus32(V::powers32(&exponents, quarter));
        }
    }
    let mut points = [0; LANES];
    for (words, sum) in points.chunks_exact_mut(LANES / 4).zip(sums) {
        for (word, bytes) in words.iter_mut().zip(stored(sum).0.as_chunks().0) {
            *word = u32::from_le_bytes(*bytes);
        }
    }
    points
}

#[inline(always)]
fn add_points(quarters: &[u32; LANES], scores: &mut [i64; LANES], rewards: &mut [f64]) {
    for (score, &quarter) in scores.iter_mut().zip(quarters) {
        *score += 4 * i64::from(quarter);
    }
    for (reward, &quarter) in rewards.iter_mut().zip(quarters) {
        *reward = 4.0 * f64::from(quarter);
    }
}

/// Transposes each square of 16 by 16 bytes, by four perfect shuffles.
#[inline(always)]
fn transpose<V: Vector>(cells: &Cells) -> Cells {
    let mut rows = load_all::<V, 16>(cells);
    for _ in 0..4 {
        let before = rows;
        for i in 0..8 {
            rows[2 * i] = before[i].zip_low(before[i + 8]);
            rows[2 * i + 1] = before[i].zip_high(before[i + 8]);
        }
    }
    let mut transposed = Cells::default();
    store_all(rows, &mut transposed);
    transposed
}

/// Fills the start of `boards` with a board a lane, as far as they go.
#[inline(always)]
fn write_boards<V: Vector>(cells: &Cells, boards: &mut [[u8; 16]]) {
    let rows = transpose::<V>(cells);
    for (half, boards) in boards.chunks_mut(16).take(LANES / 16).enumerate() {
        for (board, row) in boards.iter_mut().zip(&rows) {
            *board = row.0.as_chunks().0[half];
        }
    }
}

#[inline(always)]
fn by_cell<V: Vector>(boards: &[[u8; 16]; LANES]) -> Cells {
    let mut rows = Cells::default();
    for (lane, board) in boards.iter().enumerate() {
        rows[lane % 16].0.as_chunks_mut().0[lane / 16] = *board;
    }
    transpose::<V>(&rows)
}

/// Four masks as four flags a lane.
#[inline(always)]
fn by_lane<V: Vector>([a, b, c, d]: [V; 4]) -> [[bool; 4]; LANES] {
    let (a, b, c, d) = (flags(a), flags(b), flags(c), flags(d));
    let mut lanes = [[false; 4]; LANES];
    for (lane, four) in lanes.iter_mut().enumerate() {
        *four = [a[lane], b[lane], c[lane], d[lane]];
    }
    lanes
}

#[inline(always)]
fn flags<V: Vector>(mask: V) -> [bool; LANES] {
    let mut flags = [false; LANES];
    for (flag, byte) in flags.iter_mut().zip(stored(mask).0) {
        *flag = byte & 1 != 0;
    }
    flags
}

#[inline(always)]
fn stored<V: Vector>(vector: V) -> Stored {
    let mut stored = Stored::default();
    vector.store(&mut stored);
    stored
}

#[inline(always)]
fn lanes_mut(stored: &mut Stored) -> &mut [u8; LANES] {
    stored.0.first_chunk_mut().expect("no vector is wider than its storage")
}

/// An item a lane from the start of `items`, padded if they run out.
#[inline(always)]
fn read<T: Copy + Default>(items: &[T]) -> [T; LANES] {
    if let Some(whole) = items.first_chunk() {
        return *whole;
    }
    let mut padded = [T::default(); LANES];
    padded[..items.len()].copy_from_slice(items);
    padded
}

/// Fills the start of `items` with an item a lane, as far as they go.
#[inline(always)]
fn write<T: Copy>(items: &mut [T], lanes: &[T; LANES]) {
    match items.first_chunk_mut() {
        Some(whole) => *whole = *lanes,
        None => items.copy_from_slice(&lanes[..items.len()]),
    }
}
