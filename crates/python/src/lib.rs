//! `twenty48._native`, which converts between Python and the game's crates. It is private to the
//! package in `python/`, which checks arguments, allocates arrays and holds the documentation.
#![cfg(feature = "extension")]

mod batch;
mod boards;
mod game;
mod interruptible;
mod rules;
mod teacher;
mod totals;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        boards::{afterstates, board_text, read_board},
        game::Game,
        rules::Rules,
        teacher::hint,
        totals::Totals,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}
