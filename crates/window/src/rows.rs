//! Lists to choose from: menus, settings, past games and a review's moments.

use crate::buttons::pressable;
use crate::pen::{self, Pen, bold, colour, regular};
use eframe::egui::{Align, Align2, Rect, Ui, Vec2, vec2};
use twenty48_app::Action;
use twenty48_app::view::{Row, Tone};
use twenty48_rules::Direction;

const PADDING: f32 = 14.0;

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
    let room = ui.available_width() - 2.0 * PADDING - chevron_room;
    let (size, height) = match (pen.is_compact, row.tone) {
        // A coloured row is an error in a review, shown beside the board where room is short.
        (true, Tone::Caution | Tone::Bad) => (14.0, 26.0),
        (true, _) => (14.0, 38.0),
        (false, _) => (16.0, 36.0),
    };
    let label_width = pen::line(ui, &row.label, bold(size)).size().x;
    let (value, value_width) = if row.steppers.is_some() {
        let width = (room * 0.6).min(250.0);
        (pen::fitted(ui, &row.value, regular(size), width - 2.0 * height), width)
    } else {
        let width = (room - label_width - PADDING).max(room * 0.5);
        let value = pen::wrapped(ui, &row.value, regular(size - 1.0), width, Align::Max);
        let width = value.size().x;
        (value, width)
    };
    let label = pen::wrapped(ui, &row.label, bold(size), room - value_width - 8.0, Align::Min);
    let rect = pen::take(ui, (label.size().y.max(value.size().y) + 6.0).max(height));

    let (fill, label_ink, value_ink) = if row.selected {
        let ink = colour(pen.palette.on_accent);
        (colour(pen.palette.accent), ink, ink)
    } else {
        let label_tone = if row.value.is_empty() { row.tone } else { Tone::Plain };
        (pen.raised, pen.tone(label_tone), pen.tone(row.tone))
    };
    let spoken = [row.label.as_str(), &row.value].join(" ");
    let response = pressable(ui, pen, rect, fill, spoken.trim_end(), row.action);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(row.selected));
    let inner = rect.shrink2(vec2(PADDING, 0.0));
    pen::put(ui, label, Align2::LEFT_CENTER, inner.left_center(), label_ink);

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
