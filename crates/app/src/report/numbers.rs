//! How chances and verdicts are shown.

use crate::view::Tone;
use twenty48_coach::Verdict;

pub fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Forced => Tone::Faint,
        Verdict::Best => Tone::Good,
        Verdict::Fine => Tone::Plain,
        Verdict::Inaccuracy | Verdict::Mistake => Tone::Caution,
        Verdict::Blunder => Tone::Bad,
    }
}

pub fn percent(share: f64) -> u32 {
    (share * 100.0).round() as u32
}

/// Only what is certain is called 0% or 100%, allowing for the rounding of a solution.
pub fn honest_percent(chance: f64) -> u32 {
    percent(chance).clamp(u32::from(chance > 0.0), 99 + u32::from(chance > 0.999_999))
}
