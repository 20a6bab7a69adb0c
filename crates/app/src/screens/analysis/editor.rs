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

/// The board as one hex digit a cell. Only a 4x4 board with no tile past 32768 has such a code, and
/// not one whose rows of 32768 would be read back as the walls round a smaller board.
pub fn hex(board: &Board) -> Option<String> {
    let digits = board.cells().iter().map(|tile| char::from_digit(tile.exponent().into(), 16));
    let reads_back = |code: &String| code.parse() == Ok(*board);
    digits.collect::<Option<_>>().filter(|_| board.size() == Size::CLASSIC).filter(reads_back)
}
