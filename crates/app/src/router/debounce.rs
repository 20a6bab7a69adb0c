//! A screen that has just appeared takes no tap or held key that was meant for the last one.

use crate::Key;
use crate::gesture::Point;

/// The longest that a system takes two clicks to be a double click, by default.
const DOUBLE_TAP_MILLIS: u64 = 500;
/// How far apart the halves of a double tap may land, in points.
const DOUBLE_TAP_REACH: f32 = 40.0;
/// Longer than the pause before a held key repeats.
const REPEAT_MILLIS: u64 = 700;

#[derive(Default)]
pub struct Debounce {
    /// The last tap, or Backspace, which closes a page but undoes on the board.
    last_input: Option<Input>,
    /// When that input changed the screen, if it did.
    changed_at: Option<u64>,
}

#[derive(Clone, Copy)]
enum Input {
    Tap(Point),
    Backspace,
}

impl Debounce {
    pub fn admits_tap(&mut self, at: Point, now: u64) -> bool {
        let is_second_half = matches!(self.last_input, Some(Input::Tap(first))
            if (at.x - first.x).abs().max((at.y - first.y).abs()) <= DOUBLE_TAP_REACH);
        if is_second_half && self.changed_at.is_some_and(|then| now < then + DOUBLE_TAP_MILLIS) {
            return false;
        }
        *self = Self { last_input: Some(Input::Tap(at)), changed_at: None };
        true
    }

    pub fn admits_key(&mut self, key: Key, now: u64) -> bool {
        let is_repeat = key == Key::Backspace && matches!(self.last_input, Some(Input::Backspace));
        if is_repeat && self.changed_at.is_some_and(|then| now < then + REPEAT_MILLIS) {
            self.changed_at = Some(now);
            return false;
        }
        let last_input = (key == Key::Backspace).then_some(Input::Backspace);
        *self = Self { last_input, changed_at: None };
        true
    }

    pub fn screen_changed(&mut self, now: u64) {
        self.changed_at = Some(now);
    }
}
