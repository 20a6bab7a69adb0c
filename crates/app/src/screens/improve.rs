//! The ways to get better: lessons, drills, progress, practice and the analysis board.

use super::{Response, Screen, coaching, lessons};
use crate::action::{Action, Page, Selection, Subject};
use crate::binding::Binding;
use crate::context::Context;
use crate::view::{Block, Panel, Row};

bindings! {
    LESSONS: Action::Open(Page::Lessons), [], lessons, icon BOOK;
    DRILL: Action::Open(Page::Drill(Selection::Due)), [], drill_mistakes, icon TARGET;
    PROGRESS: Action::Open(Page::Progress), [], your_progress, icon CHART;
    PRACTICE: Action::Open(Page::Practice), [], practice_positions, icon FLAG;
    ANALYSIS: Action::Open(Page::Analysis(Subject::Last)), [], analysis_board, icon LENS;
}

pub struct Improve;

pub fn open(context: &mut Context) -> Improve {
    context.library.load_studies();
    Improve
}

impl Screen for Improve {
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        let row = |binding: &Binding| match binding.row(language) {
            _ if binding.action == DRILL.action => drill_row(context),
            row if binding.action == LESSONS.action => {
                Row { value: lessons::tally(context), ..row }
            }
            row => row,
        };
        let rows = Block::Rows(BINDINGS.iter().map(row).collect());
        Some(Panel::new(language.get_better(), [vec![rows], coaching::blocks(context)].concat()))
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        coaching::update(action, context)
    }
}

pub fn drill_row(context: &Context) -> Row {
    Row { value: waiting(context), ..DRILL.row(context.language()) }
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
