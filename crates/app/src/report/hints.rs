//! A hint in the player's words: the move, its aim, and the four directions side by side.

use super::numbers::{honest_percent, meaning, tone};
use crate::Language;
use crate::view::{Bar, Block, Tone};
use twenty48_coach::{Aim, Hint, Measure};
use twenty48_rules::Direction;

/// The best move and its aim. There are none if no move is legal.
pub(crate) fn hint_blocks(hint: &Hint, why: Option<Aim>, language: Language) -> Vec<Block> {
    let best = hint.best.map(|best| Block::text(language.best_move(best), Tone::Good));
    best.into_iter().chain(why.map(|it| Block::text(aim(it, language), Tone::Plain))).collect()
}

pub fn aim(aim: Aim, language: Language) -> String {
    match aim {
        Aim::Wins(tile) => language.aim_wins(tile),
        Aim::OnlyMove => language.aim_only_move().into(),
        Aim::AnyMove => language.aim_any_move().into(),
        Aim::Survives => language.aim_survives().into(),
        Aim::KeepsCorner(tile) => language.aim_keeps_corner(tile),
        Aim::TakesCorner(tile) => language.aim_takes_corner(tile),
        Aim::KeepsEdge(tile) => language.aim_keeps_edge(tile),
        Aim::Merges(tile) => language.aim_merges(tile),
        Aim::LinesUp(tile) => language.aim_lines_up(tile),
        Aim::KeepsTogether(tile, other) => language.aim_keeps_together(tile, other),
        Aim::TrapsNothing => language.aim_traps_nothing().into(),
        Aim::MakesRoom => language.aim_makes_room().into(),
        Aim::LooksBetter => language.aim_looks_better().into(),
    }
}

/// A bar for each direction, the best first, and what the bars mean.
pub(crate) fn bars(hint: &Hint, language: Language) -> Vec<Block> {
    let measure = hint.prospects.measure;
    let mut directions = Direction::ALL;
    let cost = |way| match hint.prospects.cost(way) {
        _ if hint.best == Some(way) => f64::NEG_INFINITY,
        cost => cost.unwrap_or(f64::INFINITY),
    };
    directions.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));
    let bars = Block::Bars(directions.map(|way| bar(hint, way, language)).into());
    let meaning = Block::text(meaning(measure, language), Tone::Faint);
    match measure {
        Measure::Score { .. } => {
            let chances = chances(hint, language).map(|it| Block::text(it, Tone::Plain));
            let exact = Block::text(language.hint_exact(), Tone::Faint);
            [bars].into_iter().chain(chances).chain([exact]).collect()
        }
        Measure::Rough => vec![bars, meaning],
        // A phone may cut the panel short, and a chance must not be seen without its meaning.
        _ => vec![meaning, bars],
    }
}

fn bar(hint: &Hint, way: Direction, language: Language) -> Bar {
    let (label, prospects) = (language.direction_label(way).into(), &hint.prospects);
    let (Some(after), Some(cost), Some(verdict)) =
        (prospects.after(way), prospects.cost(way), hint.verdict(way))
    else {
        return Bar { label, share: 0.0, value: language.no_move().into(), tone: Tone::Faint };
    };
    let is_best = hint.best == Some(way);
    let (share, value) = match (cost * 1000.0).round() as u64 {
        _ if prospects.measure.tile().is_some() => (after, language.percent(honest_percent(after))),
        _ if is_best => (1.0, language.verdict_best().into()),
        0 => (1.0, language.as_good().into()),
        tenths => (1.0 - cost, format!("-{}", language.percentage(&language.decimal(tenths, 1)))),
    };
    Bar {
        label,
        share: share as f32,
        value,
        tone: if is_best { Tone::Good } else { tone(verdict) },
    }
}

/// `Chance of 512, with perfect play: left 62%, up 40%.`
pub fn chances(hint: &Hint, language: Language) -> Option<String> {
    let chances = hint.chances()?;
    let mut legal: Vec<_> =
        Direction::ALL.into_iter().filter_map(|way| Some((way, chances.after(way)?))).collect();
    legal.sort_by(|a, b| b.1.total_cmp(&a.1));
    let each = legal.into_iter().map(|(way, chance)| {
        language.chance_after(language.direction(way), honest_percent(chance))
    });
    let list = each.reduce(|earlier, later| language.chances_join(&earlier, &later))?;
    let whose = match hint.prospects.measure {
        Measure::Score { .. } => language.chance_for_perfect_play(chances.tile()),
        measure => meaning(measure, language),
    };
    Some(language.chances(&whose, &list))
}
