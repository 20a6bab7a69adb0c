//! Says how to bring in games, and what became of several that came together.

use super::{Response, Screen, Transition};
use crate::action::{Action, ImportCommand as Command, Page};
use crate::binding::Binding;
use crate::context::Context;
use crate::event::Incoming;
use crate::view::{Block, Figure, Panel, Tone};
use crate::{Effect, Files};
use twenty48_games::import;

/// So many files that failed are named, and the rest only counted.
const MOST_NAMED: usize = 50;

bindings! {
    PICK_FILES: Action::Import(Command::PickFiles), [], pick_file, icon SAVE;
    PICK_FOLDER: Action::Import(Command::PickFolder), [], pick_folder, icon FOLDER;
    GAMES: Action::Open(Page::Games), [Char('g')], games, icon CLOCK;
}

#[derive(Default)]
pub struct Import {
    /// How many files came together, if any have.
    files: usize,
    added: usize,
    known: usize,
    failed: usize,
    failures: Vec<String>,
}

impl Screen for Import {
    fn page(&self, context: &Context) -> Option<Panel> {
        let blocks = if self.files > 0 { self.outcome(context) } else { ways(context) };
        Some(Panel::new(context.language().import(), blocks))
    }

    fn bindings(&self) -> Vec<Binding> {
        BINDINGS.into()
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let Action::Import(command) = action else { return Ok(Transition::Pass) };
        context.emit(Effect::PickFiles { folder: command == Command::PickFolder });
        Ok(Transition::Stay)
    }

    fn take_file(&mut self, incoming: &Incoming, context: &mut Context) -> bool {
        let Incoming::OneOfMany { index, count, name, text } = incoming else { return false };
        if *index == 0 {
            *self = Self::default();
        }
        self.files = *count;
        let (language, seed) = (context.language(), context.library.random_seed());
        let game = text.as_ref().map_err(Clone::clone).and_then(|text| import::read(text, seed));
        let game = game.map_err(|error| language.import_error(&error));
        match game.map(|game| context.library.add_import(game)) {
            Ok(true) => self.added += 1,
            Ok(false) => self.known += 1,
            Err(cause) => {
                self.failed += 1;
                let failure = || language.file_failed(&crate::abridged(name), &cause);
                self.failures.extend((self.failed <= MOST_NAMED).then(failure));
            }
        }
        if index + 1 == *count {
            context.announce(language.imported_many(self.added, self.known, self.failed));
        }
        true
    }
}

impl Import {
    fn outcome(&self, context: &Context) -> Vec<Block> {
        let (language, done) = (context.language(), self.added + self.known + self.failed);
        let mut blocks = vec![Block::Figures(vec![
            Figure::new(language.added(), language.number(self.added)),
            Figure::new(language.already_stored(), language.number(self.known)),
            Figure::new(language.not_read(), language.number(self.failed)),
        ])];
        blocks.push(match done < self.files {
            true => {
                let share = done as f32 / self.files as f32;
                Block::Progress { label: language.importing().into(), share }
            }
            false => Block::Buttons(context.buttons([GAMES])),
        });
        blocks.extend(self.failures.iter().map(|failure| Block::text(failure, Tone::Bad)));
        blocks
    }
}

fn ways(context: &Context) -> Vec<Block> {
    let language = context.language();
    let mut blocks = vec![Block::text(language.import_kinds(), Tone::Plain)];
    match context.abilities.files {
        Files::Pasted => blocks.push(Block::text(language.import_by_pasting(), Tone::Plain)),
        Files::PastedOnly => blocks.push(Block::text(language.import_by_copying(), Tone::Plain)),
        Files::Dropped => blocks.push(Block::text(language.import_by_dropping(), Tone::Plain)),
        Files::Picked => blocks.extend([
            Block::Buttons(vec![
                PICK_FILES.button(language).primary(),
                PICK_FOLDER.button(language),
            ]),
            Block::TextBox {
                label: language.paste_here().into(),
                submit: language.import_text().into(),
            },
        ]),
    }
    blocks
}
