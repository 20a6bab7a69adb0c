//! The translucent layer over a game that is won, over or paused.

use crate::buttons::Flow;
use crate::layout::GAP;
use crate::pen::{self, Pen, bold, regular};
use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use twenty48_app::view::{Banner, Motion, MotionKind, Tone};

/// How much of the page's colour lies over the board, and how much more behind the words.
const VEIL: f32 = 0.4;
const CARD: f32 = 0.94;

/// How far the banner has faded in. It waits until the move that caused it has been drawn, but not
/// for later moves.
pub fn opacity(banner: &Banner, motion: Option<&Motion>, millis: u64) -> f32 {
    match motion.filter(|motion| banner.since.is_none_or(|since| motion.start <= since)) {
        Some(motion @ Motion { kind: MotionKind::Slide { .. }, .. })
            if motion.end() > motion.start =>
        {
            let fade = 1.5 * (motion.end() - motion.start) as f32;
            (millis.saturating_sub(motion.end()) as f32 / fade).min(1.0)
        }
        _ => 1.0,
    }
}

/// Veils `board`. The words may spread over more of `stage`.
pub fn show(ui: &mut Ui, pen: &mut Pen, banner: &Banner, board: Rect, stage: Rect, opacity: f32) {
    let is_cramped = stage.width() < 400.0 || stage.height() < 480.0;
    let (title_size, line_size, padding) =
        if is_cramped { (26.0, 14.0, vec2(12.0, 10.0)) } else { (44.0, 16.0, vec2(26.0, 20.0)) };
    let room = stage.width().min(480.0) - 2.0 * (GAP + padding.x);
    let title = pen::fitted(ui, &banner.title, bold(title_size), room);
    let wrap = |line: &String| pen::wrapped(ui, line, regular(line_size), room, Align::Center);
    let lines: Vec<_> = banner.lines.iter().map(wrap).collect();
    let buttons = Flow::new(ui, &banner.buttons);
    let words = lines
        .iter()
        .fold(title.size(), |size, line| vec2(size.x.max(line.size().x), size.y + line.size().y));
    let width = words.x.max(buttons.natural_width() + GAP).min(room);
    let buttons_size = vec2(width.min(buttons.natural_width() + 72.0), buttons.height(width));
    let size = vec2(width, words.y + line_size + buttons_size.y);
    let content = Rect::from_center_size(board.center(), size);
    let card = content.expand2(padding).with_min_y(content.top() - padding.y / 2.0);

    let ui = &mut pen::group(ui, "banner", board.union(card), Role::Dialog, &banner.title);
    ui.set_opacity(opacity);
    ui.painter().rect_filled(board, 0.0, pen.ground.gamma_multiply(VEIL));
    let edge = Stroke::new(1.0, pen.tone(Tone::Faint).gamma_multiply(0.35));
    ui.painter().rect(card, 14.0, pen.ground.gamma_multiply(CARD), edge, StrokeKind::Outside);
    let ink = pen.tone(banner.tone);
    let mut above = pen::put(ui, title, Align2::CENTER_TOP, content.center_top(), ink);
    for line in lines {
        above =
            pen::say(ui, line, Align2::CENTER_TOP, above.center_bottom(), pen.tone(Tone::Plain));
    }
    buttons.show(ui, pen, Align2::CENTER_BOTTOM.anchor_size(content.center_bottom(), buttons_size));
}
