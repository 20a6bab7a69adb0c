//! The solver's two passes, which hand each layer's shards to the threads. The forward pass lists
//! the afterstates, and the backward one values them. Positions are not stored, but found again.

use super::grid::{Key, SHARDS};
use super::key_set::{KeySet, Storage};
use super::shard::{Afterstates, Game, Shard};
use super::simd::{self, with_simd};
use rayon::prelude::*;
use std::cell::RefCell;
use std::collections::TryReserveError;
use std::hint::black_box;
use twenty48_rules::Board;

/// An upper bound on the bytes that the working tables need for each afterstate of a layer.
const WORKING_BYTES_AN_AFTERSTATE: usize = 512;

thread_local! {
    static STORAGE: RefCell<Storage> = RefCell::default();
}

/// The afterstates with one tile sum. A layer's index is half that sum.
pub type Layer = [Afterstates; SHARDS];

/// How far a solution has come.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// The forward pass has found this many positions.
    Listing(u64),
    /// The backward pass has done this share of its work.
    Valuing(f64),
}

/// Every afterstate that play can reach, up to symmetry.
#[derive(Default)]
pub struct Listing {
    /// Layer after layer, and in each layer shard after shard.
    keys: Vec<Key>,
    /// The number of keys in each shard of each layer, from `first` up.
    counts: Vec<[usize; SHARDS]>,
    first: usize,
    pub positions: u64,
}

impl Listing {
    /// One more than the last layer's index.
    pub fn layers(&self) -> usize {
        self.first + self.counts.len()
    }

    fn push(&mut self, layer: &Layer) -> Result<(), TryReserveError> {
        let counts = layer.each_ref().map(|shard| shard.keys.len());
        let count = counts.iter().sum();
        if self.keys.capacity() - self.keys.len() < count {
            self.keys.try_reserve_exact(count + self.keys.len() / 8)?;
        }
        layer.iter().for_each(|shard| self.keys.extend(&shard.keys));
        self.counts.push(counts);
        check_headroom(count)
    }

    /// Moves the last layer's keys to `layer` with values of 0, and gives their memory back.
    fn pop(&mut self, layer: &mut Layer) -> Result<(), TryReserveError> {
        let counts = self.counts.pop().unwrap_or_default();
        check_headroom(counts.iter().sum())?;
        for (shard, count) in layer.iter_mut().zip(counts).rev() {
            shard.keys.clear();
            shard.keys.extend(self.keys.drain(self.keys.len() - count..));
            shard.values.clear();
            shard.values.resize(count, [0.0; 2]);
        }
        if self.keys.len() < self.keys.capacity() - self.keys.capacity() / 16 {
            self.keys.shrink_to_fit();
        }
        Ok(())
    }
}

/// Lists all that play can reach from `starts`, whose tile sums differ by at most 4.
pub fn list(
    game: &Game,
    starts: &[Board],
    progress: &mut dyn FnMut(Progress),
) -> Result<Listing, TryReserveError> {
    let first = starts.iter().map(layer_of).min().unwrap_or(0);
    let mut listing = Listing { first, ..Listing::default() };
    let (mut shards, mut layer): ([Shard; SHARDS], Layer) = Default::default();
    let is_unfinished = |shard: &Shard| shard.spawns.iter().any(|spawns| !spawns.is_empty());
    while listing.counts.len() <= 2 || shards.iter().any(is_unfinished) {
        let (index, mut keys) = (listing.layers(), <[Vec<Key>; SHARDS]>::default());
        for board in starts.iter().filter(|board| layer_of(board) == index) {
            let (key, shard) = game.grid.key_and_shard(board);
            keys[shard].push(key);
        }
        let sum = 2 * index as u32;
        (&mut shards[..], &keys[..]).into_par_iter().for_each(|(shard, starts)| {
            STORAGE
                .with_borrow_mut(|it| with_simd!(|simd| shard.slide(simd, game, starts, sum, it)));
        });

        let mut spawns = shards.each_mut().map(|shard| std::mem::take(&mut shard.spawns[1]));
        let work = (0..SHARDS, &mut layer[..], &mut spawns[..]).into_par_iter();
        work.for_each(|(number, afterstates, spawns)| {
            collect_afterstates(&shards, number, &mut afterstates.keys);
            with_simd!(|simd| game.spawn(simd, &afterstates.keys, sum, spawns));
        });
        for (shard, spawns) in shards.iter_mut().zip(spawns) {
            shard.spawns[1] = std::mem::replace(&mut shard.spawns[0], spawns);
            listing.positions += shard.positions() as u64;
        }
        listing.push(&layer)?;
        progress(Progress::Listing(listing.positions));
    }
    Ok(listing)
}

/// Values the layers from the last to the first, and shows each to `visit` with its index.
pub fn evaluate(
    game: &Game,
    mut listing: Listing,
    progress: &mut dyn FnMut(Progress),
    mut visit: impl FnMut(usize, &Layer) -> Result<(), TryReserveError> + Send,
) -> Result<(), TryReserveError> {
    let (total, end) = (listing.keys.len().max(1), listing.layers());
    let mut shards: [Shard; SHARDS] = Default::default();
    // For each shard, where the keys that each other shard slid to it are among its afterstates.
    let mut found: [[Vec<u32>; SHARDS]; SHARDS] = Default::default();
    // A layer whose values are complete, and the two below it, which are being summed.
    let mut layers: [Layer; 3] = Default::default();
    for index in (listing.first..end + 2).rev() {
        layers.rotate_left(1);
        let [layer, below, lowest] = &mut layers;
        listing.pop(lowest)?;
        let (layer, sum) = (&*layer, 2 * index as u32);

        let slide = |(shard, lowest): (&mut Shard, &Afterstates)| {
            shard.spawns.swap(0, 1);
            let (lowest_sum, spawns) = (sum.saturating_sub(4), &mut shard.spawns[1]);
            with_simd!(|simd| game.spawn(simd, &lowest.keys, lowest_sum, spawns));
            STORAGE.with_borrow_mut(|it| with_simd!(|simd| shard.slide(simd, game, &[], sum, it)));
        };
        let visit_layer = || if index < end { visit(index, layer) } else { Ok(()) };
        rayon::join(visit_layer, || (&mut shards[..], &lowest[..]).into_par_iter().for_each(slide))
            .0?;

        found.par_iter_mut().enumerate().for_each(|(number, found)| {
            find_afterstates(&shards, number, &layer[number].keys, found);
        });
        let work = (0..SHARDS, &mut shards[..], &mut below[..], &mut lowest[..]).into_par_iter();
        work.for_each(|(number, shard, below, lowest)| {
            shard.value(game, layer, found.each_ref().map(|it| &it[number][..]), [below, lowest]);
        });
        progress(Progress::Valuing(1.0 - listing.keys.len() as f64 / total as f64));
    }
    Ok(())
}

/// Replaces `afterstates` with the distinct keys that were slid to the shard `number`.
fn collect_afterstates(shards: &[Shard], number: usize, afterstates: &mut Vec<Key>) {
    STORAGE.with_borrow_mut(|storage| {
        let mut set = KeySet::new(storage, shards.iter().map(|it| it.slid[number].len()).sum());
        for shard in shards {
            shard.slid[number].iter().for_each(|&key| _ = set.insert(key));
        }
        set.into_keys().clone_into(afterstates);
    });
}

/// Finds each key that was slid to the shard `number` among that shard's `afterstates`.
fn find_afterstates(shards: &[Shard], number: usize, afterstates: &[Key], found: &mut [Vec<u32>]) {
    STORAGE.with_borrow_mut(|storage| {
        let slid: usize = shards.iter().map(|shard| shard.slid[number].len()).sum();
        let mut set = KeySet::new(storage, slid.max(afterstates.len()));
        afterstates.iter().for_each(|&key| _ = set.insert(key));
        for (shard, found) in shards.iter().zip(found) {
            found.resize(shard.slid[number].len(), 0);
            for (index, &key) in found.iter_mut().zip(&shard.slid[number]) {
                *index = set.insert(key);
            }
        }
    });
}

pub fn layer_of(board: &Board) -> usize {
    board.sum() as usize / 2
}

/// Fails if there is no room for the working tables of a layer. They grow by ordinary allocations,
/// which would abort the program if they were refused.
fn check_headroom(afterstates: usize) -> Result<(), TryReserveError> {
    let mut room = Vec::<u8>::new();
    room.try_reserve_exact(WORKING_BYTES_AN_AFTERSTATE * afterstates)?;
    // After it has freed a large block, glibc stops returning blocks of that size to the system.
    black_box(&mut room).shrink_to(1);
    Ok(())
}
