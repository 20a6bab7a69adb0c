use crate::{Direction, Invalid, Place, Problem, Size, Spawn, Tile, slide_line};
use std::fmt;

/// One more than the most cells, so that `legal_mask` can read a full-width row from any row's
/// second cell.
const CAPACITY: usize = Size::MAX_SIDE * Size::MAX_SIDE + 1;

/// Tiles on a grid. Cells are numbered from 0 in reading order.
///
/// ```
/// use twenty48_rules::{Board, Direction};
///
/// let board: Board = "8 8 16 / 0 0 2".parse()?;
/// let (after, gained) = board.slide(Direction::Left).expect("the move changes the board");
/// assert_eq!(after.to_string(), "16 16 0 / 2 0 0");
/// assert_eq!(gained, 16);
/// # Ok::<(), twenty48_rules::Invalid>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: [Tile; CAPACITY],
}

/// Where one tile goes in a slide. Two that end in one cell merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    /// The cell it leaves.
    pub from: usize,
    /// The cell it reaches, which may be the same.
    pub to: usize,
}

impl Board {
    /// A board with no tiles.
    pub const fn empty(size: Size) -> Self {
        Self { size, cells: [Tile::EMPTY; CAPACITY] }
    }

    /// A board from one exponent a cell. `None` if the count is wrong or one is past the limit.
    ///
    /// ```
    /// use twenty48_rules::{Board, Size};
    ///
    /// let board = Board::from_exponents(Size::new(2, 2)?, &[0, 1, 2, 11]).unwrap();
    /// assert_eq!(board.to_string(), "0 2 / 4 2048");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_exponents(size: Size, exponents: &[u8]) -> Option<Self> {
        let mut board = Self::empty(size);
        for (cell, &exponent) in board.cells.iter_mut().zip(exponents) {
            *cell = Tile::from_exponent(exponent)?;
        }
        (exponents.len() == size.cells()).then_some(board)
    }

    /// A board from rows of tile values, top first, with 0 for an empty cell.
    ///
    /// ```
    /// use twenty48_rules::Board;
    ///
    /// let board = Board::from_values(&[[0, 2], [4, 2048]])?;
    /// assert_eq!(board.top().value(), 2048);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_values(rows: &[impl AsRef<[u64]>]) -> Result<Self, Invalid> {
        Self::from_rows(rows, |&value| Tile::from_value(value))
    }

    pub(crate) fn from_rows<T>(
        rows: &[impl AsRef<[T]>],
        read: impl Fn(&T) -> Result<Tile, Invalid>,
    ) -> Result<Self, Invalid> {
        let mut tiles = Vec::new();
        let columns = rows.first().map_or(0, |row| row.as_ref().len());
        for (row, number) in rows.iter().map(AsRef::as_ref).zip(1..) {
            for (cell, column) in row.iter().zip(1..) {
                let tile = read(cell);
                tiles.push(tile.map_err(|e| e.at(Place::Cell { row: number, column }))?);
            }
            if row.len() != columns {
                let cells = row.len();
                return Err(Problem::UnevenRow { row: number, cells, first: columns }.into());
            }
        }
        let mut board = Self::empty(Size::new(rows.len(), columns)?);
        board.cells_mut().copy_from_slice(&tiles);
        Ok(board)
    }

    /// The rows and columns.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> &[Tile] {
        &self.cells[..self.size.cells()]
    }

    /// Every cell, to set up a position.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [Tile] {
        &mut self.cells[..self.size.cells()]
    }

    /// The rows, top first.
    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.cells().chunks(self.size.columns())
    }

    /// The numbers of the empty cells, in order.
    #[inline]
    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        self.cells().iter().enumerate().filter(|(_, tile)| tile.is_empty()).map(|(cell, _)| cell)
    }

    #[inline]
    pub(crate) fn count_empty(&self) -> usize {
        self.cells().iter().filter(|tile| tile.is_empty()).count()
    }

    /// The largest tile.
    pub fn top(&self) -> Tile {
        self.cells().iter().copied().max().unwrap_or_default()
    }

    /// The sum of the tile values, which a slide never changes.
    pub fn sum(&self) -> u64 {
        self.cells().iter().map(|tile| tile.value()).sum()
    }

    /// The board after a slide, before any spawn, with the points gained. `None` if nothing moves.
    pub fn slide(&self, direction: Direction) -> Option<(Self, u64)> {
        let (after, gained) = self.slide_reporting(direction, |_| {});
        (after.cells() != self.cells()).then_some((after, gained))
    }

    /// Where each tile goes in a slide, for animation.
    ///
    /// ```
    /// use twenty48_rules::{Board, Direction, Travel};
    ///
    /// let board: Board = "2 0 2 / 0 0 0".parse()?;
    /// let merge = [Travel { from: 0, to: 0 }, Travel { from: 2, to: 0 }];
    /// assert_eq!(board.travels(Direction::Left), merge);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn travels(&self, direction: Direction) -> Vec<Travel> {
        let mut travels = Vec::new();
        self.slide_reporting(direction, |travel| travels.push(travel));
        travels
    }

    /// Whether a slide changes the board.
    pub fn can_slide(&self, direction: Direction) -> bool {
        self.legal_mask()[direction as usize]
    }

    /// The directions that change the board, in the order of [`Direction::ALL`].
    ///
    /// ```
    /// use twenty48_rules::{Board, Direction};
    ///
    /// let board: Board = "2 4 / 0 0".parse()?;
    /// assert!(board.legal().eq([Direction::Down]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal(&self) -> impl Iterator<Item = Direction> + use<> {
        let legal = self.legal_mask();
        Direction::ALL.into_iter().filter(move |&direction| legal[direction as usize])
    }

    /// Whether each of [`Direction::ALL`] changes the board.
    pub fn legal_mask(&self) -> [bool; 4] {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let [up, down] = self.can_move_between(columns, rows - 1, columns);
        let [left, right] = self.can_move_between(1, rows, columns - 1);
        [up, down, left, right]
    }

    /// Pairs each cell of the first `rows` and `columns` with the cell `step` after it. Says whether
    /// in any pair the second tile can move to the first cell, and whether the reverse can happen.
    #[inline]
    fn can_move_between(&self, step: usize, rows: usize, columns: usize) -> [bool; 2] {
        // Rows are read at full width, so that each takes a few SIMD instructions and no branch.
        let mut by_column = [0_u8; Size::MAX_SIDE];
        for start in (0..rows).map(|row| row * self.size.columns()) {
            let [firsts, seconds] =
                [start, start + step].map(|at| &self.cells[at..][..Size::MAX_SIDE]);
            for (moves, (first, second)) in by_column.iter_mut().zip(firsts.iter().zip(seconds)) {
                let merges = first.merges_with(*second);
                let back = merges | first.is_empty() & !second.is_empty();
                let forward = merges | second.is_empty() & !first.is_empty();
                *moves |= u8::from(back) | u8::from(forward) << 1;
            }
        }
        let moves = by_column[..columns].iter().fold(0, |all, moves| all | moves);
        [moves & 1 != 0, moves & 2 != 0]
    }

    /// Whether no direction changes the board.
    pub fn is_stuck(&self) -> bool {
        // A board that has both a tile and an empty cell can always move.
        let empty = self.count_empty();
        empty == self.size.cells() || empty == 0 && self.legal_mask() == [false; 4]
    }

    /// The board with a new tile. `None` if its cell is taken or off the board.
    #[inline]
    pub fn with_spawn(mut self, spawn: Spawn) -> Option<Self> {
        *self.cells_mut().get_mut(spawn.cell()).filter(|cell| cell.is_empty())? = spawn.tile();
        Some(self)
    }

    #[inline]
    fn slide_reporting(&self, direction: Direction, mut report: impl FnMut(Travel)) -> (Self, u64) {
        let lines = Lines::of(self.size, direction);
        let mut after = *self;
        let mut gained = 0;
        let mut buffer = [Tile::EMPTY; Size::MAX_SIDE];
        let tiles = &mut buffer[..lines.length];
        for line in 0..lines.count {
            for (place, tile) in tiles.iter_mut().enumerate() {
                *tile = self.cells[lines.cell(line, place)];
            }
            gained += slide_line(tiles, |from, to| {
                report(Travel { from: lines.cell(line, from), to: lines.cell(line, to) });
            });
            for (place, tile) in tiles.iter().enumerate() {
                after.cells[lines.cell(line, place)] = *tile;
            }
        }
        (after, gained)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// The board's rows or columns, each numbered from the edge that its tiles slide towards.
struct Lines {
    count: usize,
    length: usize,
    first: isize,
    line_step: isize,
    place_step: isize,
}

impl Lines {
    #[inline]
    fn of(size: Size, direction: Direction) -> Self {
        let (rows, columns) = (size.rows(), size.columns());
        let (width, cells) = (columns as isize, size.cells() as isize);
        let (count, length, first, line_step, place_step) = match direction {
            Direction::Up => (columns, rows, 0, 1, width),
            Direction::Down => (columns, rows, cells - width, 1, -width),
            Direction::Left => (rows, columns, 0, width, 1),
            Direction::Right => (rows, columns, width - 1, width, -1),
        };
        Self { count, length, first, line_step, place_step }
    }

    /// The cast to `u8` loses nothing, and lets the compiler drop the bounds checks on `cells`.
    #[inline]
    fn cell(&self, line: usize, place: usize) -> usize {
        let cell = self.first + line as isize * self.line_step + place as isize * self.place_step;
        usize::from(cell as u8)
    }
}
