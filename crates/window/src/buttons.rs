//! Buttons, alone and in rows that fill a width.

use crate::pen::{self, Pen, ROUNDING, bold, colour, regular};
use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, CursorIcon, Galley, Rect, Response, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};
use std::ops::Range;
use std::sync::Arc;
use twenty48_app::Action;
use twenty48_app::view::{Button, Tone};

const HEIGHT: f32 = 36.0;
const SPACING: f32 = 8.0;
const PADDING: f32 = 11.0;
const LABEL: f32 = 14.0;
const KEY: f32 = 11.0;

/// A clickable area. Its fill shows whether it is hovered, pressed or focused.
pub fn pressable(
    ui: &mut Ui,
    pen: &mut Pen,
    rect: Rect,
    fill: Color32,
    label: &str,
    action: Action,
) -> Response {
    let response = pen::control(ui, rect, Sense::click(), Role::Button, label);
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    let depth = match (response.is_pointer_button_down_on(), response.hovered()) {
        (true, _) => 0.16,
        (false, true) => 0.08,
        (false, false) => 0.0,
    };
    let text = pen.tone(Tone::Plain);
    let towards = if fill == colour(pen.palette.accent) { pen.ground } else { text };
    ui.painter().rect_filled(rect, ROUNDING, fill.lerp_to_gamma(towards, depth));
    if pen.outlines && fill != colour(pen.palette.accent) {
        ui.painter().rect_stroke(rect, ROUNDING, (1.0, pen.tone(Tone::Faint)), StrokeKind::Inside);
    }
    if response.has_focus() {
        let ring = Stroke::new(2.0, text);
        ui.painter().rect_stroke(rect.expand(1.0), ROUNDING + 1.0, ring, StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.clicked() {
        pen.chosen = Some(action);
    }
    response
}

fn button(ui: &mut Ui, pen: &mut Pen, rect: Rect, button: &Button) {
    let (fill, ink, key_ink) = if button.primary {
        let ink = colour(pen.palette.on_accent);
        (colour(pen.palette.accent), ink, ink)
    } else {
        (pen.raised, pen.tone(Tone::Plain), pen.tone(Tone::Faint))
    };
    let response = pressable(ui, pen, rect, fill, &button.label, button.action);
    let key_room = key_room(ui, button);
    let label = pen::fitted(ui, &button.label, bold(LABEL), rect.width() - key_room - PADDING);
    let centre = rect.center() - vec2(key_room / 2.0, 0.0);
    let label = pen::put(ui, label, Align2::CENTER_CENTER, centre, ink);
    if !button.key.is_empty() {
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.set_keyboard_shortcut(&*button.key));
        let corner = pos2(label.right() + SPACING, rect.center().y - 9.0);
        let cap = Rect::from_min_size(corner, vec2(key_room - SPACING, 18.0));
        let outline = Stroke::new(1.0, fill.lerp_to_gamma(key_ink, 0.4));
        ui.painter().rect_stroke(cap, 4.0, outline, StrokeKind::Inside);
        let key = key_name(ui, &button.key);
        pen::put(ui, key, Align2::CENTER_CENTER, cap.center(), key_ink);
    }
}

/// A letter is a capital, as it is on the keyboard.
fn key_name(ui: &Ui, key: &str) -> Arc<Galley> {
    let name = if key.len() == 1 { key.to_ascii_uppercase() } else { key.into() };
    pen::line(ui, &name, regular(KEY))
}

fn key_room(ui: &Ui, button: &Button) -> f32 {
    match button.key.as_str() {
        "" => 0.0,
        key => SPACING + (key_name(ui, key).size().x + 8.0).max(18.0).round(),
    }
}

/// Buttons with their widths measured.
pub struct Flow<'a> {
    buttons: &'a [Button],
    widths: Vec<f32>,
}

impl<'a> Flow<'a> {
    pub fn new(ui: &Ui, buttons: &'a [Button]) -> Self {
        let width = |button: &Button| {
            pen::line(ui, &button.label, bold(LABEL)).size().x
                + key_room(ui, button)
                + 2.0 * PADDING
        };
        Self { buttons, widths: buttons.iter().map(width).collect() }
    }

    pub fn height(&self, width: f32) -> f32 {
        (self.rows(width).len() as f32 * (HEIGHT + SPACING) - SPACING).max(0.0)
    }

    pub fn show(&self, ui: &mut Ui, pen: &mut Pen, rect: Rect) {
        let mut corner = rect.min;
        for row in self.rows(rect.width()) {
            let least = self.least_width(row.clone(), rect.width());
            for index in row {
                let size = vec2(self.widths[index].max(least).min(rect.width()), HEIGHT);
                button(ui, pen, Rect::from_min_size(corner, size), &self.buttons[index]);
                corner.x += size.x + SPACING;
            }
            corner = pos2(rect.left(), corner.y + HEIGHT + SPACING);
        }
    }

    /// The width of all the buttons side by side.
    pub fn natural_width(&self) -> f32 {
        self.width(0..self.widths.len())
    }

    fn width(&self, row: Range<usize>) -> f32 {
        self.widths[row].iter().map(|width| width + SPACING).sum::<f32>() - SPACING
    }

    /// The width that the narrower buttons of a row grow to, so that it fills `width` evenly.
    fn least_width(&self, row: Range<usize>, width: f32) -> f32 {
        let mut widths = self.widths[row].to_vec();
        widths.sort_by(f32::total_cmp);
        let mut room = width - SPACING * (widths.len() - 1) as f32;
        while let [_, .., widest] = widths[..]
            && widest * widths.len() as f32 > room
        {
            room -= widest;
            widths.pop();
        }
        room / widths.len() as f32
    }

    /// The fewest rows, with the same number of buttons in each where they fit.
    fn rows(&self, width: f32) -> Vec<Range<usize>> {
        let (packed, count) = (self.pack(width), self.widths.len());
        let each = count.div_ceil(packed.len().max(1)).max(1);
        let even: Vec<_> =
            (0..count).step_by(each).map(|first| first..count.min(first + each)).collect();
        if even.iter().all(|row| self.width(row.clone()) <= width) { even } else { packed }
    }

    fn pack(&self, width: f32) -> Vec<Range<usize>> {
        let mut rows: Vec<Range<usize>> = Vec::new();
        for index in 0..self.widths.len() {
            match rows.last_mut() {
                Some(row) if self.width(row.start..index + 1) <= width => row.end += 1,
                _ => rows.push(index..index + 1),
            }
        }
        rows
    }
}
