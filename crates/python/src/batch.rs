//! Many games, stepped together.

use crate::rules::{Rules, read_seed};
use crate::{boards, value_error};
use numpy::{PyArray1, PyReadonlyArray1, PyReadonlyArray3};
use numpy::{PyReadwriteArray1, PyReadwriteArray2, PyReadwriteArray3};
use pyo3::prelude::*;
use twenty48_lab::simulate::batch::{self, Observation, Series, Settings};

/// A step of fewer cells keeps the GIL, since taking it back could take longer than the step.
const CELLS_WORTH_DETACHING: usize = 1 << 12;

/// The arrays of an [`Observation`], in its order.
type Arrays<'py> = (
    PyReadwriteArray3<'py, u8>,
    PyReadwriteArray2<'py, bool>,
    PyReadwriteArray1<'py, i64>,
    PyReadwriteArray1<'py, bool>,
    PyReadwriteArray1<'py, bool>,
);

fn observation<'a>(arrays: &'a mut Arrays) -> PyResult<Observation<'a>> {
    Ok(Observation {
        boards: arrays.0.as_slice_mut()?,
        legal: arrays.1.as_slice_mut()?,
        scores: arrays.2.as_slice_mut()?,
        terminated: arrays.3.as_slice_mut()?,
        truncated: arrays.4.as_slice_mut()?,
    })
}

#[pyclass(module = "twenty48._native")]
pub struct Batch(pub batch::Batch);

#[pymethods]
impl Batch {
    /// Slot `i` plays game `first_game + i` of `simulate`, and then those `slots` apart.
    /// `limits` are the most steps of a game, and its most illegal actions in a row.
    #[new]
    fn new(
        py: Python,
        rules: &Rules,
        slots: u64,
        limits: (Option<u32>, Option<u32>),
        autoreset: bool,
        seed: &str,
        first_game: u64,
    ) -> PyResult<Self> {
        let seed = read_seed(seed)?;
        let series = (0..slots).map(|slot| Series::numbered(seed, first_game + slot, slots));
        let (step_limit, illegal_limit) = limits;
        let settings =
            Settings { rules: rules.0, step_limit, illegal_limit, autoreset, lanes: true };
        Ok(Self(py.detach(|| batch::Batch::new(settings, series.collect()))))
    }

    /// Starts the next game in `slots`, from `boards` if there is one for each. `seed` first gives
    /// them their games of `simulate`, and `own_seeds` gives some the game of `twenty48 --seed`.
    fn reset(
        &mut self,
        py: Python,
        slots: Vec<usize>,
        seed: Option<&str>,
        own_seeds: Vec<(usize, String)>,
        boards: Option<PyReadonlyArray3<u8>>,
        mut out: Arrays,
    ) -> PyResult<()> {
        let (size, stride) = (self.0.settings().rules.size(), self.0.slots() as u64);
        let boards = boards.map(|boards| {
            let boards = boards.as_slice()?.chunks(size.cells());
            boards.map(|board| boards::from_exponents(size, board)).collect::<PyResult<Vec<_>>>()
        });
        let (boards, out) = (boards.transpose()?.unwrap_or_default(), observation(&mut out)?);
        let mut series = Vec::new();
        if let Some(seed) = seed.map(read_seed).transpose()? {
            series.extend(
                slots.iter().map(|&slot| (slot, Series::numbered(seed, slot as u64, stride))),
            );
        }
        for (slot, seed) in own_seeds {
            series.push((slot, Series::starting_with(read_seed(&seed)?)));
        }
        py.detach(|| {
            series.into_iter().for_each(|(slot, series)| self.0.reseed(slot, series));
            let starts = slots.iter().enumerate().map(|(i, &slot)| (slot, boards.get(i).copied()));
            self.0.reset(starts, out);
        });
        Ok(())
    }

    fn step(
        &mut self,
        py: Python,
        actions: PyReadonlyArray1<i64>,
        mut rewards: PyReadwriteArray1<f64>,
        mut out: Arrays,
    ) -> PyResult<()> {
        let (actions, rewards) = (actions.as_slice()?, rewards.as_slice_mut()?);
        let out = observation(&mut out)?;
        self.run(py, |batch| batch.step(actions, rewards, out)).map_err(value_error)
    }

    fn reset_ended(&mut self, py: Python, mut out: Arrays) -> PyResult<()> {
        let out = observation(&mut out)?;
        self.run(py, |batch| batch.reset_ended(out));
        Ok(())
    }

    fn observe(&mut self, py: Python, mut out: Arrays) -> PyResult<()> {
        let out = observation(&mut out)?;
        self.run(py, |batch| batch.observe(out));
        Ok(())
    }

    fn ended<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<isize>> {
        PyArray1::from_iter(py, self.0.ended().iter().map(|&slot| slot as isize))
    }

    fn snapshot(&self, py: Python) -> PyResult<String> {
        py.detach(|| serde_json::to_string(&self.0.snapshot())).map_err(value_error)
    }

    fn restore(&mut self, py: Python, snapshot: &str, mut out: Arrays) -> PyResult<()> {
        let out = observation(&mut out)?;
        py.detach(|| {
            let snapshot = serde_json::from_str(snapshot).map_err(value_error)?;
            self.0.restore(snapshot, out).map_err(value_error)
        })
    }
}

impl Batch {
    fn run<T: Send>(&mut self, py: Python, work: impl FnOnce(&mut batch::Batch) -> T + Send) -> T {
        if self.0.slots() * self.0.settings().rules.size().cells() < CELLS_WORTH_DETACHING {
            work(&mut self.0)
        } else {
            py.detach(|| work(&mut self.0))
        }
    }
}
