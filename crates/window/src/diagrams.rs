//! Small boards in a panel, side by side.

use crate::pen::{self, Pen, bold, colour};
use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use twenty48_app::view::{Diagram, short_number};
use twenty48_rules::Board;

const LABEL_HEIGHT: f32 = 20.0;
const GAP: f32 = 12.0;
const LARGEST_PITCH: f32 = 32.0;
/// A smaller cell shows only its colour.
const SMALLEST_NUMBERED: f32 = 13.0;

pub fn show(ui: &mut Ui, pen: &Pen, diagrams: &[Diagram]) {
    let Some(size) = diagrams.first().map(|diagram| diagram.tiles.size()) else { return };
    let width = (ui.available_width() + GAP) / diagrams.len() as f32 - GAP;
    let pitch = (width / size.columns().max(size.rows()) as f32).min(LARGEST_PITCH);
    let board = vec2(size.columns() as f32, size.rows() as f32) * pitch;
    let row = pen::take(ui, LABEL_HEIGHT + board.y);
    for (diagram, place) in diagrams.iter().zip(0u8..) {
        let corner = row.min + vec2(f32::from(place) * (width + GAP), 0.0);
        let label = pen::fitted(ui, &diagram.label, bold(13.0), width);
        pen::put(ui, label, Align2::LEFT_TOP, corner, pen.tone(diagram.tone));
        let top_left = corner + vec2(0.0, LABEL_HEIGHT);
        let rect = draw(ui, pen, &diagram.tiles, &diagram.marked, top_left, pitch);
        pen::describe(ui, rect, Role::Image, &format!("{}: {}", diagram.label, diagram.tiles));
    }
}

/// A board that fits the square `room`, for a row of a list.
pub fn thumbnail(ui: &Ui, pen: &Pen, board: &Board, room: Rect) {
    let cells = vec2(board.size().columns() as f32, board.size().rows() as f32);
    let pitch = room.width() / cells.max_elem();
    draw(ui, pen, board, &[], room.center() - cells * pitch / 2.0, pitch);
}

fn draw(ui: &Ui, pen: &Pen, board: &Board, marked: &[usize], top_left: Pos2, pitch: f32) -> Rect {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let rect = Rect::from_min_size(top_left, vec2(columns as f32, rows as f32) * pitch);
    ui.painter().rect_filled(rect, 3.0, colour(pen.palette.board));
    for (cell, &tile) in board.cells().iter().enumerate() {
        let offset = vec2((cell % columns) as f32, (cell / columns) as f32) * pitch;
        let square =
            Rect::from_min_size(top_left + offset, Vec2::splat(pitch)).shrink(pitch * 0.05);
        let colours = pen.palette.tile(tile);
        ui.painter().rect_filled(square, 2.0, colour(colours.fill));
        if !tile.is_empty() && pitch >= SMALLEST_NUMBERED {
            let text = short_number(tile, if pitch < 26.0 { 3 } else { 4 });
            let font = bold((pitch * 0.45).round().max(9.0));
            let number = pen::fitted(ui, &text, font, square.width() * 0.95);
            pen::put(ui, number, Align2::CENTER_CENTER, square.center(), colour(colours.text));
        }
        if marked.contains(&cell) {
            let ring = Stroke::new(2.0, colour(pen.palette.text));
            ui.painter().rect_stroke(square, 2.0, ring, StrokeKind::Middle);
        }
    }
    rect
}
