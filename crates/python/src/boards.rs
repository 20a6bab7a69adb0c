//! Boards as arrays of exponents.

use crate::value_error;
use numpy::ndarray::ArrayView2;
use numpy::prelude::*;
use numpy::{PyArray2, PyReadonlyArray2, PyReadonlyArray3, PyReadwriteArray2, PyReadwriteArray4};
use pyo3::prelude::*;
use twenty48_lab::simulate::batch::{self, Afterstates};
use twenty48_rules::{Board, Size};

pub fn to_array<'py>(py: Python<'py>, board: &Board) -> Bound<'py, PyArray2<u8>> {
    let mut exponents = [0; Size::MAX_SIDE * Size::MAX_SIDE];
    for (exponent, tile) in exponents.iter_mut().zip(board.cells()) {
        *exponent = tile.exponent();
    }
    let shape = (board.size().rows(), board.size().columns());
    ArrayView2::from_shape(shape, &exponents).expect("every board fits").to_pyarray(py)
}

/// The size of the boards in an array whose last two axes are rows and columns.
pub fn size_of(shape: &[usize]) -> PyResult<Size> {
    let &[rows, columns] = shape.last_chunk().ok_or_else(|| value_error("a board has two axes"))?;
    Size::new(rows, columns).map_err(value_error)
}

pub fn from_exponents(size: Size, exponents: &[u8]) -> PyResult<Board> {
    Board::from_exponents(size, exponents).ok_or_else(|| {
        value_error(format!("a {size} board is {} exponents up to 30", size.cells()))
    })
}

pub fn from_array(board: &PyReadonlyArray2<u8>) -> PyResult<Board> {
    from_exponents(size_of(board.shape())?, board.as_slice()?)
}

#[pyfunction]
pub fn read_board<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyArray2<u8>>> {
    Ok(to_array(py, &text.parse().map_err(value_error)?))
}

#[pyfunction]
pub fn board_text(board: PyReadonlyArray2<u8>) -> PyResult<String> {
    Ok(format!("{:#}", from_array(&board)?))
}

#[pyfunction]
pub fn afterstates(
    py: Python,
    boards: PyReadonlyArray3<u8>,
    mut slid: PyReadwriteArray4<u8>,
    mut rewards: PyReadwriteArray2<f64>,
    mut legal: PyReadwriteArray2<bool>,
) -> PyResult<()> {
    // A copy, which no other thread can change once it has been checked.
    let (size, boards) = (size_of(boards.shape())?, boards.to_vec()?);
    let out = Afterstates {
        boards: slid.as_slice_mut()?,
        rewards: rewards.as_slice_mut()?,
        legal: legal.as_slice_mut()?,
    };
    py.detach(|| batch::afterstates(size, &boards, out)).map_err(value_error)
}
