//! Asks before quitting would lose moves.

use super::{Response, Screen, Transition, play};
use crate::action::{Action, Page, UnsavedCommand as Command};
use crate::context::Context;
use crate::view::{Block, Panel, Tone};

bindings! {
    EXPORT: play::RESCUE.action, [], export_unsaved, icon SAVE;
    STAY: Action::Back, [], keep_playing, icon BACK;
    QUIT: Action::Unsaved(Command::QuitAnyway), [], quit_without_saving;
}

pub struct Unsaved;

/// Tries the store once more, and asks only if it still refuses.
pub fn quit(context: &mut Context) -> Response {
    context.library.flush()?;
    let is_safe = context.library.games_at_risk().next().is_none();
    Ok(if is_safe { Transition::Quit } else { Transition::Open(Page::Unsaved) })
}

impl Screen for Unsaved {
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        let rows = BINDINGS.iter().map(|binding| binding.row(language));
        let blocks =
            vec![Block::text(language.about_unsaved(), Tone::Plain), Block::Rows(rows.collect())];
        Some(Panel::new(language.unsaved_question(), blocks))
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Response {
        Ok(if action == QUIT.action { Transition::Quit } else { Transition::Pass })
    }
}
