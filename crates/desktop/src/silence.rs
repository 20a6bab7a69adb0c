//! Stands in for `sound` in a build that has none.

use twenty48_app::sound::Cue;

pub struct Speaker;

impl Speaker {
    pub fn start() -> Self {
        Self
    }

    pub fn play(&self, _: Cue, _: f32) {}
}
