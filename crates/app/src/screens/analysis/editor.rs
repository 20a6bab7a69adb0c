//! Setting tiles by hand.

use twenty48_rules::{Board, Direction, Size, Tile};

#[derive(Default)]
pub struct Editor {
    pub cursor: usize,
    /// The digits typed in this cell so far.
    typed: String,
}

impl Editor {
    pub fn at(cursor: usize) -> Self {
        Self { cursor, typed: String::new() }
    }

    /// The cursor stops at the edges.
    pub fn step(&mut self, direction: Direction, size: Size) {
        let (row, column) = (self.cursor / size.columns(), self.cursor % size.columns());
        let (row, column) = match direction {
            Direction::Up => (row.saturating_sub(1), column),
            Direction::Down => ((row + 1).min(size.rows() - 1), column),
            Direction::Left => (row, column.saturating_sub(1)),
            Direction::Right => (row, (column + 1).min(size.columns() - 1)),
        };
        *self = Self::at(row * size.columns() + column);
    }

    /// The smallest tile that begins with the digits typed: 1 gives 16, and then 0 gives 1024. A
    /// digit that continues no tile starts again.
    pub fn type_digit(&mut self, digit: u8) -> Tile {
        let digit = digit.to_string();
        let beginning_with = |start: &str| {
            (0..).map_while(Tile::from_exponent).find(|tile| tile.to_string().starts_with(start))
        };
        self.typed += &digit;
        beginning_with(&self.typed).unwrap_or_else(|| {
            self.typed = digit;
            beginning_with(&self.typed).unwrap_or(Tile::EMPTY)
        })
    }

    /// The tile at the cursor, doubled or halved.
    pub fn stepped(&mut self, board: &Board, by: i8) -> Tile {
        self.typed.clear();
        let tile = board.cells()[self.cursor];
        Tile::from_exponent(tile.exponent().saturating_add_signed(by)).unwrap_or(tile)
    }
}

/// The tiles keep their places from the top left, and those that no longer fit are dropped.
pub fn resized(board: &Board, size: Size) -> Board {
    let mut resized = Board::empty(size);
    for (row, old) in resized.cells_mut().chunks_mut(size.columns()).zip(board.rows()) {
        row.iter_mut().zip(old).for_each(|(cell, tile)| *cell = *tile);
    }
    resized
}

/// The board turned a quarter clockwise.
pub fn turned(board: &Board) -> Board {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let mut turned = Board::empty(Size::new(columns, rows).expect("both sides are in range"));
    for (cell, &tile) in board.cells().iter().enumerate() {
        turned.cells_mut()[cell % columns * rows + rows - 1 - cell / columns] = tile;
    }
    turned
}

/// The board with its left and right swapped.
pub fn mirrored(board: &Board) -> Board {
    let mut mirrored = *board;
    mirrored.cells_mut().chunks_mut(board.size().columns()).for_each(<[Tile]>::reverse);
    mirrored
}

/// The board as one digit a cell, if that reads back as the same board. Only a few sizes have a code.
pub fn hex(board: &Board) -> Option<String> {
    let digits = board.cells().iter().map(|tile| char::from_digit(tile.exponent().into(), 36));
    digits.collect::<Option<String>>().filter(|code| code.parse() == Ok(*board))
}
