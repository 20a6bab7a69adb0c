//! The work on one shard of one layer, which a single thread does.

use super::grid::{Effect, Grid, Key, Packed, SHARDS};
use super::key_set::{KeySet, Storage};
use super::simd::{Portable, Simd};
use twenty48_ai::solution::next_goal;
use twenty48_rules::{Board, Fours, Size, Tile};

/// The expected points to come, and the chance of making the goal. Each is maximised separately.
pub type Value = [f64; 2];

/// The game to solve.
pub struct Game {
    pub grid: Grid,
    cells: u32,
    /// The chances of a 2 and of a 4.
    odds: [f64; 2],
    /// The exponent of a tile that ends the game. With none, the goal is always the next tile.
    goal: Option<u8>,
}

/// The afterstates of one shard of one layer.
#[derive(Clone, Default)]
pub struct Afterstates {
    pub keys: Vec<Key>,
    /// In the order of the keys.
    pub values: Vec<Value>,
}

/// A shard's positions in one layer: the spawns that make them, and the slides that they allow.
#[derive(Default)]
pub struct Shard {
    /// Every spawn on the afterstates of the layer below, and of the one below that. A 2 of the
    /// first and a 4 of the second land in this layer.
    pub spawns: [Vec<Spawn>; 2],
    /// For each of those spawns, the index of the position that it makes.
    positions_of_spawns: [Vec<u32>; 2],
    /// The keys after the positions' slides, by their shard. Illegal slides go to the extra one.
    pub slid: [Vec<Key>; SHARDS + 1],
    /// For each position, the effects of its slides.
    effects: Vec<[Effect; 4]>,
    /// The indexes of the positions that can make the goal in one move.
    goal_makers: Vec<usize>,
    /// For each position, the value of its best move.
    values: Vec<Value>,
}

/// A 2 or a 4 on one empty cell of an afterstate.
pub struct Spawn {
    /// The positions that the 2 and the 4 make.
    keys: [Key; 2],
    /// The afterstate's index in its shard.
    afterstate: u32,
    empty_cells: u32,
}

impl Game {
    pub fn new(size: Size, fours: Fours, goal: Option<Tile>) -> Self {
        let four = f64::from(fours.percent()) / 100.0;
        let (cells, goal) = (size.cells() as u32, goal.map(Tile::exponent));
        Self { grid: Grid::new(size), cells, odds: [1.0 - four, four], goal }
    }

    /// The value of each move of `board`, whose layer is `layer`, in the order of `Direction::ALL`.
    /// `None` for a move that is illegal, or whose afterstate no game reaches.
    pub fn move_values(&self, board: &Board, layer: &[Afterstates]) -> [Option<Value>; 4] {
        let (position, sum) = (self.grid.pack(board), board.sum() as u32);
        let (keys, effects) = self.grid.slides(Portable, position);
        std::array::from_fn(|way| {
            let shard = layer.get(effects[way].shard())?;
            let makes_goal = self.makes_goal(position, keys[way], effects[way], sum);
            let [points, chance] = match makes_goal && self.goal.is_some() {
                true => [0.0; 2],
                false => shard.values[shard.keys.iter().position(|&key| key == keys[way])?],
            };
            Some([f64::from(effects[way].points()) + points, if makes_goal { 1.0 } else { chance }])
        })
    }

    /// Replaces `spawns` with those on `afterstates`.
    #[inline(always)]
    pub fn spawn(&self, simd: impl Simd, afterstates: &[Key], sum: u32, spawns: &mut Vec<Spawn>) {
        spawns.clear();
        for (&key, afterstate) in afterstates.iter().zip(0..) {
            self.grid.spawns(simd, self.grid.unpack(key, sum), |keys, empty_cells| {
                spawns.push(Spawn { keys, afterstate, empty_cells });
            });
        }
    }

    #[inline(always)]
    fn makes_goal(&self, position: Packed, after: Key, effect: Effect, sum: u32) -> bool {
        // The first test is a cheap filter: a new largest tile scores more than the mean tile, and
        // few slides do.
        effect.points() * self.cells > sum
            && self.grid.unpack(after, sum).top()
                >= self.goal.unwrap_or_else(|| next_goal(position.top()))
    }
}

impl Shard {
    /// Finds the distinct positions among `starts` and the spawns, and slides each in every
    /// direction. A slide that ends the game counts as illegal.
    #[inline(always)]
    pub fn slide(
        &mut self,
        simd: impl Simd,
        game: &Game,
        starts: &[Key],
        sum: u32,
        storage: &mut Storage,
    ) {
        let insertions = starts.len() + self.spawns[0].len() + self.spawns[1].len();
        let mut positions = KeySet::new(storage, insertions);
        for &key in starts {
            positions.insert(key);
        }
        for (tile, indexes) in self.positions_of_spawns.iter_mut().enumerate() {
            let spawns = if game.odds[tile] > 0.0 { &self.spawns[tile][..] } else { &[] };
            indexes.resize(spawns.len(), 0);
            for (index, spawn) in indexes.iter_mut().zip(spawns) {
                *index = positions.insert(spawn.keys[tile]);
            }
        }

        let positions = positions.into_keys();
        self.slid.iter_mut().for_each(Vec::clear);
        self.goal_makers.clear();
        self.effects.resize(positions.len(), Default::default());
        for (index, (&key, effects)) in positions.iter().zip(&mut self.effects).enumerate() {
            let (position, afters);
            position = game.grid.unpack(key, sum);
            (afters, *effects) = game.grid.slides(simd, position);
            for (after, effect) in afters.into_iter().zip(effects) {
                if game.makes_goal(position, after, *effect, sum) {
                    self.goal_makers.push(index);
                    *effect = if game.goal.is_some() { Effect::default() } else { *effect };
                }
                self.slid[effect.shard()].push(after);
            }
        }
    }

    /// How many positions the last call of [`Self::slide`] found.
    pub fn positions(&self) -> usize {
        self.effects.len()
    }

    /// Values the positions, and adds each one's share to the afterstates `below` that lead to it.
    /// `found[s]` says where each key of `self.slid[s]` is among the afterstates of `layer[s]`.
    pub fn value(
        &mut self,
        game: &Game,
        layer: &[Afterstates; SHARDS],
        found: [&[u32]; SHARDS],
        below: [&mut Afterstates; 2],
    ) {
        // An illegal slide is worth nothing. Looking that up spares a branch on legality.
        let nothing = vec![0; self.slid[SHARDS].len()];
        let mut shards: [_; SHARDS + 1] = std::array::from_fn(|shard| match layer.get(shard) {
            Some(afterstates) => (&afterstates.values[..], found[shard].iter()),
            None => (&[[0.0; 2]][..], nothing.iter()),
        });
        self.values.resize(self.effects.len(), [0.0; 2]);
        for (value, effects) in self.values.iter_mut().zip(&self.effects) {
            let mut best = [0.0; 2];
            for effect in effects {
                let (values, found) = &mut shards[effect.shard()];
                let [points, chance] = values[*found.next().expect("it was slid") as usize];
                let points = f64::from(effect.points()) + points;
                best = [larger(points, best[0]), larger(chance, best[1])];
            }
            *value = best;
        }
        self.goal_makers.iter().for_each(|&index| self.values[index][1] = 1.0);

        for (tile, afterstates) in below.into_iter().enumerate() {
            let chances: [f64; 16] = std::array::from_fn(|cells| game.odds[tile] / cells as f64);
            let (means, values) = (&mut afterstates.values[..], &self.values[..]);
            for (spawn, &position) in self.spawns[tile].iter().zip(&self.positions_of_spawns[tile])
            {
                let chance = chances[spawn.empty_cells as usize % 16];
                let (mean, value) =
                    (&mut means[spawn.afterstate as usize], values[position as usize]);
                *mean = [mean[0] + chance * value[0], mean[1] + chance * value[1]];
            }
        }
    }
}

/// This is one instruction, where `f64::max` takes several to handle NaN.
#[inline(always)]
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
