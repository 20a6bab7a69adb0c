//! Which part of a long panel is in sight.

use super::blocks::Typesetter;
use super::canvas::Canvas;
use super::line::Line;
use ratatui::layout::Rect;
use twenty48_app::view::Tone;
use twenty48_app::{Key, Language};
use twenty48_rules::Direction;

#[derive(Default)]
pub struct Scroll {
    /// The panel's title and serial: another panel starts at its top.
    subject: (String, u32),
    selected: Option<usize>,
    first: usize,
    /// As of the last frame: the greatest `first`, and how many lines are in sight.
    last: usize,
    sight: usize,
}

impl Scroll {
    pub fn by(&mut self, lines: isize) {
        self.first = self.first.saturating_add_signed(lines).min(self.last);
    }

    /// Scrolls to the next screenful, or from the end back to the top.
    pub fn turn(&mut self) {
        self.by(if self.first == self.last { isize::MIN } else { self.sight as isize });
    }

    /// Says whether the key is one that scrolls.
    pub fn press(&mut self, key: Key) -> bool {
        self.by(match key.meaning() {
            Key::Arrow(Direction::Up) => -1,
            Key::Arrow(Direction::Down) => 1,
            Key::PageUp => -(self.sight as isize),
            Key::PageDown => self.sight as isize,
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            _ => return false,
        });
        true
    }

    pub(super) fn show(&mut self, title: &str, serial: u32) {
        if (self.subject.0.as_str(), self.subject.1) != (title, serial) {
            *self = Self { subject: (title.into(), serial), ..Self::default() };
        }
    }

    /// Writes the lines that are in sight, and a sign if there are more.
    pub(super) fn write(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        lines: &[Line],
        setter: Typesetter,
        language: Language,
    ) {
        let has_sign = lines.len() > area.height.into() && area.height > 1;
        self.sight = usize::from(area.height) - usize::from(has_sign);
        self.last = lines.len().saturating_sub(self.sight);
        let selected = lines.iter().position(|line| line.is_selected);
        if let Some(start) = selected.filter(|_| selected != self.selected) {
            let end = start + lines.iter().filter(|line| line.is_selected).count();
            let earliest = end.saturating_sub(self.sight);
            // If the selected row fits on the first screenful, the panel stays scrolled to its top.
            self.first = if earliest == 0 { 0 } else { self.first.max(earliest).min(start) };
        }
        self.selected = selected;
        self.by(0);
        canvas.write(Rect { height: self.sight as u16, ..area }, &lines[self.first..]);
        if has_sign {
            let arrow = if self.first < self.last { '↓' } else { '↑' };
            let faint = setter.tone(Tone::Faint);
            let sign = Line::of("Tab ", faint.bold())
                .then(format!("{} {arrow}", language.terminal_more()), faint);
            canvas.zones.more = Rect { y: area.bottom() - 1, height: 1, ..area };
            canvas.write(canvas.zones.more, &[Line::default().spread(sign, area.width.into())]);
        }
    }
}
