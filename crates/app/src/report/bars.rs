//! The four directions side by side, for a hint and for a move of a review.

use super::numbers::{honest_percent, percent, tone};
use crate::Language;
use crate::view::{Bar, Block, Tone};
use twenty48_coach::{Chances, Hint, Judgement, Source};
use twenty48_rules::Direction;

/// The best move, the bars and their meaning. There are none if no move is legal.
pub(crate) fn hint_blocks(hint: &Hint, language: Language) -> Vec<Block> {
    let Some(best) = hint.best else { return Vec::new() };
    let legal = hint.prospects.ranking().into_iter().map(|(direction, value)| {
        let tone = if direction == best { Tone::Good } else { Tone::Plain };
        let cost = hint.prospects.cost(direction).unwrap_or_default();
        let behind = language.percentage(&language.decimal((cost * 1000.0).round() as u64, 1));
        match hint.prospects.measure.tile() {
            Some(_) => (direction, value, language.percent(honest_percent(value)), tone),
            None if direction == best => (direction, 1.0, language.verdict_best().into(), tone),
            None => (direction, 1.0 - cost, format!("-{behind}"), tone),
        }
    });
    let source = match hint.source {
        Source::Exact => language.source_exact(),
        Source::Table => language.source_table(),
        Source::Trained => language.source_trained(),
        _ => language.source_rough(),
    };
    let mut blocks =
        vec![Block::text(language.best_move(best), Tone::Good), bars(legal.collect(), language)];
    blocks.extend(hint.chances().map(|it| Block::text(chances(it, language), Tone::Plain)));
    blocks.push(Block::text(source, Tone::Faint));
    blocks
}

/// The prospects after each move, the best first.
pub fn judgement_bars(judged: &Judgement, language: Language) -> Block {
    let legal = descending(|way| judged.hint.prospects.after(way)).map(|(direction, prospects)| {
        let tone = match direction {
            _ if direction == judged.best => Tone::Good,
            _ if direction == judged.played => tone(judged.verdict),
            _ => Tone::Plain,
        };
        (direction, prospects, language.percent(percent(prospects)), tone)
    });
    bars(legal.collect(), language)
}

/// A bar for each legal move, from its length, value and tone, and then one for each blocked move.
fn bars(mut rows: Vec<(Direction, f64, String, Tone)>, language: Language) -> Block {
    for direction in Direction::ALL {
        if rows.iter().all(|row| row.0 != direction) {
            rows.push((direction, 0.0, language.no_move().into(), Tone::Faint));
        }
    }
    let bar = |(direction, share, value, tone): (_, f64, _, _)| Bar {
        label: language.direction_label(direction).into(),
        share: share as f32,
        value,
        tone,
    };
    Block::Bars(rows.into_iter().map(bar).collect())
}

fn descending(value: impl Fn(Direction) -> Option<f64>) -> impl Iterator<Item = (Direction, f64)> {
    let mut legal: Vec<_> =
        Direction::ALL.into_iter().filter_map(|way| Some((way, value(way)?))).collect();
    legal.sort_by(|a, b| b.1.total_cmp(&a.1));
    legal.into_iter()
}

/// `Chance of 2048: left 62%, up 40%.`
pub fn chances(chances: Chances, language: Language) -> String {
    let each = descending(|way| chances.after(way)).map(|(way, chance)| {
        language.chance_after(language.direction(way), honest_percent(chance))
    });
    let list = each.reduce(|earlier, later| language.chances_join(&earlier, &later));
    language.chances(chances.tile(), &list.unwrap_or_default())
}
