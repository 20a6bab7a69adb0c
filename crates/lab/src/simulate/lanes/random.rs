//! Random play in lanes. The tests compare each game with that of `Simulation::play`.

use super::rules::{self, Cells};
use super::run;
use super::vector::{Kernel, MAX_LANES, Stored, Vector, load_all, store_all};
use super::words::{Halves, Seeds};
use crate::simulate::Outcome;
use twenty48_rules::{Fours, Seed};

/// Looking for finished games costs a mispredicted branch, so it is done only this often.
const STEPS_BETWEEN_REFILLS: u32 = 4;

/// How many vectors of games are in flight.
const VECTORS: usize = 2;

/// Plays a game for each seed, and reports them in the order in which they end.
pub fn play(fours: Fours, seeds: impl Iterator<Item = Seed>, finish: impl FnMut(Outcome)) {
    struct Play<Seeds, Finish>(Fours, Seeds, Finish);

    impl<Seeds: Iterator<Item = Seed>, Finish: FnMut(Outcome)> Kernel for Play<Seeds, Finish> {
        #[inline(always)]
        fn run<V: Vector>(self) {
            play_in::<V>(self.0, self.1, self.2);
        }
    }
    run(Play(fours, seeds, finish));
}

#[inline(always)]
fn play_in<V: Vector>(
    fours: Fours,
    mut seeds: impl Iterator<Item = Seed>,
    mut finish: impl FnMut(Outcome),
) {
    let mut all: [Games; VECTORS] = Default::default();
    let (mut clock, mut started) = (0u32, [0; VECTORS * MAX_LANES]);
    // Sets of slots, as bits. Slot `V::LANES * vector + lane` holds one game at a time.
    let (mut playing, mut free) = (0u64, u64::MAX >> (64 - VECTORS * V::LANES));
    loop {
        while free != 0 {
            let slot = free.trailing_zeros() as usize;
            let (games, lane) = (&mut all[slot / V::LANES % VECTORS], slot % V::LANES);
            if playing >> slot & 1 != 0 {
                let moves = clock.wrapping_sub(started[slot]) - u32::from(games.idle.0[lane]);
                finish(outcome(games, lane, moves));
            }
            if let Some(seed) = seeds.next() {
                games.deal(lane, seed, fours);
                started[slot] = clock;
                playing |= 1 << slot;
            } else {
                playing &= !(1 << slot);
            }
            free &= free - 1;
        }
        if playing == 0 {
            return;
        }
        for _ in 0..STEPS_BETWEEN_REFILLS {
            step(&mut all, V::splat(fours.percent()));
        }
        clock = clock.wrapping_add(STEPS_BETWEEN_REFILLS);
        for (vector, games) in all.iter().enumerate() {
            let over = V::load(&games.idle).exceeds(V::splat(0));
            free |= u64::from(over.bits()) << (V::LANES * vector);
        }
        free &= playing;
    }
}

/// Games in flight.
#[derive(Default)]
struct Games {
    cells: Cells,
    /// How many steps each game has been idle since it ended.
    idle: Stored,
    spawns: Draws,
    choices: Draws,
    /// Masks that turn each board so that the move in hand is "left".
    transposed: Stored,
    reversed: Stored,
    /// The boards after the slide, still transposed.
    slid: Cells,
    /// How many cells the slide left empty.
    empty: Stored,
}

/// A stream of draws a lane, with the halves of the latest.
#[derive(Default)]
struct Draws {
    seeds: Seeds,
    high: [Stored; 2],
    low: [Stored; 2],
}

impl Draws {
    #[inline(always)]
    fn advance<V: Vector>(&mut self) {
        let Halves { high, low } = self.seeds.next::<V>();
        store_all(high, &mut self.high);
        store_all(low, &mut self.low);
    }
}

/// Moves and spawns in every game that is not over.
///
/// One move is a long chain of dependent instructions. So each phase runs over several vectors
/// of games before the next begins, and the processor overlaps them.
#[inline(always)]
fn step<V: Vector>(all: &mut [Games], percent_fours: V) {
    for games in &mut *all {
        games.choices.advance::<V>();
        games.spawns.advance::<V>();
    }
    for games in &mut *all {
        games.choose::<V>();
    }
    for games in &mut *all {
        games.slide::<V>();
    }
    for games in &mut *all {
        games.rank::<V>();
    }
    for games in &mut *all {
        games.spawn(percent_fours);
    }
}

impl Games {
    /// Picks a move, and notes how to turn the board so that the move is "left".
    #[inline(always)]
    fn choose<V: Vector>(&mut self) {
        // A mask is -1, so subtracting masks counts them.
        let [up, down, left, right] = rules::legal::<V, false>(&self.cells);
        let upright = V::splat(0).minus(up).minus(down);
        let count = upright.minus(left).minus(right);
        let chosen = count.pick(load_all(&self.choices.high));
        let through = chosen.plus(V::splat(1));
        upright.exceeds(chosen).store(&mut self.transposed);
        ((down & through.equals(upright)) | (right & through.equals(count)))
            .store(&mut self.reversed);
        V::load(&self.idle).minus(count.is_zero()).store(&mut self.idle);
    }

    #[inline(always)]
    fn slide<V: Vector>(&mut self) {
        let (transposed, reversed) = (V::load(&self.transposed), V::load(&self.reversed));
        for y in 0..4 {
            let mut row = rules::row(&self.cells, y, transposed);
            rules::slide_row::<V, false>(&mut row, reversed);
            for (x, cell) in row.iter().enumerate() {
                cell.store(&mut self.slid[4 * y + x]);
            }
        }
    }

    #[inline(always)]
    fn rank<V: Vector>(&mut self) {
        rules::rank(&self.slid, V::load(&self.transposed), &mut self.cells).store(&mut self.empty);
    }

    #[inline(always)]
    fn spawn<V: Vector>(&mut self, percent_fours: V) {
        let draws = Halves { high: load_all(&self.spawns.high), low: load_all(&self.spawns.low) };
        rules::spawn(&mut self.cells, V::load(&self.empty), draws, percent_fours, V::splat(0xff));
    }

    #[inline(always)]
    fn deal(&mut self, lane: usize, seed: Seed, fours: Fours) {
        rules::deal(&mut self.cells, lane, seed, fours);
        self.idle.0[lane] = 0;
        self.spawns.seeds.set(lane, seed, 2);
        self.choices.seeds.set(lane, seed.nth(u64::MAX), 0);
    }
}

/// The score follows from the last board. Building the tile 2^k from 2s earns (k - 1) * 2^k, and
/// each spawned 4 skips a merge worth 4. The 4s are what the tiles hold beyond 2 a spawn.
#[inline(always)]
fn outcome(games: &Games, lane: usize, moves: u32) -> Outcome {
    /// Each entry holds a tile's points in its high 32 bits and the tile's value in its low 32
    /// bits.
    const WORTH: [u64; 256] = {
        let mut worth = [0; 256];
        let mut k = 1;
        while k < 18 {
            worth[k] = ((k as u64 - 1) << 32 | 1) << k;
            k += 1;
        }
        worth
    };
    let (mut worth, mut tiles) = (0, 0);
    for cell in &games.cells {
        let tile = WORTH[usize::from(cell.0[lane])];
        worth += tile;
        tiles |= tile;
    }
    let top = (tiles as u32 | 1).ilog2() as u8;
    let spawned_fours = (worth & 0xffff_ffff) / 2 - u64::from(moves + 2);
    Outcome { score: (worth >> 32) - 4 * spawned_fours, moves, top, cut_short: false }
}
