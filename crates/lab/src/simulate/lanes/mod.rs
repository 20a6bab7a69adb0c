//! Random play on 4x4 with a game in each lane of a vector. Its safe twin is `Simulation::play`,
//! which the tests compare it with game for game.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod kernel;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod vector;

use super::Outcome;
use kernel::Games;
use twenty48_rules::{Fours, Seed};
use vector::{MAX_LANES, Vector};

cfg_select! {
    target_arch = "x86_64" => {
        pub use avx2::{name, play};
    }
    all(target_arch = "aarch64", target_endian = "little") => {
        pub use neon::{name, play};
    }
    _ => {
        pub fn name() -> Option<&'static str> {
            None
        }

        pub fn play(_: Fours, _: impl Iterator<Item = Seed>, _: impl FnMut(Outcome)) {
            unreachable!("this processor has no lanes");
        }
    }
}

/// No 4x4 game is longer: its tiles sum to less than 2^18, and each move adds at least 2.
pub const LONGEST_GAME: u32 = 1 << 17;

/// Looking for finished games costs a mispredicted branch, so it is done only this often.
const STEPS_BETWEEN_REFILLS: u32 = 4;

/// How many vectors of games are in flight.
const VECTORS: usize = 2;

/// Plays a game for each seed, and reports them in the order in which they end.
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
                deal(games, lane, seed, fours);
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
            kernel::step(&mut all, V::splat(fours.percent()));
        }
        clock = clock.wrapping_add(STEPS_BETWEEN_REFILLS);
        for (vector, games) in all.iter().enumerate() {
            let over = V::load(&games.idle).exceeds(V::splat(0));
            free |= u64::from(over.bits()) << (V::LANES * vector);
        }
        free &= playing;
    }
}

/// [`Seed::opening`], straight into a lane.
#[inline(always)]
fn deal(games: &mut Games, lane: usize, seed: Seed, fours: Fours) {
    let spawn = |number, empty: u32| {
        let draw = seed.draw(number);
        let is_four = ((draw & 0xffff) * 100) >> 16 < u32::from(fours.percent());
        ((((draw >> 16) * empty) >> 16) as usize, 1 + u8::from(is_four))
    };
    for cell in &mut games.cells {
        cell.0[lane] = 0;
    }
    let ((first, first_tile), (second, second_tile)) = (spawn(0, 16), spawn(1, 15));
    games.cells[first].0[lane] = first_tile;
    games.cells[second + usize::from(second >= first)].0[lane] = second_tile;
    games.idle.0[lane] = 0;
    games.spawns.start(lane, seed, 2);
    games.choices.start(lane, seed.nth(u64::MAX), 0);
}

/// The score follows from the last board. Building the tile 2^k from 2s earns (k - 1) * 2^k, and
/// each spawned 4 skips a merge worth 4. The 4s are what the tiles hold beyond 2 a spawn.
#[inline(always)]
fn outcome(games: &Games, lane: usize, moves: u32) -> Outcome {
    /// The points for a tile, above its value.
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
