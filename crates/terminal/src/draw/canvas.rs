//! The frame being drawn: text in cells, and pixels that are half a cell each, so about square.

use super::colours::Colours;
use super::line::Line;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use twenty48_app::Action;
use twenty48_app::theme::Rgb;

pub const LIGHT: [char; 6] = ['╭', '╮', '╰', '╯', '─', '│'];
const LOWER_HALF: &str = "▄";

pub struct Canvas {
    pub buffer: Buffer,
    pub colours: Colours,
    pub zones: Zones,
}

/// What the mouse can reach in a frame.
#[derive(Default)]
pub struct Zones {
    pub board: Rect,
    /// Where the sign is that says that a panel has more lines.
    pub more: Rect,
    actions: Vec<(Rect, Action)>,
}

/// A rectangle of pixels, which may reach off the screen.
#[derive(Clone, Copy)]
pub struct Patch {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Zones {
    pub fn action_at(&self, at: Position) -> Option<Action> {
        self.actions.iter().rev().find(|(zone, _)| zone.contains(at)).map(|&(_, action)| action)
    }
}

impl Patch {
    pub fn of(area: Rect) -> Self {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(i32::from);
        Self { x, y: 2 * y, width, height: 2 * height }
    }

    pub fn grown(self, across: i32, down: i32) -> Self {
        let (width, height) = (self.width + 2 * across, self.height + 2 * down);
        Self { x: self.x - across, y: self.y - down, width, height }
    }

    pub fn first_row(self) -> i32 {
        self.y.div_euclid(2)
    }

    pub fn middle_row(self) -> i32 {
        (self.y + self.height / 2).div_euclid(2)
    }

    pub fn last_row(self) -> i32 {
        (self.y + self.height - 1).div_euclid(2)
    }
}

impl Canvas {
    pub fn new(area: Rect, colours: Colours) -> Self {
        let mut blank = Cell::EMPTY;
        blank.set_bg(colours.fill(colours.palette.page));
        Self { buffer: Buffer::filled(area, blank), colours, zones: Zones::default() }
    }

    fn cell(&mut self, column: i32, row: i32) -> Option<&mut Cell> {
        self.buffer.cell_mut((u16::try_from(column).ok()?, u16::try_from(row).ok()?))
    }

    /// Paints over pixels and any text on them. Without colour, that only erases.
    pub fn paint(&mut self, patch: Patch, colour: Color) {
        let covers = |y| (patch.y..patch.y + patch.height).contains(&y);
        for row in patch.first_row()..=patch.last_row() {
            for column in patch.x..patch.x + patch.width {
                let Some(cell) = self.cell(column, row) else { continue };
                let lower = if cell.symbol() == LOWER_HALF { cell.fg } else { cell.bg };
                let lower = if covers(2 * row + 1) { colour } else { lower };
                let upper = if covers(2 * row) { colour } else { cell.bg };
                cell.reset();
                cell.set_bg(upper);
                if lower != upper {
                    cell.set_symbol(LOWER_HALF).set_fg(lower);
                }
            }
        }
    }

    /// Writes characters that are each one cell wide.
    pub fn stamp(&mut self, column: i32, row: i32, text: &str, style: Style) {
        for (column, character) in (column..).zip(text.chars()) {
            if let Some(cell) = self.cell(column, row) {
                cell.set_char(character).set_style(style);
            }
        }
    }

    /// A line round the cells that `patch` touches, from its corners and its two strokes.
    pub fn outline(&mut self, patch: Patch, strokes: [char; 6]) {
        let [top_left, top_right, bottom_left, bottom_right, across, down] = strokes;
        let rule = across.to_string().repeat((patch.width - 2).max(0) as usize);
        let (top, bottom, plain) = (patch.first_row(), patch.last_row(), Style::new());
        self.stamp(patch.x, top, &format!("{top_left}{rule}{top_right}"), plain);
        self.stamp(patch.x, bottom, &format!("{bottom_left}{rule}{bottom_right}"), plain);
        for row in top + 1..bottom {
            for column in [patch.x, patch.x + patch.width - 1] {
                self.stamp(column, row, down.encode_utf8(&mut [0; 4]), plain);
            }
        }
    }

    /// Paints a background for text, which takes half of the first and last rows of `area` as padding.
    pub fn card(&mut self, area: Rect, colour: Rgb) {
        let patch = Patch::of(area).grown(0, -1);
        if self.colours.are_off() {
            self.outline(patch, LIGHT);
        } else {
            self.paint(patch, self.colours.fill(colour));
        }
    }

    /// Writes as much of the lines as fits in `area`.
    pub fn write(&mut self, area: Rect, lines: &[Line]) {
        let area = area.intersection(self.buffer.area);
        for (row, line) in (area.top()..area.bottom()).zip(lines) {
            let mut column = area.x;
            for span in &line.spans {
                let room = usize::from(area.right() - column);
                let (end, _) = self.buffer.set_stringn(column, row, &span.text, room, span.style);
                let zone = Rect::new(column, row, end - column, 1);
                self.zones.actions.extend(span.action.map(|action| (zone, action)));
                column = end;
            }
        }
    }

    /// Has a click anywhere on `patch` do `action`.
    pub fn make_clickable(&mut self, patch: Patch, action: Action) {
        let rows = patch.last_row() - patch.first_row() + 1;
        let [x, y, width, height] =
            [patch.x, patch.first_row(), patch.width, rows].map(|it| it as u16);
        self.zones.actions.push((Rect::new(x, y, width, height), action));
    }

    /// Swaps the colours of the middle row of `patch`, which shows without colour too.
    pub fn reverse_middle(&mut self, patch: Patch) {
        for column in patch.x..patch.x + patch.width {
            self.cell(column, patch.middle_row())
                .map(|cell| cell.set_style(Style::new().reversed()));
        }
    }

    /// Clears whole rows, so that no wide character is left cut in half.
    pub fn clear(&mut self, rows: Rect) {
        self.paint(Patch::of(rows), self.colours.fill(self.colours.palette.page));
        self.zones.actions.retain(|(zone, _)| !zone.intersects(rows));
    }
}

/// The middle of `area`, no larger than it.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
