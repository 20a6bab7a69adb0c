//! What stands beside the board in a replay and in a review.

use super::bindings::{BRANCH, DRILL};
use crate::Language;
use crate::action::{Action, ReplayCommand as Command};
use crate::context::Context;
use crate::report::{self, Report};
use crate::screens::anywhere::{FASTER, SLOWER};
use crate::view::{Block, Graph, Panel, Row, Tone};
use twenty48_coach::{Cause, Measure};
use twenty48_rules::Game;

/// The list of moments also has this many of the drops that no move caused.
const MOST_OTHER_FALLS: usize = 3;

pub fn replay(game: &Game, at: usize, scores: &[u64], context: &Context) -> Panel {
    let (language, moves) = (context.language(), game.moves());
    let graph = Graph {
        label: language.score().into(),
        points: scores.iter().map(|&score| score as f32 / game.score().max(1) as f32).collect(),
        marks: Vec::new(),
        cursor: Some(at as f32 / moves.max(1) as f32),
        scale: Graph::scale_to(&language.number(game.score())),
        left: "0".into(),
        right: language.number(moves),
    };
    let blocks = vec![
        Block::Heading(language.move_of(at, moves)),
        Block::Graph(graph),
        Block::Buttons(vec![BRANCH.button(language).primary()]),
        Block::text(context.pace_in_words(), Tone::Faint),
        Block::Buttons(context.buttons([SLOWER, FASTER])),
    ];
    Panel::new(language.replay(), blocks)
}

pub fn progress(share: f32, context: &Context) -> Panel {
    let language = context.language();
    let reviewing = || Block::Progress { label: language.reviewing().into(), share };
    Panel::new(language.review(), vec![context.solving_progress().unwrap_or_else(reviewing)])
}

pub fn review(
    report: &Report,
    game: &Game,
    has_drills: bool,
    at: usize,
    language: Language,
) -> Panel {
    let mut blocks = vec![Block::Figures(report.figures(language))];
    if at < report.moves().len() {
        blocks.extend(shown_move(report, game, at, language));
        let retry = BRANCH.labelled(Language::try_again_here);
        blocks.push(Block::Buttons(vec![retry.button(language).primary()]));
    } else {
        blocks.push(Block::Heading(language.last_position().into()));
    }
    blocks.push(Block::Graph(report.graph(language, Some(at))));
    let shown = report.moves().get(at).or(report.moves().last());
    // The lesson of a player's own move has said what its numbers are, which the graph shares.
    let is_said =
        |it: &Measure| report.own_move(at).is_some() && !matches!(it, Measure::Score { .. });
    let measure = shown.map(|it| it.hint.prospects.measure).filter(|it| !is_said(it));
    blocks.extend(measure.map(|it| Block::text(report::meaning(it, language), Tone::Faint)));

    let rows = moments(report, at, language);
    let has_moments = !report.moments().is_empty();
    blocks.extend((!has_moments).then(|| Block::text(language.no_moments(), Tone::Plain)));
    blocks.extend((!rows.is_empty()).then_some(Block::Rows(rows)));
    blocks.extend(report.to_work_on(language).map(|it| Block::text(it, Tone::Plain)));
    blocks.push(Block::text(report.luck(language), Tone::Plain));
    blocks.extend(report.about_accuracy(language).iter().map(|it| Block::text(it, Tone::Faint)));
    let drill = DRILL.labelled(Language::drill_these).button(language);
    blocks.extend(has_drills.then(|| Block::Buttons(vec![drill])));
    Panel::new(language.review(), blocks)
}

fn shown_move(report: &Report, game: &Game, at: usize, language: Language) -> Vec<Block> {
    let mut blocks = vec![
        Block::Heading(report.heading(at, language)),
        Block::text(report.comparison(at, language), report.tone(at)),
    ];
    if let Some(judged) = report.own_move(at) {
        blocks.extend(report::lesson(judged, &game.position(at).board, language));
    }
    blocks.extend(report.about_fall(at, language).map(|it| Block::text(it, Tone::Plain)));
    blocks
}

/// The moves that decided the game, and then the deepest drops that no move caused.
fn moments(report: &Report, at: usize, language: Language) -> Vec<Row> {
    let row = |index: usize, (label, value), tone| Row {
        tone,
        selected: index == at,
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
