//! A board of up to nine cells as a 32-bit key, with lookup tables for its slides and spawns.
//!
//! A *packed* board has four bits a cell, with the first cell lowest. Its *images* are its
//! reflections and rotations; an oblong board lists each of its four twice. Its key is the least
//! packed image without the first cell, which follows from the other cells and the tiles' sum.

use super::simd::{Images, Portable, Simd};
use std::array::from_fn;
use twenty48_ai::symmetry;
use twenty48_rules::{Board, Seed, Size, Tile, slide_line};

pub type Key = u32;

/// Boards are divided among this many shards by their tiles of 8 or more. A spawn never changes a
/// board's shard, so a thread can work through one shard in its own cache, with no locks.
pub const SHARDS: usize = 16;

/// For a slide, a board's lines are split into this many chunks of up to 16 bits.
const CHUNKS: usize = 3;
/// A packed board takes fewer bits than this.
const SUM_SHIFT: u32 = 40;

pub struct Grid {
    size: Size,
    /// For each byte of a key: its two cells packed by columns, and their sum from `SUM_SHIFT` up.
    columns_and_sums: [[u64; 256]; 4],
    /// For each byte of a packed board, the images of its two cells.
    images: Box<[[Images; 256]; 5]>,
    /// For each cell, the images of a 2 there and of a 4.
    new_tiles: [[Images; 2]; 9],
    /// The columns, then the rows. On a square one serves for both, since that only transposes
    /// the result.
    axes: Vec<Axis>,
}

/// A board packed by rows, and by columns.
#[derive(Clone, Copy)]
pub struct Packed {
    rows: u64,
    columns: u64,
}

/// The tables for sliding the columns, or the rows.
struct Axis {
    chunk_bits: u32,
    /// For each chunk and each value of it, what it adds to the slides both ways.
    chunks: [Vec<SlidChunk>; CHUNKS],
}

#[derive(Default)]
struct SlidChunk {
    images: [Images; 2],
    effects: [u32; 2],
}

/// What a slide does. From the lowest bit: 16 bits of points, 4 that count the chunks that changed,
/// and 12 of a hash of the large tiles. Each is a sum over the chunks.
#[derive(Clone, Copy, Default)]
pub struct Effect(u32);

impl Effect {
    #[inline(always)]
    pub fn points(self) -> u32 {
        self.0 & 0xffff
    }

    /// The afterstate's shard, or `SHARDS` if the slide is illegal.
    #[inline(always)]
    pub fn shard(self) -> usize {
        std::hint::select_unpredictable(self.0 & 0xf_0000 != 0, self.0 as usize >> 28, SHARDS)
    }
}

impl Packed {
    /// The exponent of the largest tile.
    pub fn top(self) -> u8 {
        (0..9).map(|cell| (self.rows >> (4 * cell)) as u8 & 15).fold(0, u8::max)
    }
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let (rows, columns) = (size.rows(), size.columns());
        let by_columns = |cell| cell % columns * rows + cell / columns;
        let column_and_sum = |cell, exponent: usize| {
            (exponent as u64) << (4 * by_columns(cell)) | (1 << exponent & !1) << SUM_SHIFT
        };
        let images_of_byte = |cell, byte| {
            Portable.xor(images_of(size, cell, byte & 15), &images_of(size, cell + 1, byte >> 4))
        };
        let mut cells = Vec::from_iter(0..size.cells());
        let across = Axis::new(size, &cells, columns);
        cells.sort_by_key(|&cell| by_columns(cell));
        let down = (rows != columns).then(|| Axis::new(size, &cells, rows));
        Self {
            size,
            columns_and_sums: [1, 3, 5, 7].map(|cell| {
                from_fn(|byte| {
                    column_and_sum(cell, byte & 15) + column_and_sum(cell + 1, byte >> 4)
                })
            }),
            images: Box::new(
                [0, 2, 4, 6, 8].map(|cell| from_fn(|byte| images_of_byte(cell, byte))),
            ),
            new_tiles: from_fn(|cell| [1, 2].map(|exponent| images_of(size, cell, exponent))),
            axes: down.into_iter().chain([across]).collect(),
        }
    }

    /// The key and the shard of a board whose tiles are below 65536.
    pub fn key_and_shard(&self, board: &Board) -> (Key, usize) {
        let images = self.images(Portable, self.pack(board));
        let cells = board.cells().iter().enumerate();
        let hashes = cells.map(|(cell, tile)| shard_hash(self.size, cell, tile.exponent().into()));
        (Portable.minima([images; 4])[0], hashes.fold(0, u32::wrapping_add) as usize >> 28)
    }

    pub fn pack(&self, board: &Board) -> Packed {
        let others = board.cells()[1..].iter().rev();
        let key = others.fold(0, |key, tile| key << 4 | Key::from(tile.exponent()));
        self.unpack(key, board.sum() as u32)
    }

    /// The board that has this key and this sum of tiles.
    #[inline(always)]
    pub fn unpack(&self, key: Key, sum: u32) -> Packed {
        let mut all = 0;
        for (table, byte) in self.columns_and_sums.iter().zip(key.to_le_bytes()) {
            all += table[usize::from(byte)];
        }
        let first = u64::from((sum - (all >> SUM_SHIFT) as u32).trailing_zeros() % 16);
        Packed { rows: u64::from(key) << 4 | first, columns: all & ((1 << SUM_SHIFT) - 1) | first }
    }

    /// The key after each of `Direction::ALL`, and that slide's effect.
    #[inline(always)]
    pub fn slides(&self, simd: impl Simd, board: Packed) -> ([Key; 4], [Effect; 4]) {
        let (columns, rows) = (&self.axes[0], &self.axes[self.axes.len() - 1]);
        let ([up, down], [a, b]) = columns.slides(simd, board.columns);
        let ([left, right], [c, d]) = rows.slides(simd, board.rows);
        (simd.minima([up, down, left, right]), [a, b, c, d])
    }

    /// Calls `each` for every empty cell, with the keys after a 2 and after a 4 there, and the
    /// number of empty cells.
    #[inline(always)]
    pub fn spawns(&self, simd: impl Simd, board: Packed, mut each: impl FnMut([Key; 2], u32)) {
        let images = self.images(simd, board);
        let filled = board.rows | board.rows >> 1 | board.rows >> 2 | board.rows >> 3;
        let mut empty = !filled & 0x1_1111_1111 >> (36 - 4 * self.size.cells());
        let count = empty.count_ones();
        while empty != 0 {
            let [two, four] = &self.new_tiles[empty.trailing_zeros() as usize / 4];
            let (two, four) = (simd.xor(images, two), simd.xor(images, four));
            let [two, four, ..] = simd.minima([two, four, two, four]);
            each([two, four], count);
            empty &= empty - 1;
        }
    }

    #[inline(always)]
    fn images<S: Simd>(&self, simd: S, board: Packed) -> S::Vector {
        let mut images = simd.load(&Images::default());
        for (table, byte) in self.images.iter().zip(board.rows.to_le_bytes()) {
            images = simd.xor(images, &table[usize::from(byte)]);
        }
        images
    }
}

impl Axis {
    /// `cells` lists the board's cells line after line, with `length` in each.
    fn new(size: Size, cells: &[usize], length: usize) -> Self {
        let chunk_cells = length * (cells.len() / length).div_ceil(CHUNKS);
        let chunk = |number| cells.chunks(chunk_cells).nth(number).unwrap_or_default();
        let chunks = from_fn(|number| slide_every_chunk(size, chunk(number), length));
        Self { chunk_bits: 4 * chunk_cells as u32, chunks }
    }

    /// The slides towards the start of each line, and towards its end.
    #[inline(always)]
    fn slides<S: Simd>(&self, simd: S, mut lines: u64) -> ([S::Vector; 2], [Effect; 2]) {
        let (mut images, mut effects) = ([simd.load(&Images::default()); 2], [Effect(0); 2]);
        for table in &self.chunks {
            let chunk = &table[(lines & ((1 << self.chunk_bits) - 1)) as usize];
            for way in 0..2 {
                images[way] = simd.xor(images[way], &chunk.images[way]);
                effects[way].0 = effects[way].0.wrapping_add(chunk.effects[way]);
            }
            lines >>= self.chunk_bits;
        }
        (images, effects)
    }
}

/// The table for the chunk that has these cells, in lines of `length`.
fn slide_every_chunk(size: Size, cells: &[usize], length: usize) -> Vec<SlidChunk> {
    let terms =
        |&cell: &usize| from_fn(|it| (images_of(size, cell, it), shard_hash(size, cell, it)));
    let terms: Vec<[(Images, u32); 16]> = cells.iter().map(terms).collect();
    let slide = |packed: usize| {
        let tile = |place| Tile::from_exponent((packed >> (4 * place)) as u8 & 15);
        let before: [Tile; 4] = from_fn(|place| tile(place).unwrap_or_default());
        let mut slid = SlidChunk::default();
        for (way, (images, effect)) in slid.images.iter_mut().zip(&mut slid.effects).enumerate() {
            let mut after = before;
            for line in after[..cells.len()].chunks_mut(length) {
                let face = |line: &mut [Tile]| (way == 1).then(|| line.reverse());
                face(line);
                *effect += slide_line(line, |_, _| {}) as u32;
                face(line);
            }
            *effect |= u32::from(after != before) << 16;
            // The sum of a solved board is below 65536, so an entry that overflows is never read.
            for (terms, tile) in terms.iter().zip(after) {
                let (term, hash) = &terms[usize::from(tile.exponent() % 16)];
                (*images, *effect) = (Portable.xor(*images, term), effect.wrapping_add(*hash));
            }
        }
        slid
    };
    (0..1 << (4 * cells.len())).map(slide).collect()
}

/// Where `symmetry` takes `cell`. A cell past the board's last stands for one that is always empty.
fn image(size: Size, symmetry: usize, cell: usize) -> usize {
    let (row, column) = symmetry::image(size, symmetry, cell % size.cells());
    row * size.columns() + column
}

/// The images of a board that has only this tile.
fn images_of(size: Size, cell: usize, exponent: usize) -> Images {
    from_fn(|symmetry| ((exponent as u64) << (4 * image(size, symmetry, cell)) >> 4) as Key)
}

/// A tile's term in the sum that picks its board's shard, in the top 12 bits. It is the same in
/// every image of the board, and 0 for a tile that can spawn.
fn shard_hash(size: Size, cell: usize, exponent: usize) -> u32 {
    let least_image = (0..8).map(|symmetry| image(size, symmetry, cell)).fold(cell, usize::min);
    let hash = Seed::from_bits(least_image as u64).draw(exponent as u32);
    if exponent > Tile::FOUR.exponent().into() { hash << 20 } else { 0 }
}
