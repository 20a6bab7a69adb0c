//! The ways to get better: drills, progress, the analysis board and practice.

use super::{Response, Screen, Transition, target};
use crate::action::{Action, Page, Selection, SettingsCommand, Subject};
use crate::binding::Binding;
use crate::context::Context;
use crate::view::{Block, Panel, Row, Tone};

bindings! {
    DRILL: Action::Open(Page::Drill(Selection::Due)), [], drill_mistakes, icon TARGET;
    PROGRESS: Action::Open(Page::Progress), [], your_progress, icon CHART;
    PRACTICE: Action::Open(Page::Practice), [], practice_positions, icon FLAG;
    ANALYSE: Action::Open(Page::Analysis(Subject::Game(None))), [], analyse_this, icon LENS;
    SET_UP: Action::Open(Page::Analysis(Subject::Empty)), [], set_up_position, icon GRID;
}

pub struct Improve;

pub fn open(context: &mut Context) -> Improve {
    context.library.load_studies();
    Improve
}

impl Screen for Improve {
    fn page(&self, context: &Context) -> Option<Panel> {
        let (language, game) = (context.language(), context.game());
        let row = |binding: &Binding| match binding.row(language) {
            row if binding.action == DRILL.action => Row { value: waiting(context), ..row },
            row => row,
        };
        let rows = BINDINGS.iter().map(row).chain([target::row(context)]).collect();
        let mut blocks = vec![Block::Rows(rows), Block::text(language.about_target(), Tone::Faint)];
        if !game.is_over() && !game.is_assisted() {
            blocks.push(Block::text(language.analysing_assists(), Tone::Faint));
        }
        Some(Panel::new(language.get_better(), blocks))
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let Action::Settings(SettingsCommand::Target(by)) = action else {
            return Ok(Transition::Pass);
        };
        target::step(by, context);
        Ok(Transition::Stay)
    }
}

/// How many mistakes are due, if any are.
pub fn due(context: &Context) -> String {
    let (studies, history) = (context.library.studies(), context.library.history());
    match studies.due(history, context.now.unix_seconds()).len() {
        0 => String::new(),
        due => context.language().due(due),
    }
}

/// How many mistakes are due, or else how many games have yet to be searched for mistakes.
fn waiting(context: &Context) -> String {
    match (due(context), context.library.studies().recent_backlog(context.library.history()).len())
    {
        (due, games @ 1..) if due.is_empty() => context.language().games_to_review(games),
        (due, _) => due,
    }
}
