//! Lists to choose from: menus, settings, past games and a review's moments.

use crate::buttons::pressable;
use crate::diagrams;
use crate::pen::{self, Pen, bold, colour, regular};
use eframe::egui::{Align, Align2, Rect, Ui, Vec2, vec2};
use twenty48_app::Action;
use twenty48_app::view::{Row, Tone};
use twenty48_rules::Direction;

const PADDING: f32 = 14.0;
/// The side of a row's board: with tiles to read, and empty.
const PICTURES: (f32, f32) = (64.0, 38.0);

/// Gives the place of the selected row.
pub fn show(ui: &mut Ui, pen: &mut Pen, rows: &[Row]) -> Option<Rect> {
    let mut selected = None;
    for (index, row) in rows.iter().enumerate() {
        ui.add_space(if index == 0 {
            0.0
        } else if pen.is_compact {
            3.0
        } else {
            5.0
        });
        let rect = one(ui, pen, row);
        selected = selected.or(row.selected.then_some(rect));
    }
    selected
}

fn one(ui: &mut Ui, pen: &mut Pen, row: &Row) -> Rect {
    let opens_page = matches!(row.action, Action::Open(_));
    let chevron_room = if opens_page { 18.0 } else { 0.0 };
    let picture = row
        .board
        .as_ref()
        .map_or(0.0, |_| if row.detail.is_empty() { PICTURES.1 } else { PICTURES.0 });
    let indent = if picture > 0.0 { picture + 4.0 } else { 0.0 };
    let room = ui.available_width() - 2.0 * PADDING - chevron_room - indent;
    // A language's own name may need a font that is not installed. Its value names it in English.
    let name = if pen::has_letters(ui, &row.label) || row.value.is_empty() {
        &row.label
    } else {
        &row.value
    };
    let (size, height) = if pen.is_compact { (14.0, 38.0) } else { (16.0, 36.0) };
    let label_width = pen::line(ui, name, bold(size)).size().x;
    let (value, value_width) = if row.steppers.is_some() {
        let width = (room * 0.6).min(250.0);
        (pen::fitted(ui, &row.value, regular(size), width - 2.0 * height), width)
    } else {
        let width = (room - label_width - PADDING).max(room * 0.5);
        let value = pen::wrapped(ui, &row.value, regular(size - 1.0), width, Align::Max);
        let width = value.size().x;
        (value, width)
    };
    let wrap =
        |text: &str, font| pen::wrapped(ui, text, font, room - value_width - 8.0, Align::Min);
    let label = wrap(name, bold(size));
    let detail = (!row.detail.is_empty()).then(|| wrap(&row.detail, regular(size - 3.0)));
    let words = label.size().y + detail.as_ref().map_or(0.0, |detail| detail.size().y);
    let padding = if detail.is_some() && picture == 0.0 { 18.0 } else { 8.0 };
    let rect = pen::take(ui, (words.max(value.size().y).max(picture) + padding).max(height));

    let (fill, label_ink, value_ink) = if row.selected {
        let ink = colour(pen.palette.on_accent);
        (colour(pen.palette.accent), ink, ink)
    } else {
        let label_tone =
            if row.value.is_empty() && detail.is_none() { row.tone } else { Tone::Plain };
        (pen.raised, pen.tone(label_tone), pen.tone(row.tone))
    };
    let response = pressable(ui, pen, rect, fill, &row.spoken(), row.action);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(row.selected));
    let inner = rect.shrink2(vec2(PADDING, 0.0));
    if let Some(board) = &row.board {
        let centre = rect.left_center() + vec2(6.0 + picture / 2.0, 0.0);
        diagrams::thumbnail(ui, pen, board, Rect::from_center_size(centre, Vec2::splat(picture)));
    }
    let corner = inner.left_center() + vec2(indent, -words / 2.0);
    let label = pen::put(ui, label, Align2::LEFT_TOP, corner, label_ink);
    if let Some(detail) = detail {
        let ink = if row.selected { label_ink } else { pen.tone(Tone::Faint) };
        pen::put(ui, detail, Align2::LEFT_TOP, label.left_bottom(), ink);
    }

    let Some([less, more]) = &row.steppers else {
        let end = inner.right_center() - vec2(chevron_room, 0.0);
        pen::put(ui, value, Align2::RIGHT_CENTER, end, value_ink);
        if opens_page {
            let centre = inner.right_center() - vec2(3.0, 0.0);
            pen::chevron(ui.painter(), centre, Direction::Right, 10.0, label_ink);
        }
        return rect;
    };
    let setting = rect.with_min_x(rect.right() - value_width);
    pen::put(ui, value, Align2::CENTER_CENTER, setting.center(), value_ink);
    for (stepper, direction) in [(less, Direction::Left), (more, Direction::Right)] {
        let centre = setting.center() + pen::unit(direction) * (value_width - height) / 2.0;
        let square = Rect::from_center_size(centre, Vec2::splat(height - 6.0));
        let outlines = std::mem::take(&mut pen.outlines);
        pressable(ui, pen, square, fill, &stepper.label, stepper.action);
        pen.outlines = outlines;
        pen::chevron(ui.painter(), centre, direction, 11.0, label_ink);
    }
    rect
}
