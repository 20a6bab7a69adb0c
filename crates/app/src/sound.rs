//! The sound cues, synthesised as samples so that every front end plays the same thing.

use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use twenty48_rules::{Board, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cue {
    Slide,
    /// With the exponent of the largest tile made.
    Merge(u8),
    Refused,
    Win,
    Over,
    /// One of a blitz's last seconds.
    Tick,
}

/// A struck note: a short rise, then a decay that reaches silence at its end.
struct Note {
    start: f32,
    length: f32,
    hertz: f32,
    level: f32,
}

impl Cue {
    pub(crate) fn of_move(before: &Board, direction: Direction) -> Self {
        let travels = before.travels(direction);
        let merging = travels.windows(2).filter(|pair| pair[0].to == pair[1].to);
        let largest = merging.map(|pair| before.cells()[pair[0].from].exponent() + 1).max();
        largest.map_or(Self::Slide, Self::Merge)
    }

    /// Mono samples that begin and end in silence and stay within ±0.4, so that a few can overlap.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let notes = self.notes();
        let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
        let sample = |index| notes.iter().map(|note| note.at(index as f32 / rate as f32)).sum();
        (0..=(seconds * rate as f32).ceil() as usize).map(sample).collect()
    }

    fn notes(self) -> Vec<Note> {
        let note = |start, length, hertz, level| Note { start, length, hertz, level };
        let tune = |gap: f32, pitches: &[f32]| {
            let struck = pitches.iter().enumerate();
            struck.map(|(index, &hertz)| note(gap * index as f32, 0.42, hertz, 0.2)).collect()
        };
        match self {
            Self::Slide => vec![note(0.0, 0.06, 196.0, 0.16)],
            Self::Merge(exponent) => vec![note(0.0, 0.18, merge_pitch(exponent), 0.26)],
            Self::Refused => vec![note(0.0, 0.07, 131.0, 0.24), note(0.08, 0.09, 117.0, 0.24)],
            Self::Win => tune(0.1, &[523.3, 659.3, 784.0, 1046.5]),
            Self::Over => tune(0.17, &[392.0, 329.6, 261.6]),
            Self::Tick => vec![note(0.0, 0.05, 1174.7, 0.2)],
        }
    }
}

/// A pentatonic scale from middle C, so that any run of merges is in tune.
fn merge_pitch(exponent: u8) -> f32 {
    let degree = exponent.clamp(2, 20) - 2;
    let semitones = 12 * (degree / 5) + [0, 2, 4, 7, 9][usize::from(degree % 5)];
    261.63 * (f32::from(semitones) / 12.0).exp2()
}

impl Note {
    fn at(&self, seconds: f32) -> f32 {
        const RISE: f32 = 0.005;
        let age = seconds - self.start;
        if !(0.0..self.length).contains(&age) {
            return 0.0;
        }
        let left = 1.0 - age / self.length;
        let phase = TAU * self.hertz * age;
        let wave = 0.8 * phase.sin() + 0.2 * left * (2.0 * phase).sin();
        self.level * (age / RISE).min(1.0) * left.powi(3) * wave
    }
}
