//! Says how to bring in a game.

use super::{Action, Response, Screen, Transition};
use crate::context::Context;
use crate::view::{Block, Panel, Tone};
use crate::{Effect, Files};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    PickFile,
}

bindings! {
    PICK_FILE: Action::Import(Command::PickFile), [], pick_file, icon FOLDER;
}

pub struct Import;

pub fn open(_: &mut Context) -> Response<Import> {
    Ok(Import)
}

impl Screen for Import {
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        let mut blocks = vec![Block::text(language.import_kinds(), Tone::Plain)];
        match context.abilities.files {
            Files::Pasted => blocks.push(Block::text(language.import_by_pasting(), Tone::Plain)),
            Files::Dropped => blocks.push(Block::text(language.import_by_dropping(), Tone::Plain)),
            Files::Picked => blocks.extend([
                Block::Buttons(BINDINGS.iter().map(|it| it.button(language).primary()).collect()),
                Block::TextBox {
                    label: language.paste_here().into(),
                    submit: language.import_text().into(),
                },
            ]),
        }
        Some(Panel::new(language.import(), blocks))
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        if action != PICK_FILE.action {
            return Ok(Transition::Pass);
        }
        context.emit(Effect::PickFile);
        Ok(Transition::Stay)
    }
}
