//! Numbers the fillings of the free cells that are worth solving, within each layer.
//!
//! The free cells are the goal cell and two halves. The fillings of a half fall into *classes* by
//! their `Tiles`. A goal cell's tile and a class from each half make a *group*, and a layer is a row
//! of groups. Number 0 stands for every filling that is left out.

use std::collections::BTreeMap;
use twenty48_ai::endgame::block::GOAL_CELL;

/// Tiles from this exponent up are *large*: 64.
const LARGE: u8 = 6;
/// Good play keeps the sum of the other tiles within these: with no pair of large tiles, and with one.
const MOST_SMALL: [u16; 2] = [96, 64];
/// It has no tile above this exponent in the far row.
const MOST_IN_FAR_ROW: u8 = 7;
const HALVES: [[u32; 5]; 2] = [[3, 7, 8, 9, 10], [11, 12, 13, 14, 15]];

/// How many there are of each large tile, and the sum of the small ones.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tiles {
    large: [u8; 4],
    small: u16,
}

impl Tiles {
    fn with(mut self, exponent: u8) -> Self {
        match exponent.checked_sub(LARGE) {
            Some(size) => self.large[usize::from(size)] += 1,
            None => self.small += (1 << exponent) & !1,
        }
        self
    }

    fn and(self, other: Self) -> Self {
        let large = std::array::from_fn(|size| self.large[size] + other.large[size]);
        Self { large, small: self.small + other.small }
    }

    fn layer(self) -> usize {
        let large = self.large.iter().zip(LARGE..).map(|(&count, it)| usize::from(count) << it);
        (usize::from(self.small) + large.sum::<usize>()) / 2
    }

    fn are_tidy(self) -> bool {
        let pairs: u8 = self.large.iter().map(|count| count.saturating_sub(1)).sum();
        MOST_SMALL.get(usize::from(pairs)).is_some_and(|&most| self.small <= most)
    }

    /// Whether no tile of 128 or more is larger than `exponent`, which is in the goal cell.
    fn are_led_by(self, exponent: u8) -> bool {
        self.large.iter().zip(LARGE..).all(|(&count, it)| count == 0 || it <= exponent.max(LARGE))
    }
}

struct Half {
    /// By its five cells side by side: a filling's class, and its place in that class.
    places: Vec<[u16; 2]>,
    /// Each class's fillings, as they lie on the board. Class 0 is for those that are left out.
    classes: Vec<(Tiles, Vec<u64>)>,
}

impl Half {
    fn new(cells: [u32; 5], goal: u8) -> Self {
        let mut sorted = BTreeMap::<Tiles, Vec<(usize, u64)>>::new();
        for key in 0..1 << 20 {
            let tiles = (0..5).map(|place| (cells[place], (key >> (4 * place)) as u8 & 15));
            if tiles.clone().all(|(cell, it)| it < goal && (cell < 12 || it <= MOST_IN_FAR_ROW)) {
                let class = tiles.clone().fold(Tiles::default(), |class, (_, it)| class.with(it));
                let filling = tiles.map(|(cell, it)| u64::from(it) << (4 * cell)).sum();
                sorted.entry(class).or_default().push((key, filling));
            }
        }
        let mut half = Self { places: vec![[0; 2]; 1 << 20], classes: vec![Default::default()] };
        for (class, fillings) in sorted.into_iter().filter(|(class, _)| class.are_tidy()) {
            for (place, &(key, _)) in (0..).zip(&fillings) {
                half.places[key] = [half.classes.len() as u16, place];
            }
            half.classes.push((class, fillings.into_iter().map(|it| it.1).collect()));
        }
        half
    }
}

pub struct Index {
    halves: [Half; 2],
    /// By `slot`: where a group starts in its layer, or 0 if it is left out.
    starts: Vec<u32>,
    /// Each layer's groups in order, and how many numbers it has.
    layers: Vec<(Vec<[usize; 3]>, usize)>,
}

impl Index {
    /// For tiles below the exponent `goal`, whose sum passes that tile by less than an eighth, or 16.
    pub fn new(goal: u8) -> Self {
        let halves = HALVES.map(|cells| Half::new(cells, goal));
        let [firsts, seconds] = halves.each_ref().map(|half| half.classes.len());
        let layers = ((1 << goal) + usize::max((1 << goal) / 8, 16)) / 2;
        let starts = vec![0; 16 * firsts * seconds];
        let mut index = Self { halves, starts, layers: vec![(Vec::new(), 1); layers] };
        for (leader, first) in (0..goal).flat_map(|it| (1..firsts).map(move |first| (it, first))) {
            for second in 1..seconds {
                let group = [leader.into(), first, second];
                let slot = index.slot(group);
                let (tiles, rows) = &index.halves[0].classes[first];
                let (more, columns) = &index.halves[1].classes[second];
                let all = tiles.and(*more).with(leader);
                if let Some((groups, len)) = index.layers.get_mut(all.layer())
                    && all.are_tidy()
                    && all.are_led_by(leader)
                {
                    index.starts[slot] = *len as u32;
                    groups.push(group);
                    *len += rows.len() * columns.len();
                }
            }
        }
        index
    }

    #[inline]
    fn slot(&self, [leader, first, second]: [usize; 3]) -> usize {
        (leader * self.halves[0].classes.len() + first) * self.halves[1].classes.len() + second
    }

    pub fn layers(&self) -> usize {
        self.layers.len()
    }

    /// How many numbers a layer has.
    pub fn len(&self, layer: usize) -> usize {
        self.layers[layer].1
    }

    /// The number of the free cells of `board` in their layer.
    #[inline]
    pub fn of(&self, board: u64) -> usize {
        let keys = [board >> 24 & 0xffff0 | board >> 12 & 15, board >> 44];
        let [[first, row], [second, column]] =
            [0, 1].map(|half| self.halves[half].places[keys[half] as usize].map(usize::from));
        match self.starts[self.slot([(board >> GOAL_CELL & 15) as usize, first, second])] {
            0 => 0,
            start => start as usize + row * self.halves[1].classes[second].1.len() + column,
        }
    }

    /// A layer's fillings in order from number 1, a group at a time: how many it has, and each.
    pub fn groups(
        &self,
        layer: usize,
    ) -> impl Iterator<Item = (usize, impl Iterator<Item = u64> + Send)> {
        self.layers[layer].0.iter().map(|&[leader, first, second]| {
            let (rows, columns) =
                (&self.halves[0].classes[first].1, &self.halves[1].classes[second].1);
            let leader = (leader as u64) << GOAL_CELL;
            let row = move |row| columns.iter().map(move |column| leader | row | column);
            (rows.len() * columns.len(), rows.iter().flat_map(row))
        })
    }
}
