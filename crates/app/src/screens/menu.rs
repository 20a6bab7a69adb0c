//! The menu.

use super::{Screen, anywhere, improve, play};
use crate::action::{Action, Page};
use crate::binding::Binding;
use crate::context::Context;
use crate::view::{Block, Panel, Row};
use crate::{Language, Quitting};

bindings! {
    CONTINUE: Action::Back, [], carry_on, icon BACK;
    SETUP: Action::Open(Page::Setup), [], choose_game, icon GRID;
    SETTINGS: Action::Open(Page::Settings), [], settings, icon SLIDERS;
    IMPROVE: Action::Open(Page::Improve), [], get_better, icon TARGET;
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
            anywhere::HELP,
        ];
        let quit = (context.abilities.quitting != Quitting::Impossible).then_some(anywhere::QUIT);
        let rows = choices.into_iter().chain(quit).map(|binding| match binding.row(language) {
            row if binding.action == IMPROVE.action => Row { value: improve::due(context), ..row },
            row => row,
        });
        Some(Panel::new(language.menu(), vec![Block::Rows(rows.collect())]))
    }

    fn bindings(&self) -> Vec<Binding> {
        BINDINGS.into()
    }
}
