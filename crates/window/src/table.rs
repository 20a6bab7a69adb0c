//! Tables, whose widest columns wrap when there is no room.

use crate::pen::{self, Pen, SMALL, bold, regular};
use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Align2, Rect, Ui, vec2};
use std::sync::Arc;
use twenty48_app::view::Tone;

const TEXT: f32 = 14.0;
const PADDING: f32 = 8.0;

pub fn show(ui: &mut Ui, pen: &Pen, head: &[String], rows: &[Vec<String>]) {
    let lines = || {
        let head = (!head.is_empty()).then_some((head, true));
        head.into_iter().chain(rows.iter().map(|row| (row.as_slice(), false)))
    };
    let font = |is_head: bool, column: usize| match (is_head, column) {
        (true, _) => regular(SMALL),
        (false, 0) => bold(TEXT),
        (false, _) => regular(TEXT),
    };
    let mut widths = vec![0.0_f32; lines().map(|(cells, _)| cells.len()).max().unwrap_or(0)];
    for (cells, is_head) in lines() {
        for (column, text) in cells.iter().enumerate() {
            let width = pen::line(ui, text, font(is_head, column)).size().x + 2.0 * PADDING + 1.0;
            widths[column] = widths[column].max(width);
        }
    }
    if let ([], [term, meaning]) = (head, &mut widths[..]) {
        // Terms and their meanings sit close, and line up from one such table to the next.
        *term = term.max(ui.available_width() * 0.24);
        *meaning = ui.available_width();
    }
    share_out(&mut widths, ui.available_width());
    let aligns: Vec<_> = (0..widths.len()).map(|column| alignment(rows, column)).collect();

    for (index, (cells, is_head)) in lines().enumerate() {
        let wrap = |(column, text): (usize, &String)| {
            let width = widths[column] - 2.0 * PADDING;
            pen::wrapped(ui, text, font(is_head, column), width, aligns[column])
        };
        let texts: Vec<_> = cells.iter().enumerate().map(wrap).collect();
        let rect = pen::take(ui, texts.iter().map(|text| text.size().y).fold(0.0, f32::max) + 8.0);
        if (index % 2 == 0) == head.is_empty() {
            ui.painter().rect_filled(rect, 5.0, pen.raised);
        }
        let ink = pen.tone(if is_head { Tone::Faint } else { Tone::Plain });
        let mut left = rect.left();
        for (column, text) in texts.into_iter().enumerate() {
            let cell = Rect::from_x_y_ranges(left..=left + widths[column], rect.y_range());
            let anchor = Align2([aligns[column], Align::Center]);
            let place = anchor.pos_in_rect(&cell.shrink2(vec2(PADDING, 0.0)));
            pen::put(ui, Arc::clone(&text), anchor, place, ink);
            left = cell.right();
        }
        pen::describe(ui, rect, Role::Label, &cells.join(", "));
    }
}

fn alignment(rows: &[Vec<String>], column: usize) -> Align {
    if twenty48_app::view::is_numbers(rows, column) { Align::Max } else { Align::Min }
}

/// Makes `widths` add up to `room`. Spare room is shared evenly, and any shortfall is taken from
/// the widest columns.
fn share_out(widths: &mut [f32], mut room: f32) {
    let spare = (room - widths.iter().sum::<f32>()).max(0.0) / widths.len() as f32;
    let mut narrowest_first: Vec<_> = widths.iter_mut().collect();
    narrowest_first.sort_by(|a, b| a.total_cmp(b));
    for (others, width) in (0..narrowest_first.len()).rev().zip(narrowest_first) {
        *width = (*width + spare).min(room / (others + 1) as f32);
        room -= *width;
    }
}
