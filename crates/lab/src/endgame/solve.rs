//! Solves the block backward, a layer at a time.

use super::index::Index;
use rayon::prelude::*;
use twenty48_ai::endgame::CERTAIN;
use twenty48_ai::endgame::block::{GOAL_CELL, HELD};
use twenty48_ai::grid::{Grid, Packed, PackedGrid};
use twenty48_rules::Size;

/// Five different tiles for the held cells, all above the goal.
const STAND_INS: u64 = 0x00be_0cdf;

/// For each afterstate, the chance of making the goal with perfect play that never shifts the block.
pub struct Solved {
    goal: u8,
    grid: PackedGrid,
    index: Index,
    layers: Vec<Vec<u16>>,
}

impl Solved {
    /// `goal` is the exponent of the tile to make. For 1024 this takes 4 GB.
    pub fn new(goal: u8) -> Self {
        let (index, grid) = (Index::new(goal), PackedGrid::new(Size::CLASSIC));
        let mut solved = Self { goal, grid, layers: vec![Vec::new(); index.layers()], index };
        // The chances before a move, in the two layers above. Past the last layer, games are lost.
        let mut above = [vec![0], vec![0]];
        for layer in (0..solved.layers.len()).rev() {
            solved.layers[layer] = solved.fill(layer, |free| solved.before_spawn(free, &above));
            above.swap(0, 1);
            above[0] = solved.fill(layer, |free| {
                solved.moves(free, layer).into_iter().map(|it| it.0).fold(0, u16::max)
            });
        }
        solved
    }

    pub fn layers(&self) -> usize {
        self.layers.len()
    }

    /// The chance of the afterstate whose free cells are `free`, which lie in `layer`.
    #[inline]
    pub fn chance(&self, free: u64, layer: usize) -> u16 {
        match self.is_won(free) {
            true => CERTAIN,
            false => self.layers.get(layer).map_or(0, |chances| chances[self.index.of(free)]),
        }
    }

    #[inline]
    pub fn is_won(&self, free: u64) -> bool {
        (free >> GOAL_CELL) as u8 & 15 == self.goal
    }

    /// The chance and the free cells after each direction. One that is illegal or shifts the block has
    /// no chance.
    #[inline]
    pub fn moves(&self, free: u64, layer: usize) -> [(u16, u64); 4] {
        let board = Packed(free | STAND_INS);
        self.grid.slides(board).map(|after| {
            let (holds, free) = (after != board && after.0 & HELD == STAND_INS, after.0 & !HELD);
            (if holds { self.chance(free, layer) } else { 0 }, free)
        })
    }

    /// For each empty free cell, the free cells with a 2 there and with a 4.
    #[inline]
    pub fn spawns(&self, free: u64) -> impl ExactSizeIterator<Item = [u64; 2]> + use<> {
        let mut empty = self.grid.empty(Packed(free | STAND_INS));
        (0..empty.count_ones()).map(move |_| {
            let two = 1 << empty.trailing_zeros();
            empty ^= two;
            [free | two, free | (2 * two)]
        })
    }

    #[inline]
    fn before_spawn(&self, free: u64, [with_two, with_four]: &[Vec<u16>; 2]) -> u16 {
        if !self.can_follow_a_slide(free) {
            return 0;
        }
        let spawns = self.spawns(free);
        let tenths = 10 * spawns.len() as u32;
        let chance = |layer: &[u16], free| u32::from(layer[self.index.of(free)]);
        let sum: u32 =
            spawns.map(|[two, four]| 9 * chance(with_two, two) + chance(with_four, four)).sum();
        ((sum + tenths / 2) / tenths) as u16
    }

    /// Whether a cell is empty, and the tiles lie packed against one side. Most boards fail this.
    #[inline]
    fn can_follow_a_slide(&self, free: u64) -> bool {
        const NOT_LAST_COLUMN: u64 = 0x0111_0111_0111_0111;
        let empty = self.grid.empty(Packed(free | STAND_INS));
        let full = self.grid.empty(Packed(0)) ^ empty;
        let gaps =
            |before: u64, after: u64| [before & after >> 4 & NOT_LAST_COLUMN, before & after >> 16];
        empty != 0 && [gaps(empty, full), gaps(full, empty)].as_flattened().contains(&0)
    }

    /// Works out a chance for each filling of a layer, on all cores.
    fn fill(&self, layer: usize, chance: impl Fn(u64) -> u16 + Sync) -> Vec<u16> {
        let mut chances = vec![0; self.index.len(layer)];
        let mut rest = &mut chances[1..];
        let groups = self.index.groups(layer);
        let groups: Vec<_> = groups
            .map_while(|(len, fillings)| Some((rest.split_off_mut(..len)?, fillings)))
            .collect();
        groups.into_par_iter().for_each(|(chances, fillings)| {
            fillings.enumerate().for_each(|(number, free)| chances[number] = chance(free));
        });
        chances
    }
}
