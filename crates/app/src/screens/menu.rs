//! The menu.

use super::{Action, Page, Response, Screen, anywhere, play};
use crate::binding::Binding;
use crate::context::Context;
use crate::view::{Block, Panel};
use crate::{Language, Quitting};

bindings! {
    CONTINUE: Action::Back, [], carry_on, icon BACK;
    SETUP: Action::Open(Page::Setup), [], choose_game, icon GRID;
    SETTINGS: Action::Open(Page::Settings), [], settings, icon SLIDERS;
    IMPORT: Action::Open(Page::Import), [], import, icon FOLDER;
}

pub struct Menu;

pub fn open(_: &mut Context) -> Response<Menu> {
    Ok(Menu)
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
            play::REVIEW.labelled(Language::review_this),
            play::REPLAY.labelled(Language::replay_this),
            play::SHARE.labelled(Language::share_this),
            play::EXPORT,
            IMPORT,
            anywhere::HELP,
        ];
        let quit = (context.abilities.quitting != Quitting::Impossible).then_some(anywhere::QUIT);
        let rows = choices.into_iter().chain(quit).map(|binding| binding.row(language));
        Some(Panel::new(language.menu(), vec![Block::Rows(rows.collect())]))
    }

    fn bindings(&self) -> Vec<Binding> {
        BINDINGS.into()
    }
}
