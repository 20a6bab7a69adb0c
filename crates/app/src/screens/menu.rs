//! The menu. What a player comes back for is first: today's game, and the next thing to learn.

use super::{Screen, anywhere, improve, lessons, play};
use crate::Quitting;
use crate::action::{Action, Page};
use crate::binding::Binding;
use crate::context::Context;
use crate::view::{Block, Button, Panel, Row, Tone};

bindings! {
    NEW_GAME: Action::Open(Page::Modes), [], choose_game, icon PLUS;
    THIS_GAME: Action::Open(Page::ThisGame), [], this_game, icon GRID;
    IMPROVE: Action::Open(Page::Improve), [], get_better, icon TARGET;
    SETTINGS: Action::Open(Page::Settings), [], settings, icon SLIDERS;
    IMPORT: Action::Open(Page::Import), [], import, icon FOLDER;
    BACK_UP: Action::BackUp, [], back_up, icon SAVE;
}

pub struct Menu;

pub fn open(context: &mut Context) -> Menu {
    context.library.load_studies();
    Menu
}

impl Screen for Menu {
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        let row = |binding: Binding| binding.row(language);
        let improve = Row { value: improve::due(context), ..row(IMPROVE) };
        let back_up = Row { value: last_backup(context), ..row(BACK_UP) };
        let mut others = vec![row(SETTINGS), row(IMPORT), back_up];
        others
            .extend((context.abilities.quitting == Quitting::ByFrame).then(|| row(anywhere::QUIT)));
        let mut blocks = vec![
            Block::Rows(vec![daily(context), next_to_learn(context)]),
            Block::Rows(vec![
                row(NEW_GAME),
                row(THIS_GAME),
                improve,
                row(anywhere::GAMES),
                row(anywhere::STATISTICS),
            ]),
            Block::Rows(others),
        ];
        if context.abilities.installs_empty && !context.library.history().games().is_empty() {
            // The backup warning goes above the rows, where it cannot be missed. After the first
            // backup it moves below them, out of the way.
            let place = context.preferences.settings().backed_up.map_or(0, |_| blocks.len());
            blocks.insert(place, Block::text(language.back_up_before_installing(), Tone::Caution));
        }
        Some(Panel::new(language.menu(), blocks))
    }

    fn page_buttons(&self, context: &Context) -> Vec<Button> {
        context.buttons([anywhere::HELP])
    }

    fn bindings(&self) -> Vec<Binding> {
        BINDINGS.into()
    }
}

fn daily(context: &Context) -> Row {
    let (language, history, today) =
        (context.language(), context.library.history(), context.now.day());
    let is_done = history.has_finished_daily(today);
    let streak = Some(history.streak(today)).filter(|&days| days > 0);
    Row {
        detail: if is_done { language.daily_done() } else { language.daily_waits() }.into(),
        value: streak.map(|days| language.streak_days(days)).unwrap_or_default(),
        tone: Tone::Good,
        ..play::DAILY.row(language)
    }
}

/// The first lesson that is not done, and after the last the player's own mistakes.
fn next_to_learn(context: &Context) -> Row {
    let language = context.language();
    let row = match context.preferences.settings().lessons.missing().next() {
        Some(id) => Row { value: lessons::tally(context), ..lessons::row(id, language) },
        None => improve::drill_row(context),
    };
    Row { detail: language.next_to_learn().into(), tone: Tone::Good, ..row }
}

fn last_backup(context: &Context) -> String {
    let (language, made) = (context.language(), context.preferences.settings().backed_up);
    made.map_or(language.no_backup().into(), |made| language.last_backup(&context.local_date(made)))
}
