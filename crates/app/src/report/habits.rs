//! A habit in the player's words.

use crate::Language;
use twenty48_coach::Habit;
use twenty48_games::study::Finding;
use twenty48_rules::Direction;

/// `way` is the direction of the moves that show the habit.
pub fn advice(habit: Habit, way: Direction, language: Language) -> String {
    match habit {
        Habit::LeavingTheCorner => language.advice_corner().into(),
        Habit::MissingMerges => language.advice_merges().into(),
        Habit::TrappingTiles => language.advice_trapping().into(),
        Habit::BreakingTheOrder => language.advice_order().into(),
        Habit::RiskingTheEnd => language.advice_risk().into(),
        Habit::WrongDirection => language.advice_direction(language.direction(way)),
        Habit::NoCorner => language.advice_no_corner().into(),
    }
}

pub fn how_often(habit: &Finding, language: Language) -> String {
    language.habit_fact(&language.times(habit.cost.count), habit.examples.len(), habit.games)
}
