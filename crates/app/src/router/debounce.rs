//! A control that has just appeared or moved takes no tap or held key that was meant for another.

use crate::gesture::Point;
use crate::{Action, Key};
use std::mem::discriminant;

/// The longest that a system takes two clicks to be a double click, by default.
const DOUBLE_TAP_MILLIS: u64 = 500;
/// How far apart the halves of a double tap may land, in points.
const DOUBLE_TAP_REACH: f32 = 40.0;
/// Longer than the pause before a held key repeats.
const REPEAT_MILLIS: u64 = 700;

#[derive(Default)]
pub struct Debounce {
    /// The last input, with its time.
    last: Option<(Input, u64)>,
    /// When that input changed the screen, if it did.
    changed_at: Option<u64>,
}

#[derive(Clone, Copy)]
enum Input {
    Tap(Action, Point),
    Swipe,
    /// It closes a page, but undoes on the board.
    Backspace,
}

impl Debounce {
    /// The second half of a double tap counts only if it lands on the same control.
    pub fn admits_tap(&mut self, action: Action, at: Point, now: u64) -> bool {
        let is_recent = |then: u64| now < then + DOUBLE_TAP_MILLIS;
        if let Some((Input::Tap(first, place), then)) = &mut self.last
            && (at.x - place.x).abs().max((at.y - place.y).abs()) <= DOUBLE_TAP_REACH
            && (self.changed_at.is_some_and(is_recent)
                || is_recent(*then) && !are_one_control(*first, action))
        {
            // Someone who plays by tapping an arrow may go on tapping for a while.
            if matches!(first, Action::Move(_)) {
                *then = now;
            }
            return false;
        }
        self.note(Some(Input::Tap(action, at)), now);
        true
    }

    pub fn admits_key(&mut self, key: Key, now: u64) -> bool {
        let is_repeat = key == Key::Backspace && matches!(self.last, Some((Input::Backspace, _)));
        if is_repeat && self.changed_at.is_some_and(|then| now < then + REPEAT_MILLIS) {
            self.changed_at = Some(now);
            return false;
        }
        self.note((key == Key::Backspace).then_some(Input::Backspace), now);
        true
    }

    pub fn swiped(&mut self, now: u64) {
        self.note(Some(Input::Swipe), now);
    }

    /// Whether a tap now is likely to be one more swipe that fell short.
    pub fn is_swiping(&self, now: u64) -> bool {
        matches!(self.last, Some((Input::Swipe, then)) if now < then + DOUBLE_TAP_MILLIS)
    }

    pub fn screen_changed(&mut self, now: u64) {
        self.changed_at = Some(now);
    }

    fn note(&mut self, input: Option<Input>, now: u64) {
        *self = Self { last: input.map(|input| (input, now)), changed_at: None };
    }
}

/// The board's cells, the arrows and a graph each count as one control.
fn are_one_control(first: Action, second: Action) -> bool {
    let has_parts = matches!(first, Action::Cell(_) | Action::Move(_) | Action::Seek(_));
    first == second || has_parts && discriminant(&first) == discriminant(&second)
}
