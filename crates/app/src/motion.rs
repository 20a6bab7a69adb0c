//! How tiles move between one board and the next.

use serde::Serialize;
use std::f32::consts::PI;
use twenty48_rules::{Board, Direction, Size, Tile};

/// The one motion under way. A new one replaces it, so a key never waits.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Motion {
    /// Differs from the last motion's.
    pub serial: u32,
    pub start: u64,
    /// Milliseconds of sliding or nudging.
    pub slide: u32,
    /// Milliseconds of popping and growing, after the slide.
    pub settle: u32,
    pub kind: MotionKind,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum MotionKind {
    /// The old tiles slide; then tiles in the `merged` cells pop and those in `spawned` grow.
    Slide { sliders: Vec<Slider>, merged: Vec<usize>, spawned: Vec<usize> },
    /// A refused move: the tiles lean that way and come back.
    Nudge(#[cfg_attr(test, ts(type = "Direction"))] Direction),
}

/// A tile of the old board, with the cells it leaves and reaches.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slider {
    #[cfg_attr(test, ts(type = "number"))]
    pub tile: Tile,
    pub from: usize,
    pub to: usize,
}

/// The last move's points. They float up for `length` milliseconds, which may be none.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gain {
    pub text: String,
    pub start: u64,
    pub length: u32,
}

/// Confetti that bursts from a cell, for `length` milliseconds from `start`.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Celebration {
    pub cell: usize,
    pub start: u64,
    pub length: u32,
}

/// A tile as it is drawn at one instant, in cells from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub tile: Tile,
    pub row: f32,
    pub column: f32,
    /// 1 at rest.
    pub scale: f32,
}

impl MotionKind {
    pub(crate) fn of_move(before: &Board, direction: Direction, spawned: Option<usize>) -> Self {
        let travels = before.travels(direction);
        let pairs = travels.windows(2).filter(|pair| pair[0].to == pair[1].to);
        let merged = pairs.map(|pair| pair[0].to).collect();
        let sliders = travels
            .iter()
            .map(|travel| Slider {
                tile: before.cells()[travel.from],
                from: travel.from,
                to: travel.to,
            })
            .collect();
        Self::Slide { sliders, merged, spawned: Vec::from_iter(spawned) }
    }

    /// A move run backwards, from the board that it was played on.
    pub(crate) fn of_undo(before: &Board, direction: Direction) -> Self {
        let sliders = before
            .travels(direction)
            .iter()
            .map(|travel| Slider {
                tile: before.cells()[travel.from],
                from: travel.to,
                to: travel.from,
            })
            .collect();
        Self::Slide { sliders, merged: Vec::new(), spawned: Vec::new() }
    }

    pub(crate) fn of_deal(board: &Board) -> Self {
        let spawned = filled(board).map(|(cell, _)| cell).collect();
        Self::Slide { sliders: Vec::new(), merged: Vec::new(), spawned }
    }
}

impl Motion {
    pub fn end(&self) -> u64 {
        self.start + u64::from(self.slide + self.settle)
    }
}

impl Gain {
    /// How far the points have floated, from 0 to 1; `None` once they have gone.
    pub fn progress(&self, millis: u64) -> Option<f32> {
        progress(millis, self.start, self.length)
    }
}

impl Celebration {
    const PIECES: u8 = 48;

    /// The confetti at `millis`: small blank tiles, which spread over the board, fall and shrink.
    pub fn confetti(&self, size: Size, millis: u64) -> Vec<Sprite> {
        let progress = progress(millis, self.start, self.length).filter(|_| millis >= self.start);
        let Some(t) = progress else { return Vec::new() };
        let (rows, columns) = (size.rows() as f32, size.columns() as f32);
        let (row, column) = (self.cell / size.columns(), self.cell % size.columns());
        let flown = |from: usize, to: f32| from as f32 + (to - 0.5 - from as f32) * ease_out(t);
        let piece = |index: u8| {
            // Steps of these lengths scatter points evenly over a square.
            let [across, down] = [0.7549, 0.5698].map(|step| (f32::from(index) * step).fract());
            Sprite {
                tile: Tile::from_exponent(3 + index % 9).unwrap_or(Tile::TWO),
                row: flown(row, rows * (0.7 * down - 0.1)) + 0.4 * rows * t * t,
                column: flown(column, columns * across),
                scale: 0.04 * rows.max(columns) * (1.0 - t.powi(4)),
            }
        };
        (0..Self::PIECES).map(piece).collect()
    }
}

/// The tiles to draw at `millis`, back to front.
pub fn sprites(tiles: &Board, motion: Option<&Motion>, millis: u64) -> Vec<Sprite> {
    let columns = tiles.size().columns();
    let place = |cell: usize| ((cell / columns) as f32, (cell % columns) as f32);
    let resting = |scale: &dyn Fn(usize) -> f32, (down, right): (f32, f32)| {
        let sprite = |(cell, tile)| {
            let (row, column) = place(cell);
            Sprite { tile, row: row + down, column: column + right, scale: scale(cell) }
        };
        filled(tiles).map(sprite).collect()
    };
    let Some(motion) = motion else { return resting(&|_| 1.0, (0.0, 0.0)) };
    let sliding = progress(millis, motion.start, motion.slide);
    match (&motion.kind, sliding) {
        (MotionKind::Nudge(direction), _) => {
            let lean = sliding.map_or(0.0, |t| (PI * t).sin() * 0.1);
            let offsets = [(-lean, 0.0), (lean, 0.0), (0.0, -lean), (0.0, lean)];
            resting(&|_| 1.0, offsets[*direction as usize])
        }
        (MotionKind::Slide { sliders, .. }, Some(t)) => {
            let between = |from: f32, to: f32| from + (to - from) * ease_out(t);
            let sprite = |slider: &Slider| {
                let (from, to) = (place(slider.from), place(slider.to));
                let (row, column) = (between(from.0, to.0), between(from.1, to.1));
                Sprite { tile: slider.tile, row, column, scale: 1.0 }
            };
            sliders.iter().map(sprite).collect()
        }
        (MotionKind::Slide { merged, spawned, .. }, None) => {
            let settling = progress(millis, motion.start + u64::from(motion.slide), motion.settle);
            let scale = |cell| match settling {
                Some(t) if merged.contains(&cell) => 1.0 + 0.16 * (PI * t).sin(),
                Some(t) if spawned.contains(&cell) => 0.2 + 0.8 * ease_out(t),
                _ => 1.0,
            };
            resting(&scale, (0.0, 0.0))
        }
    }
}

fn filled(board: &Board) -> impl Iterator<Item = (usize, Tile)> {
    board.cells().iter().copied().enumerate().filter(|(_, tile)| !tile.is_empty())
}

fn progress(millis: u64, start: u64, length: u32) -> Option<f32> {
    let elapsed = millis.saturating_sub(start);
    (elapsed < length.into()).then(|| elapsed as f32 / length as f32)
}

/// Fast at first, so the board answers a key on the very next frame.
fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}
