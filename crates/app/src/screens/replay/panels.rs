//! What stands beside the board in a replay and in a review.

use super::bindings::{BRANCH, DRILL};
use crate::Language;
use crate::action::{Action, ReplayCommand as Command};
use crate::context::Context;
use crate::report::{self, Report};
use crate::screens::anywhere::{FASTER, SLOWER};
use crate::view::{Block, Graph, Panel, Row, Tone};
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

pub fn review(
    report: &Report,
    game: &Game,
    has_drills: bool,
    at: usize,
    language: Language,
) -> Panel {
    let mut blocks = vec![Block::Figures(report.figures(language))];
    if let Some(judged) = report.moves().get(at) {
        blocks.push(Block::Heading(report.heading(at, language)));
        blocks
            .push(Block::text(report::comparison(judged, language), report::tone(judged.verdict)));
        blocks.extend(report::lesson(judged, &game.position(at).board, language));
        let retry = BRANCH.labelled(Language::try_again_here);
        blocks.push(Block::Buttons(vec![retry.button(language).primary()]));
    } else {
        blocks.push(Block::Heading(language.last_position().into()));
    }
    blocks.push(Block::Graph(report.graph(language, Some(at))));

    let row = |&index: &usize| {
        let action = Action::Replay(Command::Goto(index));
        Row {
            tone: report::tone(report.moves()[index].verdict),
            selected: index == at,
            ..Row::new(report.heading(index, language), report.fall(index, language), action)
        }
    };
    blocks.push(match report.moments() {
        [] => Block::text(language.no_moments(), Tone::Plain),
        moments => Block::Rows(moments.iter().map(row).collect()),
    });
    blocks.push(Block::text(report.luck(language), Tone::Plain));
    blocks.push(Block::text(report.about_prospects(language), Tone::Faint));
    let drill = DRILL.labelled(Language::drill_these).button(language);
    blocks.extend(has_drills.then(|| Block::Buttons(vec![drill])));
    Panel::new(language.review(), blocks)
}
