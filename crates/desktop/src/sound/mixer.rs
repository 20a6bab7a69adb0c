//! Lays cues over one another.

use std::collections::VecDeque;
use twenty48_app::sound::Cue;

pub const RATE: u32 = 48_000;
const CEILING: f32 = 0.9;

#[derive(Default)]
pub struct Mixer {
    /// The samples still to be played.
    ahead: VecDeque<f32>,
    /// The cues that begin with the next sample. A second of the same would only be louder.
    starting: Vec<Cue>,
}

impl Mixer {
    /// Where there is not room for all of a cue's volume it is made quieter, never clipped.
    pub fn add(&mut self, cue: Cue, samples: &[f32], volume: f32) {
        if self.starting.contains(&cue) {
            return;
        }
        self.starting.push(cue);
        self.ahead.resize(self.ahead.len().max(samples.len()), 0.0);
        let room = |(mixed, new): (&f32, &f32)| (CEILING - mixed * new.signum()) / new.abs();
        let gain = self.ahead.iter().zip(samples).map(room).fold(volume, f32::min).max(0.0);
        for (mixed, new) in self.ahead.iter_mut().zip(samples) {
            *mixed += gain * new;
        }
    }

    pub fn fill(&mut self, out: &mut [f32]) {
        self.starting.clear();
        out.fill_with(|| self.ahead.pop_front().unwrap_or(0.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(cues: impl IntoIterator<Item = Cue>) -> Vec<f32> {
        let mut mixer = Mixer::default();
        for cue in cues {
            mixer.add(cue, &cue.samples(RATE), 1.0);
        }
        let mut out = vec![1.0; RATE as usize];
        mixer.fill(&mut out);
        out
    }

    #[test]
    fn a_burst_of_one_cue_sounds_like_one_and_then_like_nothing() {
        let mut expected = Cue::Slide.samples(RATE);
        expected.resize(RATE as usize, 0.0);
        assert!(play([Cue::Slide; 50]) == expected);
    }

    #[test]
    fn a_pile_of_cues_fills_the_headroom_and_never_clips() {
        let out = play((2..20).map(Cue::Merge).chain([Cue::Win, Cue::Over, Cue::Refused]));
        let peak = out.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
        assert!((peak - CEILING).abs() < 0.001, "{peak}");
    }
}
