//! Numbers the boards of each layer of a formation, with no gaps.
//!
//! The free cells are split into two halves. The fillings of a half fall into *classes*, by their sum
//! and by whether a cell is empty. A class from each half makes a *block* of boards, and a layer is
//! a row of blocks. Those with an empty cell come first, as only they can follow a slide.

use super::formation::Formation;
use crate::grid::Packed;

/// The boards of one formation, in order.
pub struct Index {
    halves: [Half; 2],
    /// Where the block of two classes starts in its layer.
    starts: Vec<u32>,
    layers: Vec<Layer>,
}

#[derive(Clone, Default)]
struct Layer {
    blocks: Vec<[usize; 2]>,
    with_room: usize,
    len: usize,
}

struct Half {
    /// A filling's key is its cells side by side. These move each run of cells there: a shift to the
    /// right, and a mask.
    runs: [(u32, u32); RUNS],
    /// By key: the filling's class, and its place in that class.
    places: Vec<[u16; 2]>,
    /// Each class's fillings, as they lie on the board. The class is the sum, plus 1 if no cell is empty.
    classes: Vec<Vec<u64>>,
}

/// Five cells in reading order lie in at most this many runs.
const RUNS: usize = 5;

impl Half {
    fn new(cells: &[u32], goal: u8) -> Self {
        let mut runs = [(0, 0); RUNS];
        let mut run = 0;
        for (place, &cell) in (0..).step_by(4).zip(cells) {
            run += usize::from(place > 0 && cell - place != runs[run].0);
            runs[run] = (cell - place, runs[run].1 | 15 << place);
        }
        let mut places = vec![[0; 2]; 1 << (4 * cells.len())];
        let mut classes = vec![Vec::new(); (cells.len() << (goal - 1)) + 2];
        for number in 0..usize::from(goal).pow(cells.len() as u32) {
            let (mut key, mut filling, mut sum, mut is_full) = (0, 0, 0, true);
            for (place, &cell) in cells.iter().enumerate() {
                let exponent = number / usize::from(goal).pow(place as u32) % usize::from(goal);
                key |= exponent << (4 * place);
                filling |= (exponent as u64) << cell;
                sum += (1 << exponent) & !1;
                is_full &= exponent > 0;
            }
            let class = sum + usize::from(is_full);
            places[key] = [class as u16, classes[class].len() as u16];
            classes[class].push(filling);
        }
        Self { runs, places, classes }
    }

    #[inline]
    fn find(&self, board: Packed) -> [usize; 2] {
        let key = self.runs.iter().map(|&(shift, mask)| (board.0 >> shift) as u32 & mask);
        self.places[key.sum::<u32>() as usize].map(usize::from)
    }
}

impl Index {
    /// This takes a few milliseconds.
    pub fn new(formation: &Formation) -> Self {
        let cells: Vec<_> = formation.free_cells().collect();
        let halves: [_; 2] = cells.split_at(cells.len() / 2).into();
        let halves = halves.map(|cells| Half::new(cells, formation.goal().exponent()));
        let [firsts, seconds] = halves.each_ref().map(|half| &half.classes);
        let mut starts = vec![0; firsts.len() * seconds.len()];
        let mut layers = vec![Layer::default(); formation.layers()];
        for has_room in [true, false] {
            for first in 0..firsts.len() {
                for second in (0..seconds.len()).filter(|it| (first & it & 1 == 0) == has_room) {
                    let len = firsts[first].len() * seconds[second].len();
                    if let Some(layer) = layers.get_mut(first / 2 + second / 2).filter(|_| len > 0)
                    {
                        starts[first * seconds.len() + second] = layer.len as u32;
                        layer.blocks.push([first, second]);
                        layer.len += len;
                        layer.with_room += if has_room { len } else { 0 };
                    }
                }
            }
        }
        Self { halves, starts, layers }
    }

    /// The number of `board` in its layer.
    #[inline]
    pub fn of(&self, board: Packed) -> usize {
        let [[first, row], [second, column]] = self.halves.each_ref().map(|half| half.find(board));
        let seconds = &self.halves[1].classes;
        self.starts[first * seconds.len() + second] as usize + row * seconds[second].len() + column
    }

    /// How many boards a layer has.
    pub fn boards(&self, layer: usize) -> usize {
        self.layers[layer].len
    }

    /// How many of them have an empty cell.
    pub fn boards_with_room(&self, layer: usize) -> usize {
        self.layers[layer].with_room
    }

    /// A layer's boards in order, a block at a time: how many each has, and the boards.
    pub fn blocks<'a>(
        &'a self,
        formation: &'a Formation,
        layer: usize,
    ) -> impl Iterator<Item = (usize, impl Iterator<Item = Packed> + Send)> {
        self.layers[layer].blocks.iter().map(move |&[first, second]| {
            let (rows, columns) = (&self.halves[0].classes[first], &self.halves[1].classes[second]);
            let row = move |row| columns.iter().map(move |column| formation.holding(row | column));
            (rows.len() * columns.len(), rows.iter().flat_map(row))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use twenty48_rules::Tile;

    #[test]
    fn every_board_has_its_own_number_and_those_with_room_come_first() {
        let formation = Formation::new("xxox-xaoo-oxoo-xxox", Tile::from_exponent(4).unwrap());
        let formation = formation.unwrap();
        let (index, mut count) = (Index::new(&formation), 0);
        for layer in 0..formation.layers() {
            let boards = index.blocks(&formation, layer).flat_map(|(_, boards)| boards);
            for (number, board) in boards.enumerate() {
                assert_eq!(index.of(board), number);
                let has_room = formation.spawns(board).len() > 0;
                assert_eq!(has_room, number < index.boards_with_room(layer));
                count += 1;
            }
        }
        assert_eq!(count, 4_usize.pow(7));
    }
}
