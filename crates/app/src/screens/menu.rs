//! The menu.

use super::{Screen, anywhere, improve, play};
use crate::action::{Action, Page};
use crate::binding::Binding;
use crate::context::Context;
use crate::view::{Block, Panel, Row, Tone};
use crate::{Language, Quitting};

bindings! {
    CONTINUE: Action::Back, [], carry_on, icon BACK;
    SETUP: Action::Open(Page::Setup), [], choose_game, icon GRID;
    SETTINGS: Action::Open(Page::Settings), [], settings, icon SLIDERS;
    IMPROVE: Action::Open(Page::Improve), [], get_better, icon TARGET;
    BACK_UP: Action::BackUp, [], back_up, icon SAVE;
    IMPORT: Action::Open(Page::Import), [], import, icon FOLDER;
}

pub struct Menu;

pub fn open(context: &mut Context) -> Menu {
    context.library.load_studies();
    Menu
}

impl Screen for Menu {
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        let choices = [
            CONTINUE,
            SETUP,
            play::DAILY,
            anywhere::GAMES,
            anywhere::STATISTICS,
            SETTINGS,
            IMPROVE,
            play::REVIEW.labelled(Language::review_this),
            play::REPLAY.labelled(Language::replay_this),
            play::SHARE.labelled(Language::share_this),
            play::EXPORT,
            IMPORT,
            BACK_UP,
            anywhere::HELP,
        ];
        let quit = (context.abilities.quitting != Quitting::Impossible).then_some(anywhere::QUIT);
        let rows = choices.into_iter().chain(quit).map(|binding| match binding.row(language) {
            row if binding.action == IMPROVE.action => Row { value: improve::due(context), ..row },
            row if binding.action == BACK_UP.action => Row { value: last_backup(context), ..row },
            row => row,
        });
        let mut blocks = vec![Block::Rows(rows.collect())];
        if context.abilities.installs_empty && !context.library.history().games().is_empty() {
            // The backup warning goes above the rows, where it cannot be missed. After the first
            // backup it moves below them, out of the way.
            let place = usize::from(context.preferences.settings().backed_up.is_some());
            blocks.insert(place, Block::text(language.back_up_before_installing(), Tone::Caution));
        }
        Some(Panel::new(language.menu(), blocks))
    }

    fn bindings(&self) -> Vec<Binding> {
        BINDINGS.into()
    }
}

fn last_backup(context: &Context) -> String {
    let (language, made) = (context.language(), context.preferences.settings().backed_up);
    made.map_or(language.no_backup().into(), |made| language.last_backup(&context.local_date(made)))
}
