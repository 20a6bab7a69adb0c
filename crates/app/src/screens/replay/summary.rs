//! The page that a review opens on: the game as a whole, before any of its moves.

use super::bindings::DRILL;
use crate::Language;
use crate::action::{Action, ReplayCommand as Command};
use crate::report::Report;
use crate::screens::lessons;
use crate::view::{Block, Button, Icon, Row, Tone};
use twenty48_coach::Cause;
use twenty48_rules::Game;

/// This many moments come before the advice, so that it stays in view on a small screen.
const FIRST_MOMENTS: usize = 3;
/// The list of moments also has this many of the drops that no move caused.
const MOST_OTHER_FALLS: usize = 3;

pub fn blocks(report: &Report, game: &Game, has_drills: bool, language: Language) -> Vec<Block> {
    let mut first = moments(report, language);
    let rest = first.split_off(first.len().min(FIRST_MOMENTS));
    let mut next = Vec::from_iter(report.lesson().map(|id| lessons::row(id, language)));
    next.extend(has_drills.then(|| DRILL.labelled(Language::drill_these).row(language)));
    let shown = report.moments().first().copied().unwrap_or(game.moves());

    let mut blocks = vec![
        Block::text(report.story(game, language), Tone::Plain),
        Block::Graph(report.graph(language, Some(shown))),
        Block::Rows(first),
        Block::Figures(report.figures(language)),
    ];
    blocks.extend(report.to_work_on(language).map(|it| Block::text(it, Tone::Plain)));
    blocks.extend([Block::Rows(next), Block::text(report.luck(language), Tone::Plain)]);
    blocks.push(Block::Rows(rest));
    let notes = [report.about_accuracy(language), report.about_graph(language)].concat();
    blocks.extend(notes.iter().map(|it| Block::text(it, Tone::Faint)));
    blocks.retain(|block| !matches!(block, Block::Rows(rows) if rows.is_empty()));
    blocks
}

/// The way into the game: at its turning point, or if it had none at its start.
pub fn button(report: &Report, language: Language) -> Button {
    let first = report.moments().first().copied();
    Button {
        label: first.map_or(language.replay().into(), |index| language.see_move(index + 1)),
        key: String::new(),
        icon: Some(Icon::LENS),
        action: Action::Replay(Command::Goto(first.unwrap_or(0))),
        primary: true,
    }
}

/// The moves that decided the game, and then the deepest drops that no move caused.
fn moments(report: &Report, language: Language) -> Vec<Row> {
    let row = |index: usize, (label, value), tone| Row {
        tone,
        ..Row::new(label, value, Action::Replay(Command::Goto(index)))
    };
    let errors = report.moments().iter().map(|&index| {
        let texts = (report.heading(index, language), report.loss(index, language));
        row(index, texts, report.tone(index))
    });
    let mut falls = Vec::from_iter(
        report
            .falls()
            .iter()
            .filter(|fall| fall.cause != Cause::Move && !report.moments().contains(&fall.index)),
    );
    falls.sort_by(|a, b| (b.from - b.to).total_cmp(&(a.from - a.to)));
    let falls = falls.into_iter().take(MOST_OTHER_FALLS);
    let falls = falls.map(|it| row(it.index, report.fall_in_brief(it, language), Tone::Plain));
    errors.chain(falls).collect()
}
