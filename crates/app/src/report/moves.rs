//! One judged move in the player's words.

use super::hints::{bars, chances};
use super::numbers::{honest_percent, percent, tone};
use crate::Language;
use crate::view::{Block, Diagram, Tone};
use twenty48_coach::{Judgement, Reason, Verdict};
use twenty48_rules::{Board, Size};

/// All that can be learnt from the move that was made on `board`: at an error, the reason and
/// the boards after both moves; and always every move's chance.
pub(crate) fn account(judged: &Judgement, board: &Board, language: Language) -> Vec<Block> {
    let diagram = |direction, label: fn(Language, &str) -> String, tone, marked: &Vec<usize>| {
        let label = label(language, language.direction(direction));
        Some(Diagram { label, tone, tiles: board.slide(direction)?.0, marked: marked.clone() })
    };
    let mut blocks =
        Vec::from_iter(reason(judged, language).map(|it| Block::text(it, Tone::Plain)));
    if judged.verdict.is_error() {
        let played = diagram(
            judged.played,
            Language::after_played,
            tone(judged.verdict),
            &judged.marks.played,
        );
        let better = diagram(judged.best, Language::after_better, Tone::Good, &judged.marks.better);
        blocks.push(Block::Diagrams(played.into_iter().chain(better).collect()));
    }
    match chances(&judged.hint, language) {
        Some(chances) => blocks.push(Block::text(chances, Tone::Plain)),
        None => blocks.extend(bars(&judged.hint, language)),
    }
    blocks.extend(line(judged, board.size(), language).map(|line| Block::text(line, Tone::Faint)));
    blocks
}

/// The move's reason, likely continuation and chances, leaving out any that it lacks.
pub fn explanation(judged: &Judgement, size: Size, language: Language) -> Vec<String> {
    let chances = chances(&judged.hint, language);
    [reason(judged, language), line(judged, size, language), chances]
        .into_iter()
        .flatten()
        .collect()
}

/// The likely way for a move to go wrong, where the review found one.
pub fn line(judged: &Judgement, size: Size, language: Language) -> Option<String> {
    let columns = size.columns();
    let steps = judged.line.iter().map(|step| {
        let (tile, cell) = (step.spawn.tile(), step.spawn.cell());
        let (row, column) = (cell / columns + 1, cell % columns + 1);
        match step.reply {
            Some(reply) => language.line_step(tile, row, column, language.direction(reply)),
            None => language.line_end(tile, row, column),
        }
    });
    steps.reduce(|earlier, later| language.line_join(&earlier, &later)).map(|it| language.line(&it))
}

/// The move played, and the better one if there was one.
pub fn comparison(judged: &Judgement, language: Language) -> String {
    let (played, best) = (language.direction(judged.played), language.direction(judged.best));
    match judged.verdict {
        Verdict::Forced => language.played_forced(played),
        Verdict::Best => language.played_best(played),
        Verdict::Fine => language.played_fine(played, best),
        _ => language.played_error(played, best),
    }
}

/// Why the better move is better. Only an error has a reason. It names both moves, since it may be
/// about a move of an earlier game, or one that has not been made yet.
pub fn reason(judged: &Judgement, language: Language) -> Option<String> {
    let (played, best) = (language.direction(judged.played), language.direction(judged.best));
    let is_certain = |chance: f64| honest_percent(chance) == 100;
    Some(match judged.reason? {
        Reason::RiskedEnding { chance, .. } if is_certain(chance) => {
            language.reason_certain_end(played, best)
        }
        Reason::RiskedJam { tiles, chance, .. } if is_certain(chance) => {
            language.reason_certain_jam(played, tiles)
        }
        Reason::RiskedCorner { tile, chance } | Reason::RiskedShift { tile, chance, .. }
            if is_certain(chance) =>
        {
            language.reason_certain_shift(played, tile)
        }
        Reason::RiskedNoMerge { chance, .. } if is_certain(chance) => {
            language.reason_certain_no_merge(played, best)
        }
        Reason::RiskedEnding { chance, instead } if instead > 0.0 => {
            let [chance, instead] = [chance, instead].map(honest_percent);
            language.reason_likelier_end(played, chance, best, instead)
        }
        Reason::RiskedEnding { chance, .. } => {
            language.reason_end(played, honest_percent(chance), best)
        }
        Reason::LeftCorner { tile } => language.reason_left_corner(played, tile, best),
        Reason::RiskedCorner { tile, .. } => language.reason_corner(played, tile),
        Reason::MissedMerge { tile } => language.reason_missed_merge(played, tile, best),
        Reason::Trapped { tile } => language.reason_trapped(played, tile),
        Reason::Separated { tile, other } | Reason::BrokeChain { tile, other } => {
            language.reason_separated(played, tile, other, best)
        }
        Reason::Crowded { .. } => language.reason_crowded(played, best),
        Reason::RiskedJam { tiles, chance, instead } => {
            language.reason_jam(played, honest_percent(chance), tiles, best, percent(instead))
        }
        Reason::MissedCorner { tile } => language.reason_missed_corner(played, tile, best),
        Reason::LeftEdge { tile } => language.reason_left_edge(played, tile, best),
        Reason::MissedPair { tile } => language.reason_missed_pair(played, tile, best),
        Reason::Wedged { tile, between: [first, second] } => {
            language.reason_wedged(played, tile, first, second)
        }
        Reason::LeftHole { .. } => language.reason_hole(played, best),
        Reason::FewerPairs { .. } => language.reason_fewer_pairs(played, best),
        Reason::RiskedShift { tile, .. } => language.reason_shift(played, tile, best),
        Reason::RiskedNoMerge { .. } => language.reason_no_merge(played, best),
        Reason::Outlook => language.reason_outlook(played, best),
    })
}
