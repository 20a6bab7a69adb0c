//! The sums behind `evaluate`, which are those of `simulate`.

use crate::{batch::Batch, rules::Rules};
use pyo3::{prelude::*, types::PyDict};
use std::collections::BTreeMap;
use twenty48_lab::simulate;
use twenty48_rules::Tile;

#[pyclass(module = "twenty48._native")]
#[derive(Default)]
pub struct Totals(simulate::Totals);

#[pymethods]
impl Totals {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Counts every game of a batch.
    fn add(&mut self, batch: &Batch) {
        batch.0.outcomes().for_each(|outcome| self.0.add(outcome));
    }

    /// The figures, under the names that `simulate --json` gives them.
    fn report<'py>(&self, py: Python<'py>, rules: &Rules) -> PyResult<Bound<'py, PyDict>> {
        let (Self(totals), goal, report) = (self, rules.0.goal(), PyDict::new(py));
        report.set_item("games", totals.games)?;
        report.set_item("moves", totals.moves.sum)?;
        for (name, spread) in [("score", totals.score), ("moves", totals.moves)] {
            report.set_item(format!("mean_{name}"), spread.mean(totals.games))?;
            report.set_item(format!("{name}_deviation"), spread.deviation(totals.games))?;
            report.set_item(format!("{name}_margin"), spread.margin(totals.games))?;
            report.set_item(format!("min_{name}"), spread.min)?;
            report.set_item(format!("max_{name}"), spread.max)?;
        }
        let last = totals.largest_tiles().map(|(tile, _)| tile).fold(goal, Tile::max);
        let tiles = (Tile::FOUR.exponent()..=last.exponent()).filter_map(Tile::from_exponent);
        let reached = tiles.map(|tile| (tile.value(), totals.reached(tile)));
        let largest = totals.largest_tiles().map(|(tile, games)| (tile.value(), games));
        report.set_item("goal", goal.value())?;
        report.set_item("won", totals.reached(goal))?;
        report.set_item("reached", reached.collect::<BTreeMap<_, _>>())?;
        report.set_item("largest_tile", largest.collect::<BTreeMap<_, _>>())?;
        report.set_item("cut_short", totals.cut_short)?;
        Ok(report)
    }
}
