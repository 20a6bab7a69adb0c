//! A board of up to nine cells in a word, four bits a cell, with tables for its slides and
//! symmetries.

use twenty48_ai::symmetry;
use twenty48_rules::{Board, Direction, Size, Tile, slide_line};

/// A board's eight reflections and rotations. An oblong has four, and lists each twice.
type Images = [u64; 8];

pub struct Grid {
    cells: usize,
    images: Shuffle<8>,
    /// For each cell, the images of a 2 there.
    twos: Vec<Images>,
    /// Lays the board out in lines, once for each direction.
    lines: Shuffle<4>,
    /// For the columns and for the rows. Opposite directions give mirror images, and so share
    /// tables, as do all four on a square.
    slides: Vec<Slide>,
}

/// The slide of a board that is laid out in lines.
struct Slide {
    line_bits: usize,
    /// Each line after the slide, and the points gained.
    results: Vec<(u16, u32)>,
    /// From the layout in lines straight to the images.
    images: Shuffle<8>,
}

/// Moves cells to `N` arrangements at once, a byte of the board at a time.
struct Shuffle<const N: usize>(Box<[[[u64; N]; 256]; 5]>);

impl<const N: usize> Shuffle<N> {
    /// `target(arrangement, cell)` says where a cell goes.
    fn new(cells: usize, target: impl Fn(usize, usize) -> usize) -> Self {
        let moved = |arrangement, cell: usize, exponent: usize| {
            if cell < cells { (exponent as u64) << (4 * target(arrangement, cell)) } else { 0 }
        };
        let table = |first: usize| {
            std::array::from_fn(|byte| {
                std::array::from_fn(|n| moved(n, first, byte & 15) | moved(n, first + 1, byte >> 4))
            })
        };
        Self([0, 2, 4, 6, 8].into_iter().map(table).collect::<Box<[_]>>().try_into().expect("five"))
    }

    #[inline]
    fn apply(&self, board: u64) -> [u64; N] {
        let mut all = [0; N];
        for (table, byte) in self.0.iter().zip(board.to_le_bytes()) {
            all.iter_mut().zip(&table[usize::from(byte)]).for_each(|(all, moved)| *all |= moved);
        }
        all
    }
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let cells = size.cells();
        let images = Shuffle::new(cells, |symmetry, cell| image(size, symmetry, cell));
        let slide = |direction| {
            let is_row = matches!(direction, Direction::Left | Direction::Right);
            let length = if is_row { size.columns() } else { size.rows() };
            let cell_at =
                |place| (0..cells).find(|&cell| line_place(size, direction, cell) == place);
            Slide {
                line_bits: 4 * length,
                results: (0..1 << (4 * length)).map(|line| slide_packed(line, length)).collect(),
                images: Shuffle::new(cells, |symmetry, place| {
                    image(size, symmetry, cell_at(place).expect("every place has a cell"))
                }),
            }
        };
        Self {
            cells,
            twos: (0..cells).map(|cell| images.apply(1 << (4 * cell))).collect(),
            images,
            lines: Shuffle::new(cells, |way, cell| line_place(size, Direction::ALL[way], cell)),
            slides: match size.rows() == size.columns() {
                true => vec![slide(Direction::Left)],
                false => vec![slide(Direction::Up), slide(Direction::Left)],
            },
        }
    }

    /// The word that stands for `board` and its images. `None` if a tile is too large for it.
    pub fn key(&self, board: &Board) -> Option<u64> {
        let word = board.cells().iter().rev().try_fold(0, |word, tile| {
            (tile.exponent() < 16).then_some(word << 4 | u64::from(tile.exponent()))
        });
        Some(least(self.images.apply(word?)))
    }

    #[inline]
    pub fn top(&self, board: u64) -> u8 {
        (0..9).map(|cell| (board >> (4 * cell)) as u8 & 15).fold(0, u8::max)
    }

    /// Calls `each` with the key and the points of every legal slide.
    #[inline]
    pub fn slides(&self, board: u64, mut each: impl FnMut(u64, u32)) {
        let (vertical, horizontal) = (&self.slides[0], &self.slides[self.slides.len() - 1]);
        let slides = [vertical, vertical, horizontal, horizontal];
        for (slide, lines) in slides.into_iter().zip(self.lines.apply(board)) {
            let (mut after, mut gained, mut shift) = (0, 0, 0);
            while shift < 4 * self.cells {
                let line = (lines >> shift) as usize & (slide.results.len() - 1);
                after |= u64::from(slide.results[line].0) << shift;
                gained += slide.results[line].1;
                shift += slide.line_bits;
            }
            if after != lines {
                each(least(slide.images.apply(after)), gained);
            }
        }
    }

    /// Calls `each` for every empty cell, with the keys after a 2 and after a 4 there.
    #[inline]
    pub fn spawns(&self, board: u64, mut each: impl FnMut([u64; 2])) {
        let images = self.images.apply(board);
        let filled = board | board >> 1 | board >> 2 | board >> 3;
        let mut empty = !filled & 0x1_1111_1111 >> (36 - 4 * self.cells);
        while empty != 0 {
            let two = &self.twos[empty.trailing_zeros() as usize / 4];
            let with = |shift: u32| least(std::array::from_fn(|n| images[n] | two[n] << shift));
            each([with(0), with(1)]);
            empty &= empty - 1;
        }
    }
}

#[inline]
fn least(images: Images) -> u64 {
    // Positive floats order as their bits do, and every processor takes two of their minimums at once.
    const ONE: u64 = 1.0_f64.to_bits();
    let min = |a: f64, b: f64| if a < b { a } else { b };
    let float = |n: usize| f64::from_bits(images[n] | ONE);
    let half = |n: usize| min(min(float(n), float(n + 2)), min(float(n + 4), float(n + 6)));
    min(half(0), half(1)).to_bits() ^ ONE
}

fn image(size: Size, symmetry: usize, cell: usize) -> usize {
    let (row, column) = symmetry::image(size, symmetry, cell);
    row * size.columns() + column
}

/// Where a cell goes when the board is laid out line after line, each sliding towards its start.
fn line_place(size: Size, direction: Direction, cell: usize) -> usize {
    let (rows, columns) = (size.rows(), size.columns());
    let (y, x) = (cell / columns, cell % columns);
    match direction {
        Direction::Up => x * rows + y,
        Direction::Down => x * rows + (rows - 1 - y),
        Direction::Left => y * columns + x,
        Direction::Right => y * columns + (columns - 1 - x),
    }
}

/// No solved game makes a 65536, so entries that would overflow four bits are never read.
fn slide_packed(line: usize, length: usize) -> (u16, u32) {
    let tile = |place: usize| Tile::from_exponent((line >> (4 * place)) as u8 & 15);
    let mut tiles: Vec<Tile> = (0..length).filter_map(tile).collect();
    let gained = slide_line(&mut tiles, |_, _| {});
    (tiles.iter().rev().fold(0, |word, tile| word << 4 | u16::from(tile.exponent())), gained as u32)
}
