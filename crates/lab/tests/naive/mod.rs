use std::collections::HashMap;
use twenty48_coach::solve::Objective;
use twenty48_rules::{Board, Direction, Fours, Spawn, Tile};

/// Expectimax with no symmetry, packing or layers.
pub struct Naive {
    fours: Fours,
    objective: Objective,
    known: HashMap<Board, f64>,
}

impl Naive {
    pub fn new(fours: Fours, objective: Objective) -> Self {
        Self { fours, objective, known: HashMap::new() }
    }

    pub fn move_value(&mut self, board: &Board, direction: Direction) -> Option<f64> {
        let (after, gained) = board.slide(direction)?;
        Some(match self.objective {
            Objective::Reach(goal) if after.top() >= goal => 1.0,
            Objective::Reach(_) => self.before_spawn(&after),
            Objective::Score => gained as f64 + self.before_spawn(&after),
        })
    }

    fn before_spawn(&mut self, after: &Board) -> f64 {
        if let Some(&value) = self.known.get(after) {
            return value;
        }
        let (four, mut sum) = (f64::from(self.fours.percent()) / 100.0, 0.0);
        for cell in after.empty_cells() {
            for (tile, chance) in [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)] {
                let board = after.with_spawn(Spawn::new(cell, tile).unwrap()).unwrap();
                let values = board.legal().filter_map(|way| self.move_value(&board, way));
                sum += chance * values.fold(0.0, f64::max);
            }
        }
        let value = sum / after.empty_cells().count() as f64;
        self.known.insert(*after, value);
        value
    }
}
