//! The four directions side by side, for a hint and for a move of a review.

use super::{percent, tone};
use crate::Language;
use crate::thinking::{Hint, Rating};
use crate::view::{Bar, Block, Tone};
use twenty48_ai::internals::greatest_first;
use twenty48_ai::review::Judgement;
use twenty48_ai::{Chances, Source};
use twenty48_rules::Direction;

/// The best move, the bars, the chances and the source. There are none if no move is legal.
pub(crate) fn hint_blocks(hint: &Hint, language: Language) -> Vec<Block> {
    let Some(&Rating { direction: best, .. }) = hint.ranking.first() else { return Vec::new() };
    let legal = hint.ranking.iter().map(|&Rating { direction, loss, .. }| {
        // Even a poor move gives up only a few percent, so the bars magnify small losses.
        let share = (1.0 - loss) / (1.0 + 40.0 * loss);
        let tenths = (loss * 1000.0).round() as u64;
        let behind = format!("-{}", language.percentage(&language.decimal(tenths, 1)));
        let (value, tone) = match tenths {
            _ if direction == best => (language.verdict_best().into(), Tone::Good),
            0 => (language.as_good().into(), Tone::Plain),
            1..10 => (behind, Tone::Plain),
            10..100 => (behind, Tone::Caution),
            _ => (behind, Tone::Bad),
        };
        (direction, share, value, tone)
    });
    let source = match hint.source {
        Source::Exact => language.hint_exact(),
        Source::Table => language.source_table(),
        Source::Trained if hint.is_points => language.hint_trained(),
        Source::Trained => language.hint_trained_rating(),
        _ => language.hint_rough(),
    };
    let mut blocks =
        vec![Block::text(language.best_move(best), Tone::Good), bars(legal.collect(), language)];
    blocks.extend(hint.chances.map(|it| Block::text(chances(it, language), Tone::Plain)));
    blocks.push(Block::text(source, Tone::Faint));
    blocks
}

/// Each legal move's chance and value, the best first, and their source.
pub(crate) fn analysis_blocks(hint: &Hint, language: Language) -> Vec<Block> {
    let row = |&Rating { direction, value, .. }: &Rating| {
        let chance = hint.chances.and_then(|it| it.after(direction));
        let value = if hint.is_points {
            language.number(value.round() as u64)
        } else {
            four_digits(value, language)
        };
        let cells = [
            Some(language.direction_label(direction).into()),
            chance.map(|it| language.percent(honest_percent(it))),
            Some(value),
        ];
        cells.into_iter().flatten().collect()
    };
    let unit = if hint.is_points { language.points_to_come() } else { language.rating() };
    let head = [
        Some(language.the_move().into()),
        hint.chances.map(|it| language.chance_of(it.tile())),
        Some(unit.into()),
    ];
    let source = match hint.source {
        Source::Exact => language.source_exact(),
        Source::Table => language.source_table(),
        Source::Trained => language.source_trained(),
        _ => language.source_rough(),
    };
    let (head, rows) =
        (head.into_iter().flatten().collect(), hint.ranking.iter().map(row).collect());
    let blocks = [Block::Table { head, rows }, Block::text(source, Tone::Faint)];
    blocks.into_iter().filter(|_| hint.best().is_some()).collect()
}

/// A rating may be tiny or huge.
fn four_digits(rating: f64, language: Language) -> String {
    let thousandths = (rating.abs() * 1000.0).round() as u64;
    let sign = if rating < 0.0 { "-" } else { "" };
    match thousandths {
        ..10_000 => format!("{sign}{}", language.decimal(thousandths, 3)),
        _ => format!("{sign}{}", language.decimal(thousandths / 100, 1)),
    }
}

/// Only what is certain is called 0% or 100%, allowing for the rounding of a solution.
fn honest_percent(chance: f64) -> u32 {
    percent(chance).clamp(u32::from(chance > 0.0), 99 + u32::from(chance > 0.999_999))
}

/// The prospects after each move, the best first.
pub fn judgement_bars(judged: &Judgement, language: Language) -> Block {
    let legal = descending(|way| judged.prospects_after(way)).map(|(direction, prospects)| {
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
    greatest_first(&mut legal, |&(_, value)| value);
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
