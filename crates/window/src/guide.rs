//! What the side card holds when the coach leaves room: how to play, and arrows to click.

use crate::buttons::{Flow, pressable};
use crate::pen::{self, Pen, ROUNDING, bold, colour, regular};
use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Align2, Rect, Ui, Vec2, vec2};
use twenty48_app::view::{Instructions, Tone};
use twenty48_app::{Action, Language};
use twenty48_rules::{Direction, Tile};

/// The height that a single row of arrows takes.
pub const ARROW_ROW: f32 = 48.0;

/// Two tiles, the one that they make, a few words and any button. Left out where `rect` is too low.
pub fn instructions(ui: &mut Ui, pen: &mut Pen, rect: Rect, instructions: &Instructions) {
    const SIDE: f32 = 48.0;
    let (faint, width) = (pen.tone(Tone::Faint), (rect.width() - 32.0).min(300.0));
    let text = pen::wrapped(ui, &instructions.text, regular(15.0), width, Align::Center);
    let buttons = Flow::new(ui, instructions.button.as_slice());
    let spare = rect.height() - (SIDE + 30.0 + text.size().y + buttons.height(width));
    if spare < 8.0 {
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
    let ui = &mut pen::group(ui, "instructions", rect, Role::GenericContainer, "");
    let top = middle + vec2(0.0, SIDE / 2.0 + 18.0);
    let text = pen::say(ui, text, Align2::CENTER_TOP, top, pen.tone(Tone::Plain));
    let (top, size) = (text.center_bottom() + vec2(0.0, 12.0), vec2(width.min(200.0), 0.0));
    buttons.show(ui, pen, Align2::CENTER_TOP.anchor_size(top, size));
}

/// As on a keyboard, or in one row where `rect` is low.
pub fn arrows(ui: &mut Ui, pen: &mut Pen, rect: Rect, words: Language) {
    let is_row = rect.height() <= ARROW_ROW;
    let (shape, places) = match is_row {
        true => (vec2(4.0, 1.0), [(-0.5, 0.0), (-1.5, 0.0), (0.5, 0.0), (1.5, 0.0)]),
        false => (vec2(3.0, 2.0), [(0.0, -0.5), (-1.0, 0.5), (0.0, 0.5), (1.0, 0.5)]),
    };
    let pitch = ((rect.size() - Vec2::splat(6.0)) / shape).min_elem().min(66.0);
    let keys = [
        (Direction::Up, words.slide_up()),
        (Direction::Left, words.slide_left()),
        (Direction::Down, words.slide_down()),
        (Direction::Right, words.slide_right()),
    ];
    let ui = &mut pen::group(ui, "arrows", rect, Role::Toolbar, "");
    for ((direction, label), place) in keys.into_iter().zip(places) {
        let key = Rect::from_center_size(
            rect.center() + Vec2::from(place) * pitch,
            Vec2::splat(pitch - 6.0),
        );
        pressable(ui, pen, key, pen.raised, label, Action::Move(direction));
        pen::arrow(ui.painter(), key.center(), direction, pitch * 0.29, pen.tone(Tone::Faint));
    }
}
