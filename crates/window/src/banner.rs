//! The news at the top of the side card: won, over, paused, or a word from the coach.

use crate::buttons::Flow;
use crate::layout::GAP;
use crate::pen::{self, Pen, bold, regular};
use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Align2, Rect, Ui, vec2};
use twenty48_app::view::{Banner, Tone};

/// Draws it from the top of `card`, and gives the height on the screen at which it ends.
pub fn show(ui: &mut Ui, pen: &mut Pen, banner: &Banner, card: Rect) -> f32 {
    let is_cramped = card.height() < 260.0;
    let (title_size, line_size, gap) =
        if is_cramped { (20.0, 13.0, 4.0) } else { (40.0, 16.0, GAP) };
    let inner = card.shrink2(vec2(GAP, gap));
    let title = pen::fitted(ui, &banner.title, bold(title_size), inner.width());
    let buttons = Flow::new(ui, &banner.buttons);
    let buttons_size = vec2(inner.width(), buttons.height(inner.width()));
    // In a low card, the last lines give way to the buttons.
    let mut height = title.size().y + gap + buttons_size.y;
    let mut lines = Vec::new();
    for line in &banner.lines {
        let line = pen::wrapped(ui, line, regular(line_size), inner.width(), Align::Center);
        if height + line.size().y > inner.height() {
            break;
        }
        height += line.size().y;
        lines.push(line);
    }

    let rect = inner.with_max_y(inner.top() + height);
    let ui = &mut pen::group(ui, "banner", rect, Role::Dialog, &banner.title);
    let mut above =
        pen::put(ui, title, Align2::CENTER_TOP, rect.center_top(), pen.tone(banner.tone));
    for line in lines {
        above =
            pen::say(ui, line, Align2::CENTER_TOP, above.center_bottom(), pen.tone(Tone::Plain));
    }
    buttons.show(ui, pen, Align2::CENTER_BOTTOM.anchor_size(rect.center_bottom(), buttons_size));
    rect.bottom()
}
