//! Tells a swipe from a tap or a pinch, by one rule for every front end.

use serde::Deserialize;
use twenty48_rules::Direction;

/// A stroke is a swipe as soon as it is this long, without waiting for the lift.
const SWIPE: f32 = 18.0;
/// A quick flick that ends sooner still counts from this length.
const FLICK: f32 = 10.0;
/// Until it ends, a stroke must go this many times further one way than the other.
const CLEAR_LEAD: f32 = 1.5;

/// A place on the screen, in points, which are CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// Follows the fingers or the mouse. A stroke gives at most one direction.
#[derive(Default)]
pub struct Swipes {
    /// The pointer whose stroke has not yet shown a direction, and where that began.
    stroke: Option<(u64, Point)>,
}

impl Swipes {
    /// A second finger beside one that has not yet swiped makes a pinch, and neither will swipe.
    /// One that lands after a swipe starts the next, since two thumbs overlap in fast play.
    pub fn press(&mut self, pointer: u64, at: Point) {
        let is_pinch = self.stroke.is_some_and(|(first, _)| first != pointer);
        self.stroke = (!is_pinch).then_some((pointer, at));
    }

    pub fn drag(&mut self, pointer: u64, to: Point) -> Option<Direction> {
        let (_, from) = self.stroke.filter(|&(own, _)| own == pointer)?;
        direction(from, to, SWIPE, CLEAR_LEAD).inspect(|_| self.cancel())
    }

    pub fn release(&mut self, pointer: u64, at: Point) -> Option<Direction> {
        let (_, from) = self.stroke.take_if(|&mut (own, _)| own == pointer)?;
        direction(from, at, FLICK, 1.0)
    }

    pub fn cancel(&mut self) {
        self.stroke = None;
    }
}

fn direction(from: Point, to: Point, length: f32, lead: f32) -> Option<Direction> {
    let (right, down) = (to.x - from.x, to.y - from.y);
    let (along, across, direction) = match right.abs() > down.abs() {
        true => (right, down, if right > 0.0 { Direction::Right } else { Direction::Left }),
        false => (down, right, if down > 0.0 { Direction::Down } else { Direction::Up }),
    };
    (along.abs() >= length && along.abs() >= lead * across.abs()).then_some(direction)
}
