//! Asks before a game is deleted.

use super::{Halt, Response, Screen, Transition, game, opening};
use crate::action::{Action, DeleteCommand as Command, Page};
use crate::context::Context;
use crate::view::{Block, Panel, Tone};
use twenty48_games::storage::GameId;
use twenty48_rules::Mode;

// Keeping comes first, so that Enter pressed twice deletes nothing.
bindings! {
    KEEP: Action::Back, [], keep_game, icon BACK;
    CONFIRM: Action::Delete(Command::Confirm), [], delete_for_good, icon BIN;
}

pub struct Delete {
    id: GameId,
    mode: Mode,
}

pub fn open(context: &mut Context, id: GameId) -> Response<Delete> {
    let game = context.library.history().find(id);
    Ok(Delete { id, mode: game.ok_or(Halt::Refused(context.language().deleted()))?.mode })
}

impl Screen for Delete {
    fn page(&self, context: &Context) -> Option<Panel> {
        let (language, summary) = (context.language(), context.library.history().find(self.id));
        let described = summary.map(|summary| game::description(summary, context));
        let mut blocks = Vec::from_iter(described.into_iter().flatten());
        blocks.push(Block::text(language.about_deleting(), Tone::Caution));
        blocks.push(Block::Rows(BINDINGS.iter().map(|binding| binding.row(language)).collect()));
        Some(Panel::new(language.delete_question(), blocks))
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let Action::Delete(Command::Confirm) = action else { return Ok(Transition::Pass) };
        let (language, successor) = (context.language(), opening::next_game(context));
        let deleted = context.library.delete(self.id, successor)?;
        deleted.map_err(|cause| Halt::Failed(language.delete_failed(&cause)))?;
        let today = context.now.day();
        context.change_settings(|settings| settings.note_deleted(self.mode, today));
        context.notify(language.deleted(), Tone::Plain);
        Ok(Transition::ReturnTo(Page::Games))
    }
}
