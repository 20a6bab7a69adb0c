//! What stands beside the board in a replay and in a review.

use super::bindings::BRANCH;
use crate::Language;
use crate::context::Context;
use crate::report::{self, Report};
use crate::screens::anywhere::{FASTER, SLOWER};
use crate::view::{Block, Graph, Panel, Tone};
use twenty48_coach::Measure;
use twenty48_rules::Game;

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

/// The graph comes first, so that it holds still while the words under it change.
pub fn review(report: &Report, game: &Game, at: usize, language: Language) -> Panel {
    let mut blocks = vec![Block::Graph(report.graph(language, Some(at)))];
    if at < report.moves().len() {
        blocks.extend(shown_move(report, game, at, language));
    } else {
        blocks.push(Block::Heading(language.last_position().into()));
    }
    let shown = report.moves().get(at).or(report.moves().last());
    // The account of a player's own move has said what its numbers are, which the graph shares.
    let is_said =
        |it: &Measure| report.own_move(at).is_some() && !matches!(it, Measure::Score { .. });
    let measure = shown.map(|it| it.hint.prospects.measure).filter(|it| !is_said(it));
    blocks.extend(measure.map(|it| Block::text(report::meaning(it, language), Tone::Faint)));
    Panel::new(language.review(), blocks)
}

fn shown_move(report: &Report, game: &Game, at: usize, language: Language) -> Vec<Block> {
    let mut blocks = vec![
        Block::Heading(report.heading(at, language)),
        Block::text(report.comparison(at, language), report.tone(at)),
    ];
    if let Some(judged) = report.own_move(at) {
        blocks.extend(report::account(judged, &game.position(at).board, language));
    }
    blocks.extend(report.about_fall(at, language).map(|it| Block::text(it, Tone::Plain)));
    blocks
}
