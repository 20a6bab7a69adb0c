//! Says how to bring in games, and what became of several that came together.

use super::{Response, Screen, Transition};
use crate::action::{Action, ImportCommand as Command, Page};
use crate::binding::Binding;
use crate::context::Context;
use crate::event::Incoming;
use crate::imports::Imported;
use crate::view::{Block, Figure, Panel, Tone};
use crate::{Effect, Files};

/// At most this many failed files are named. The rest are only counted.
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
    done: usize,
    passed_over: usize,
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
        let Incoming::OneOfMany(file) = incoming else { return false };
        if file.index == 0 {
            *self = Self::default();
        }
        (self.done, self.files) = (file.index + 1, file.count);
        let (language, seed) = (context.language(), context.library.random_seed());
        match file.read(seed, context.now.day(), language) {
            Imported::Game(game) => match context.library.add_import(*game, file.date) {
                true => self.added += 1,
                false => self.known += 1,
            },
            // A notice says what it brought.
            Imported::Backup(backup) => context.library.restore(backup),
            Imported::Other => self.passed_over += 1,
            Imported::Failed(cause) => {
                self.failed += 1;
                let failure = || language.file_failed(&crate::abridged(&file.name), &cause);
                self.failures.extend((self.failed <= MOST_NAMED).then(failure));
            }
        }
        if self.done == self.files {
            context.announce(language.imported_many(self.added, self.known, self.failed));
        }
        true
    }
}

impl Import {
    fn outcome(&self, context: &Context) -> Vec<Block> {
        let (language, done) = (context.language(), self.done);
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
        let others = Some(self.passed_over).filter(|&files| files > 0);
        blocks.extend(others.map(|files| Block::text(language.passed_over(files), Tone::Faint)));
        blocks.extend(self.failures.iter().map(|failure| Block::text(failure, Tone::Bad)));
        blocks
    }
}

fn ways(context: &Context) -> Vec<Block> {
    let language = context.language();
    let mut blocks = vec![
        Block::text(language.import_kinds(), Tone::Plain),
        Block::text(language.import_backups(), Tone::Plain),
    ];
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
