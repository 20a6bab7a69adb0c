//! Endgame tables: the exact chance of making the next tile while the largest ones are held in place.

mod format;
mod formation;
mod index;

pub use format::{Chance, Plan, TableError};
pub use formation::{Formation, Outcome};
pub use index::Index;

use crate::grid::Packed;
use crate::symmetry::image_of_direction;
use rustc_hash::FxHashMap;
use std::fmt;
use std::sync::OnceLock;
use twenty48_rules::{Board, Direction, Fours, Tile};

type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

/// One formation's table, for the usual spawn odds.
pub struct Table {
    formation: Formation,
    bytes: Bytes,
    /// Made when a board is first looked up, so that opening a table costs nothing.
    plan: OnceLock<Plan>,
    /// For each layer, whether it matches its checksum, once that has been checked.
    soundness: Vec<OnceLock<bool>>,
}

/// What a table says of a board.
#[derive(Clone, Copy)]
pub struct Reading {
    /// The tile to make.
    pub goal: Tile,
    /// The chance after each of `Direction::ALL` that is legal and keeps to the formation.
    pub chances: [Option<f64>; 4],
}

impl Table {
    /// `bytes` are those of a finished file. Only its head is read now.
    pub fn new(
        formation: Formation,
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self, TableError> {
        format::check_head(&formation, bytes.as_ref())?;
        let soundness = vec![OnceLock::new(); formation.layers()];
        Ok(Self { formation, bytes: Box::new(bytes), plan: OnceLock::new(), soundness })
    }

    /// Reads the whole table, and returns whether it is undamaged.
    pub fn is_whole(&self) -> bool {
        self.plan().kept_layers().all(|layer| self.layer(layer).is_some())
    }

    fn plan(&self) -> &Plan {
        self.plan.get_or_init(|| Plan::new(self.formation.clone()))
    }

    /// The chances of a layer that the file keeps. `None` if they are damaged.
    fn layer(&self, layer: usize) -> Option<&[Chance]> {
        let bytes = (*self.bytes).as_ref();
        let is_sound = *self.soundness[layer].get_or_init(|| self.plan().is_sound(bytes, layer));
        is_sound.then(|| self.plan().chances(bytes, layer))?
    }

    /// `None` if the board is not in the formation, or the part of the file for it is damaged.
    pub fn read(&self, board: &Board, fours: Fours) -> Option<Reading> {
        let admit = |symmetry| Some((symmetry, self.formation.admit(board, symmetry)?));
        let (symmetry, (turned, layer)) =
            (0..8).find_map(admit).filter(|_| fours == Fours::CLASSIC)?;
        let mut lookup = Lookup { table: self, known: FxHashMap::default() };
        let (outcomes, mut chances) = (self.formation.moves(turned), [None; 4]);
        for direction in Direction::ALL {
            let outcome = outcomes[image_of_direction(board.size(), symmetry, direction) as usize];
            if let Some(outcome) = outcome.filter(|&outcome| outcome != Outcome::Left) {
                chances[direction as usize] = Some(lookup.after(outcome, layer)?.into());
            }
        }
        Some(Reading { goal: self.formation.goal(), chances })
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table({})", self.formation)
    }
}

/// Expectimax through the layers that the file leaves out. It rounds as the builder does.
struct Lookup<'a> {
    table: &'a Table,
    known: FxHashMap<u64, Chance>,
}

impl Lookup<'_> {
    fn after(&mut self, outcome: Outcome, layer: usize) -> Option<Chance> {
        match outcome {
            Outcome::Won => Some(Chance::CERTAIN),
            Outcome::Left => Some(Chance::NONE),
            Outcome::GoesOn(after) if self.table.plan().keeps(layer) => {
                self.table.layer(layer)?.get(self.table.plan().index().of(after)).copied()
            }
            Outcome::GoesOn(after) => self.before_spawn(after, layer),
        }
    }

    fn before_spawn(&mut self, after: Packed, layer: usize) -> Option<Chance> {
        if let Some(&known) = self.known.get(&after.0) {
            return Some(known);
        }
        let mut is_damaged = false;
        let chance = Chance::mean(self.table.formation.spawns(after), |board, layers_up| {
            let chance = self.before_move(board, layer + layers_up);
            is_damaged |= chance.is_none();
            chance.unwrap_or(Chance::NONE)
        });
        (!is_damaged).then(|| *self.known.entry(after.0).or_insert(chance))
    }

    fn before_move(&mut self, board: Packed, layer: usize) -> Option<Chance> {
        if layer >= self.table.formation.layers() {
            return Some(Chance::NONE);
        }
        let mut outcomes = self.table.formation.moves(board).into_iter().flatten();
        outcomes.try_fold(Chance::NONE, |best, outcome| Some(best.max(self.after(outcome, layer)?)))
    }
}
