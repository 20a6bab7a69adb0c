//! How chances and verdicts are shown.

use crate::Language;
use crate::view::Tone;
use twenty48_coach::{Measure, Verdict};

/// Explains the numbers: whose chance of which tile they are, or what else they measure.
pub fn meaning(measure: Measure, language: Language) -> String {
    match measure {
        Measure::PlayerChance(tile) => language.chance_for_player(tile),
        Measure::AiChance(tile) => language.chance_for_coach(tile),
        Measure::TableChance(tile) => language.chance_from_table(tile),
        Measure::Score { .. } => language.about_graph_score().into(),
        Measure::Rough => language.hint_rough().into(),
    }
}

/// Prospects as a percentage, or on a solved board as the score that they stand for.
pub fn amount(prospects: f64, measure: Measure, language: Language) -> String {
    match measure {
        Measure::Score { most, .. } => language.number((prospects * most as f64).round() as u64),
        _ => language.percent(honest_percent(prospects)),
    }
}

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
