//! The sizes that tiles come in.

use super::canvas::Patch;
use super::digits::{BOLD, Face, NARROW, SMALL, WIDE};
use ratatui::layout::Rect;
use twenty48_rules::Size;

/// All lengths are in pixels: a column across, half a row down.
pub struct Grid {
    pub width: i32,
    pub height: i32,
    /// Between tiles: across, then down.
    pub gap: (i32, i32),
    /// The board's edge round the tiles.
    pub edge: i32,
    /// Where the first tile begins, so that its number falls in the middle of whole rows.
    top: i32,
    /// The largest first. A number that fits none is shown as text.
    pub faces: &'static [&'static Face],
}

const PIXELS: &[&Face] = &[&BOLD, &SMALL, &NARROW];
const STROKES: &[&Face] = &[&WIDE, &NARROW];

const GRIDS: [Grid; 14] = [
    Grid { width: 31, height: 25, gap: (3, 3), edge: 3, top: 3, faces: PIXELS },
    Grid { width: 23, height: 19, gap: (2, 2), edge: 2, top: 2, faces: PIXELS },
    Grid { width: 19, height: 15, gap: (2, 2), edge: 2, top: 2, faces: PIXELS },
    Grid { width: 17, height: 13, gap: (1, 1), edge: 1, top: 1, faces: PIXELS },
    Grid { width: 14, height: 12, gap: (2, 2), edge: 2, top: 3, faces: STROKES },
    Grid { width: 12, height: 10, gap: (2, 2), edge: 2, top: 2, faces: STROKES },
    Grid { width: 10, height: 8, gap: (2, 2), edge: 2, top: 3, faces: STROKES },
    Grid { width: 8, height: 6, gap: (2, 2), edge: 2, top: 2, faces: &[] },
    Grid { width: 7, height: 5, gap: (1, 1), edge: 1, top: 2, faces: &[] },
    Grid { width: 6, height: 3, gap: (1, 1), edge: 1, top: 2, faces: &[] },
    Grid { width: 5, height: 3, gap: (1, 1), edge: 1, top: 2, faces: &[] },
    Grid { width: 5, height: 2, gap: (1, 0), edge: 1, top: 2, faces: &[] },
    Grid { width: 4, height: 2, gap: (1, 0), edge: 1, top: 2, faces: &[] },
    Grid { width: 4, height: 2, gap: (0, 0), edge: 1, top: 2, faces: &[] },
];

impl Grid {
    /// The largest tiles with which the board fits in so many columns and rows.
    pub fn fitting(size: Size, columns: u16, rows: u16) -> Option<&'static Self> {
        GRIDS.iter().find(|grid| grid.columns(size) <= columns && grid.rows(size) <= rows)
    }

    pub fn columns(&self, size: Size) -> u16 {
        self.board(size, Rect::ZERO).width as u16
    }

    pub fn rows(&self, size: Size) -> u16 {
        self.board(size, Rect::ZERO).last_row() as u16 + 1
    }

    pub fn board(&self, size: Size, area: Rect) -> Patch {
        let first = self.tile(area, 0.0, 0.0);
        let last = self.tile(area, size.rows() as f32 - 1.0, size.columns() as f32 - 1.0);
        let (width, height) = (last.x - first.x + self.width, last.y - first.y + self.height);
        Patch { width, height, ..first }.grown(self.edge, self.edge)
    }

    /// A tile at a place that may be between cells.
    pub fn tile(&self, area: Rect, row: f32, column: f32) -> Patch {
        // Away from the nearest cell, so that even a slight nudge shows.
        let offset = |cells: f32, pitch: i32, step: i32| {
            let beyond = (cells - cells.round()) * pitch as f32 / step as f32;
            cells.round() as i32 * pitch + (beyond + 0.35 * beyond.signum()).round() as i32 * step
        };
        // Text can only move by whole rows.
        let step = if self.has_pixel_digits() { 1 } else { 2 };
        let origin = Patch::of(area);
        Patch {
            x: origin.x + self.edge + offset(column, self.width + self.gap.0, 1),
            y: origin.y + self.top + offset(row, self.height + self.gap.1, step),
            width: self.width,
            height: self.height,
        }
    }

    fn has_pixel_digits(&self) -> bool {
        self.faces.len() == PIXELS.len()
    }

    /// Whether a row of tiles touches the next.
    pub fn is_dense(&self) -> bool {
        self.gap.1 == 0
    }

    /// How many cells a number may take, so that it stays apart from its neighbour's.
    pub fn room(&self) -> i32 {
        if self.gap.0 == 0 { self.width - 1 } else { self.width }
    }
}
