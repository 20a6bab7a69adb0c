//! The title and the meters above the board.

use crate::pen::{self, Pen, ROUNDING, SMALL, bold, regular};
use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, Ui, pos2, vec2};
use twenty48_app::view::{Figure, Tone, View};

const METER_HEIGHT: f32 = 56.0;
const SPACING: f32 = 6.0;

pub fn show(ui: &mut Ui, pen: &Pen, view: &View, rect: Rect, millis: u64) {
    let ui = &mut pen::group(ui, "header", rect, Role::Header, "");
    let (top, bottom) = rect.split_top_bottom_at_y(rect.top() + METER_HEIGHT);
    let meters_width = (view.meters.len() as f32 * 104.0).min(rect.width() * 0.73);
    let (logo, meters) = top.split_left_right_at_x(top.right() - meters_width);
    let title = pen::fitted(ui, &view.title, bold(56.0), logo.width() - 2.0 * SPACING);
    pen::say(ui, title, Align2::LEFT_CENTER, logo.left_center(), pen.tone(Tone::Plain));
    let subtitle = pen::fitted(ui, &view.subtitle, regular(14.0), bottom.width());
    let place = bottom.left_center() - vec2(0.0, 3.0);
    pen::say(ui, subtitle, Align2::LEFT_CENTER, place, pen.tone(Tone::Faint));
    let score = figures(ui, pen, &view.meters, meters);

    let floating = view.gain.as_ref().and_then(|gain| Some((gain, gain.progress(millis)?)));
    if let (Some((gain, progress)), Some(score)) = (floating, score) {
        // It rises from under the score and is gone before it would cover the number.
        let place = score.center_bottom() + vec2(0.0, 26.0 - 24.0 * progress);
        let ink = pen.tone(Tone::Good).gamma_multiply(1.0 - progress * progress);
        pen::put(ui, pen::line(ui, &gain.text, bold(20.0)), Align2::CENTER_CENTER, place, ink);
    }
}

/// Numbers in boxes that share `rect`. Gives the first box.
pub fn figures(ui: &mut Ui, pen: &Pen, figures: &[Figure], rect: Rect) -> Option<Rect> {
    let pitch = (rect.width() + SPACING) / figures.len() as f32;
    let place = |index: usize| {
        let corner = pos2(rect.left() + index as f32 * pitch, rect.top());
        Rect::from_min_size(corner, vec2(pitch - SPACING, rect.height()))
    };
    for (index, figure) in figures.iter().enumerate() {
        let rect = place(index);
        let at = |share: f32| rect.center_top() + vec2(0.0, rect.height() * share);
        ui.painter().rect_filled(rect, ROUNDING, pen.raised);
        let label = pen::fitted(ui, &figure.label, regular(SMALL), rect.width() - 8.0);
        pen::put(ui, label, Align2::CENTER_CENTER, at(0.26), pen.tone(Tone::Faint));
        let font = bold((rect.height() * 0.4).round());
        let value = pen::fitted(ui, &figure.value, font, rect.width() - 12.0);
        pen::put(ui, value, Align2::CENTER_CENTER, at(0.64), pen.tone(figure.tone));
        pen::describe(ui, rect, Role::Label, &format!("{} {}", figure.label, figure.value));
    }
    figures.first().map(|_| place(0))
}
