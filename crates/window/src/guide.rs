//! What the side card holds when the coach leaves room: how to play, and arrows to click.

use crate::buttons::pressable;
use crate::pen::{self, Pen, ROUNDING, bold, colour, regular};
use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Align2, Rect, Ui, Vec2, vec2};
use twenty48_app::view::Tone;
use twenty48_app::{Action, Language};
use twenty48_rules::{Direction, Tile};

/// Two tiles, the one that they make, and a few words. Left out where `rect` is too low.
pub fn lesson(ui: &mut Ui, pen: &Pen, rect: Rect, words: Language) {
    const SIDE: f32 = 48.0;
    let (faint, width) = (pen.tone(Tone::Faint), (rect.width() - 32.0).min(270.0));
    let text = pen::wrapped(ui, words.window_how_to_play(), regular(15.0), width, Align::Center);
    let spare = rect.height() - (SIDE + 18.0 + text.size().y);
    if spare < 16.0 {
        return;
    }
    let middle = rect.center_top() + vec2(0.0, spare * 0.7 + SIDE / 2.0);
    for (exponent, offset) in [(3, -74.0), (3, -20.0), (4, 74.0)] {
        let tile = Tile::from_exponent(exponent).unwrap_or_default();
        let (colours, centre) = (pen.palette.tile(tile), middle + vec2(offset, 0.0));
        let square = Rect::from_center_size(centre, Vec2::splat(SIDE));
        ui.painter().rect_filled(square, ROUNDING / 2.0, colour(colours.fill));
        let number = pen::line(ui, &tile.to_string(), bold(SIDE / 2.0));
        pen::put(ui, number, Align2::CENTER_CENTER, centre, colour(colours.text));
    }
    pen::arrow(ui.painter(), middle + vec2(27.0, 0.0), Direction::Right, 16.0, faint);
    let ui = &mut pen::group(ui, "lesson", rect, Role::GenericContainer, "");
    pen::say(ui, text, Align2::CENTER_TOP, middle + vec2(0.0, SIDE / 2.0 + 18.0), faint);
}

pub fn arrows(ui: &mut Ui, pen: &mut Pen, rect: Rect, words: Language) {
    let pitch = ((rect.size() - Vec2::splat(16.0)) / vec2(3.0, 2.0)).min_elem().min(66.0);
    let down = rect.center() + vec2(0.0, pitch / 2.0);
    let keys = [
        (Direction::Up, words.slide_up(), vec2(0.0, -pitch)),
        (Direction::Left, words.slide_left(), vec2(-pitch, 0.0)),
        (Direction::Down, words.slide_down(), Vec2::ZERO),
        (Direction::Right, words.slide_right(), vec2(pitch, 0.0)),
    ];
    let ui = &mut pen::group(ui, "arrows", rect, Role::Toolbar, "");
    for (direction, label, offset) in keys {
        let key = Rect::from_center_size(down + offset, Vec2::splat(pitch - 6.0));
        pressable(ui, pen, key, pen.raised, label, Action::Move(direction));
        pen::arrow(ui.painter(), key.center(), direction, pitch * 0.29, pen.tone(Tone::Faint));
    }
}
