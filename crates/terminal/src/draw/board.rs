//! The board, its tiles in motion, and the coach's marks at its edges.

use super::canvas::{Canvas, LIGHT, Patch};
use super::colours::{Depth, mix};
use super::digits;
use super::grid::Grid;
use ratatui::layout::Rect;
use ratatui::style::Style;
use twenty48_app::Action;
use twenty48_app::theme::Rgb;
use twenty48_app::view::{BoardView, Sprite, Tone, short_number};
use twenty48_rules::{Direction, Tile};

const HEAVY: [char; 6] = ['┏', '┓', '┗', '┛', '━', '┃'];
const DOUBLE: [char; 6] = ['╔', '╗', '╚', '╝', '═', '║'];

/// One for each direction. Many fonts have no sideways triangle that fits in a cell.
type Arrows = [&'static str; 4];
const SOLID: Arrows = ["▲ ", "▼ ", "<<", ">>"];
const HOLLOW: Arrows = ["△ ", "▽ ", "< ", " >"];

pub fn draw(canvas: &mut Canvas, view: &BoardView, grid: &Grid, area: Rect, millis: u64) {
    let (size, colours) = (view.tiles.size(), canvas.colours);
    let palette = colours.palette;
    let board = grid.board(size, area);
    canvas.zones.board = area;
    canvas.paint(board, colours.fill(palette.board));
    let [first, last] = [0, size.rows() - 1].map(|row| grid.tile(area, row as f32, 0.0));
    let has_own_rows = board.first_row() < first.first_row() && last.last_row() < board.last_row();
    if colours.are_off() && has_own_rows {
        canvas.outline(board, LIGHT);
    }
    let place = |cell: usize| {
        grid.tile(area, (cell / size.columns()) as f32, (cell % size.columns()) as f32)
    };
    let has_frame_room = !colours.are_off() && !grid.is_dense();
    if let Some(cell) = view.cursor.filter(|_| has_frame_room) {
        canvas.paint(place(cell).grown(grid.gap.0, grid.gap.1), colours.fill(palette.text));
    }
    let dot = Style::new().fg(colours.ink(palette.faint, palette.empty));
    for cell in 0..size.cells() {
        let patch = place(cell);
        if view.takes_taps {
            canvas.make_clickable(patch, Action::Cell(cell));
        }
        if !colours.are_off() {
            canvas.paint(patch, colours.fill(palette.empty));
        }
        if colours.are_off() || grid.is_dense() {
            canvas.stamp(patch.x + patch.width / 2, patch.middle_row(), "·", dot);
        }
    }
    for sprite in view.sprites(millis) {
        tile(canvas, grid, grid.tile(area, sprite.row, sprite.column), sprite);
    }
    for &cell in &view.marked {
        let (patch, look) = (place(cell), palette.tile(view.tiles.cells()[cell]));
        let style = Style::new().fg(colours.ink(look.text, look.fill)).bold();
        // A dense tile has no room beside its number.
        if !grid.is_dense() {
            canvas.stamp(patch.x, patch.middle_row(), "[", style);
            canvas.stamp(patch.x + patch.width - 1, patch.middle_row(), "]", style);
        }
    }
    if let Some(cell) = view.cursor.filter(|_| !has_frame_room) {
        canvas.reverse_middle(place(cell));
    }
    for piece in view.celebration.iter().flat_map(|it| it.confetti(size, millis)) {
        confetti(canvas, grid.tile(area, piece.row, piece.column), piece);
    }
    let lit = |tone| colours.highlight(palette.page, palette.tone(tone)).bold();
    if let Some((direction, tone)) = view.played {
        let look = if colours.are_off() { (HOLLOW, Style::new()) } else { (SOLID, lit(tone)) };
        mark(canvas, grid, board, direction, look, false);
    }
    if let Some(direction) = view.advised {
        mark(canvas, grid, board, direction, (SOLID, lit(Tone::Good)), view.takes_moves);
    }
}

fn tile(canvas: &mut Canvas, grid: &Grid, place: Patch, Sprite { tile, scale, .. }: Sprite) {
    let colours = canvas.colours;
    let look = colours.palette.tile(tile);
    let growth = |length: i32| ((scale - 1.0) * length as f32 / 2.0).round() as i32;
    let patch = place.grown(growth(place.width), growth(place.height));
    // A merged tile flashes as well as growing, since a small tile has no room to grow.
    let flash = if colours.depth == Depth::True { (scale - 1.0).max(0.0) * 1.5 } else { 0.0 };
    let is_dark = look.text.contrast(Rgb(0, 0, 0)) > look.fill.contrast(Rgb(0, 0, 0));
    let glow = if is_dark { Rgb(0, 0, 0) } else { Rgb(255, 255, 255) };
    canvas.paint(patch, colours.fill(mix(look.fill, glow, flash)));

    let is_boxed = colours.are_off() && place.last_row() - place.first_row() >= 2;
    if is_boxed {
        canvas.outline(patch, border(tile));
    }
    if scale < 0.85 {
        return;
    }
    let (number, ink) = (tile.to_string(), colours.ink(look.text, look.fill));
    let room = if is_boxed { place.width - 2 } else { grid.room() };
    let fits = |face: &&&digits::Face| face.width_of(&number) <= room.min(place.width - 2);
    if let Some(face) = grid.faces.iter().find(fits).filter(|_| colours.depth != Depth::Ascii) {
        face.draw(canvas, &number, place, ink);
    } else {
        let label = short_number(tile, room.max(0) as usize);
        let left = place.x + (place.width - label.len() as i32 + 1) / 2;
        canvas.stamp(left, place.middle_row(), &label, Style::new().fg(ink).bold());
    }
}

/// A speck in the middle of `place`. It does not grow or shrink, being as small as can be drawn.
fn confetti(canvas: &mut Canvas, place: Patch, piece: Sprite) {
    let colours = canvas.colours;
    let speck =
        Patch { x: place.x + place.width / 2, y: place.y + place.height / 2, width: 1, height: 1 };
    if colours.are_off() {
        canvas.stamp(speck.x, speck.first_row(), "*", Style::new());
    } else {
        canvas.paint(speck, colours.fill(colours.palette.tile(piece.tile).fill));
    }
}

/// Without colour, the border tells small tiles from large ones.
fn border(tile: Tile) -> [char; 6] {
    match tile.value() {
        ..128 => LIGHT,
        128..2048 => HEAVY,
        _ => DOUBLE,
    }
}

fn mark(
    canvas: &mut Canvas,
    grid: &Grid,
    board: Patch,
    direction: Direction,
    (arrows, style): (Arrows, Style),
    is_button: bool,
) {
    let arrow = arrows[direction as usize];
    let (centre, middle) = (board.x + board.width / 2 - 3, board.middle_row());
    let (across, reach) = (format!(" {}", arrow.repeat(3)), i32::from(board.height >= 16));
    let (column, rows, text) = match direction {
        Direction::Up => (centre, board.first_row()..=board.first_row(), &*across),
        Direction::Down => (centre, board.last_row()..=board.last_row(), &*across),
        Direction::Left => {
            ((board.x + grid.edge - 2).max(0), middle - reach..=middle + reach, arrow)
        }
        Direction::Right => {
            (board.x + board.width - grid.edge, middle - reach..=middle + reach, arrow)
        }
    };
    for row in rows {
        canvas.stamp(column, row, text, style);
        if is_button {
            let width = text.chars().count() as i32;
            let zone = Patch { x: column.max(0), y: 2 * row, width, height: 2 };
            canvas.make_clickable(zone, Action::Move(direction));
        }
    }
}
