//! Reflections and rotations of a board.

use twenty48_rules::{Board, Direction, Size};

/// `size` with no more rows than columns. One network or solution serves both ways round.
pub fn landscape(size: Size) -> Size {
    Size::new(size.rows().min(size.columns()), size.rows().max(size.columns()))
        .expect("the sides are those of a size")
}

/// `board` mirrored in its main diagonal.
pub fn transposed(board: &Board) -> Board {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let mut mirrored = Board::empty(Size::new(columns, rows).expect("the sides are a board's"));
    for (cell, &tile) in board.cells().iter().enumerate() {
        mirrored.cells_mut()[cell % columns * rows + cell / columns] = tile;
    }
    mirrored
}

/// What each of `Direction::ALL` becomes on a transposed board.
pub(crate) const TRANSPOSED: [Direction; 4] =
    [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

/// Where one of the eight reflections and rotations takes a cell, as its row and column. An oblong
/// has only four, and repeats them.
pub fn image(size: Size, symmetry: usize, cell: usize) -> (usize, usize) {
    let (rows, columns) = (size.rows(), size.columns());
    let (row, column) = (cell / columns, cell % columns);
    let row = if symmetry & 2 == 0 { row } else { rows - 1 - row };
    let column = if symmetry & 1 == 0 { column } else { columns - 1 - column };
    if symmetry & 4 != 0 && rows == columns { (column, row) } else { (row, column) }
}

/// What `direction` becomes under the same symmetry as in [`image`].
pub fn image_of_direction(size: Size, symmetry: usize, direction: Direction) -> Direction {
    let mirrored = match direction {
        Direction::Up if symmetry & 2 != 0 => Direction::Down,
        Direction::Down if symmetry & 2 != 0 => Direction::Up,
        Direction::Left if symmetry & 1 != 0 => Direction::Right,
        Direction::Right if symmetry & 1 != 0 => Direction::Left,
        _ => direction,
    };
    let is_transposed = symmetry & 4 != 0 && size.rows() == size.columns();
    if is_transposed { TRANSPOSED[mirrored as usize] } else { mirrored }
}
