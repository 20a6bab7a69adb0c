//! The board, its tiles in motion, and the coach's marks.

use crate::layout::Grid;
use crate::pen::{self, Pen, bold, colour};
use eframe::egui::accesskit::Role;
use eframe::egui::emath::TSTransform;
use eframe::egui::epaint::TextShape;
use eframe::egui::{
    Align2, Color32, CursorIcon, Galley, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use std::collections::BTreeMap;
use std::sync::Arc;
use twenty48_app::Action;
use twenty48_app::view::{Tone, View, short_number};
use twenty48_rules::{Direction, Tile};

/// A number is shortened rather than be set in smaller type than this.
const SMALLEST_NUMBER: f32 = 10.0;

pub fn show(ui: &mut Ui, pen: &mut Pen, view: &View, grid: Grid, millis: u64) {
    let size = view.board.tiles.size();
    let rounding = (grid.cell * 0.07).max(2.0);
    ui.painter().rect_filled(grid.rect, rounding * 1.6, colour(pen.palette.board));
    for cell in 0..size.cells() {
        let square = grid.square((cell / size.columns()) as f32, (cell % size.columns()) as f32);
        ui.painter().rect_filled(square, rounding, colour(pen.palette.empty));
    }

    let mut numbers = BTreeMap::new();
    for sprite in view.board.sprites(millis) {
        let colours = pen.palette.tile(sprite.tile);
        let square = grid.square(sprite.row, sprite.column).scale_from_center(sprite.scale);
        ui.painter().rect_filled(square, rounding * sprite.scale, colour(colours.fill));
        let number =
            numbers.entry(sprite.tile).or_insert_with(|| number(ui, sprite.tile, grid.cell));
        // Centred by its ink, and scaled as a mesh so that a pop needs no new glyphs.
        let ink_centre = vec2(number.rect.center().x, number.mesh_bounds.center().y);
        let mut text =
            TextShape::new((-ink_centre).to_pos2(), Arc::clone(number), colour(colours.text));
        if sprite.scale != 1.0 {
            text.transform(TSTransform::from_scaling(sprite.scale));
        }
        text.pos += square.center().to_vec2();
        ui.painter().add(text);
    }

    for &cell in view.board.marked.iter().chain(&view.board.cursor) {
        let square = grid.square((cell / size.columns()) as f32, (cell % size.columns()) as f32);
        let stroke = Stroke::new((grid.cell * 0.05).max(1.5), colour(pen.palette.text));
        ui.painter().rect_stroke(square, rounding, stroke, StrokeKind::Outside);
    }

    name_cells(ui, pen, view, grid);
}

/// Confetti, the move played and the coach's. They overhang the board, so they are drawn last.
pub fn marks(ui: &mut Ui, pen: &mut Pen, view: &View, grid: Grid, millis: u64) {
    let size = view.board.tiles.size();
    for piece in view.board.celebration.iter().flat_map(|it| it.confetti(size, millis)) {
        let square = grid.square(piece.row, piece.column).scale_from_center(piece.scale);
        ui.painter().rect_filled(square, 2.0, colour(pen.palette.tile(piece.tile).fill));
    }
    if let Some((played, tone)) =
        view.board.played.filter(|(way, _)| Some(*way) != view.board.advised)
    {
        let ink = pen.tone(tone);
        mark(ui, grid, played, view.language.window_played(), [pen.ground, ink, ink]);
    }
    if let Some(advised) = view.board.advised {
        let colours = [pen.tone(Tone::Good), pen.ground, pen.ground];
        let badge = mark(ui, grid, advised, view.language.window_advised(), colours);
        if view.board.takes_moves {
            let ui = &mut pen::group(ui, "advice", badge, Role::GenericContainer, "");
            let label = view.language.direction_label(advised);
            let button = pen::control(ui, badge, Sense::CLICK, Role::Button, label);
            if button.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                pen.chosen = Some(Action::Move(advised));
            }
        }
    }
}

fn number(ui: &Ui, tile: Tile, cell: f32) -> Arc<Galley> {
    // A small cell cannot spare a wide margin.
    let width = (cell * 0.8).max((cell - 4.0).min(40.0));
    let length = (width / (SMALLEST_NUMBER * pen::DIGIT_WIDTH)).max(3.0) as usize;
    let size = (cell * 0.48).round().max(SMALLEST_NUMBER.min(cell * 0.8));
    pen::fitted(ui, &short_number(tile, length), bold(size), width)
}

/// Names each cell for a screen reader, and has it take clicks if the board does.
fn name_cells(ui: &mut Ui, pen: &mut Pen, view: &View, grid: Grid) {
    let mut board = pen::group(ui, "board", grid.rect, Role::Grid, &view.board.label);
    let has_reader = ui.ctx().has_accesskit_node(board.unique_id());
    let size = view.board.tiles.size();
    for row in (0..size.rows()).filter(|_| has_reader || view.board.takes_taps) {
        let square = |column: usize| grid.square(row as f32, column as f32);
        let rect = square(0).union(square(size.columns() - 1));
        let mut cells = pen::group(&mut board, &row.to_string(), rect, Role::Row, "");
        for column in 0..size.columns() {
            let cell = row * size.columns() + column;
            let (rect, label) = (square(column), view.cell_label(cell));
            if !view.board.takes_taps {
                pen::describe(&mut cells, rect, Role::GridCell, &label);
            } else if pen::control(&mut cells, rect, Sense::CLICK, Role::GridCell, &label).clicked()
            {
                pen.chosen = Some(Action::Cell(cell));
            }
        }
    }
}

/// A badge on the edge of the board that a move goes towards. Gives its place.
fn mark(ui: &Ui, grid: Grid, direction: Direction, label: &str, colours: [Color32; 3]) -> Rect {
    let [fill, ink, outline] = colours;
    let edge = grid.rect.center() + pen::unit(direction) * grid.rect.size() / 2.0;
    let is_small = grid.rect.size().min_elem() < 280.0;
    let (size, arrow, text) = match direction {
        _ if is_small => (Vec2::splat(26.0), Vec2::ZERO, Vec2::ZERO),
        Direction::Up | Direction::Down => (vec2(88.0, 32.0), vec2(-26.0, 0.0), vec2(11.0, 0.0)),
        Direction::Left | Direction::Right => (vec2(50.0, 52.0), vec2(0.0, -9.0), vec2(0.0, 12.0)),
    };
    let badge = Rect::from_center_size(edge, size);
    let badge = badge.translate(vec2((ui.clip_rect().left() - badge.left()).max(0.0), 0.0));
    let badge = badge.translate(vec2((ui.clip_rect().right() - badge.right()).min(0.0), 0.0));
    ui.painter().rect(badge, 12.0, fill, Stroke::new(2.0, outline), StrokeKind::Inside);
    pen::arrow(ui.painter(), badge.center() + arrow, direction, 14.0, ink);
    if !is_small {
        let label = pen::fitted(ui, label, bold(13.0), size.x.min(56.0) - 10.0);
        pen::put(ui, label, Align2::CENTER_CENTER, badge.center() + text, ink);
    }
    badge
}
