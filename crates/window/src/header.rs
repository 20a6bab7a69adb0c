//! The goal and the meters above the board.

use crate::pen::{self, Pen, ROUNDING, SMALL, bold, colour, regular};
use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Color32, Rect, Ui, pos2, vec2};
use twenty48_app::view::{Figure, Tone, View};

const METER_HEIGHT: f32 = 56.0;
const SPACING: f32 = 6.0;

pub fn show(ui: &mut Ui, pen: &Pen, view: &View, rect: Rect, millis: u64) {
    let ui = &mut pen::group(ui, "header", rect, Role::Header, "");
    let (top, bottom) = rect.split_top_bottom_at_y(rect.top() + METER_HEIGHT);
    let meters_width = (view.meters.len() as f32 * 104.0).min(rect.width() * 0.73);
    let (left, meters) = top.split_left_right_at_x(top.right() - meters_width);
    goal(ui, pen, view, left.with_max_x(left.left() + (left.width() - SPACING).min(98.0)));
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

/// The tile to make, in its own colours.
fn goal(ui: &mut Ui, pen: &Pen, view: &View, rect: Rect) {
    let look = pen.palette.tile(view.goal);
    let (fill, ink) = (colour(look.fill), colour(look.text));
    labelled(ui, rect, fill, (view.language.goal(), ink), (&view.goal.to_string(), ink));
}

/// A box with a small label over a large value. Each comes with its colour.
fn labelled(
    ui: &mut Ui,
    rect: Rect,
    fill: Color32,
    label: (&str, Color32),
    value: (&str, Color32),
) {
    let at = |share: f32| rect.center_top() + vec2(0.0, rect.height() * share);
    ui.painter().rect_filled(rect, ROUNDING, fill);
    let small = pen::fitted(ui, label.0, regular(SMALL), rect.width() - 8.0);
    pen::put(ui, small, Align2::CENTER_CENTER, at(0.26), label.1);
    let large = pen::fitted(ui, value.0, bold((rect.height() * 0.4).round()), rect.width() - 12.0);
    pen::put(ui, large, Align2::CENTER_CENTER, at(0.64), value.1);
    pen::describe(ui, rect, Role::Label, &format!("{} {}", label.0, value.0));
}

/// Numbers in boxes that share `rect`. Gives the first box.
pub fn figures(ui: &mut Ui, pen: &Pen, figures: &[Figure], rect: Rect) -> Option<Rect> {
    let pitch = (rect.width() + SPACING) / figures.len() as f32;
    let place = |index: usize| {
        let corner = pos2(rect.left() + index as f32 * pitch, rect.top());
        Rect::from_min_size(corner, vec2(pitch - SPACING, rect.height()))
    };
    for (index, figure) in figures.iter().enumerate() {
        let (label, value) = (pen.tone(Tone::Faint), pen.tone(figure.tone));
        labelled(ui, place(index), pen.raised, (&figure.label, label), (&figure.value, value));
    }
    figures.first().map(|_| place(0))
}
