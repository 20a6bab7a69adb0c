use crate::value_error;
use pyo3::prelude::*;
use twenty48_rules::{Invalid, Mode, Seed};

/// The rules, read from text as the command line reads them.
#[pyclass(frozen, module = "twenty48._native")]
pub struct Rules(pub twenty48_rules::Rules);

#[pymethods]
impl Rules {
    #[new]
    fn new(
        size: &str,
        fours: &str,
        goal: &str,
        ends_at_goal: bool,
        max_moves: u32,
    ) -> PyResult<Self> {
        let named = |name| move |error: Invalid| value_error(format!("{name}: {error}"));
        let mode = if ends_at_goal { Mode::Sprint } else { Mode::Classic };
        twenty48_rules::Rules::default()
            .with_size(size.parse().map_err(named("size"))?)
            .with_fours(fours.parse().map_err(named("fours"))?)
            .with_goal(goal.parse().map_err(named("goal"))?)
            .and_then(|rules| rules.with_mode(mode))
            .and_then(|rules| rules.with_move_limit(max_moves))
            .map(Self)
            .map_err(value_error)
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.0.size().rows(), self.0.size().columns())
    }

    /// The arguments that make these rules again, for `pickle` and `copy`.
    fn __getnewargs__(&self) -> (String, String, String, bool, u32) {
        let Self(rules) = self;
        let (size, fours, goal) = (rules.size(), rules.fours(), rules.goal());
        let ends_at_goal = rules.mode() == Mode::Sprint;
        (size.to_string(), fours.to_string(), goal.to_string(), ends_at_goal, rules.move_limit())
    }
}

pub fn read_seed(text: &str) -> PyResult<Seed> {
    text.parse().map_err(value_error)
}
