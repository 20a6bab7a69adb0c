//! The list of screens. A new one needs a module and a line in the list, and nothing else.

pub mod anywhere;
mod backlog;
pub mod opening;
mod screen;

mod analysis;
mod delete;
mod drill;
mod game;
mod games;
mod help;
mod import;
mod improve;
mod menu;
pub mod play;
mod practice;
mod progress;
pub mod replay;
mod settings;
mod setup;
mod statistics;
pub mod unsaved;

pub use analysis::Subject;
pub use drill::Selection;
pub use replay::Command as ReplayCommand;
pub use screen::{Halt, Response, Screen, Select, Transition};

use crate::binding::Binding;
use crate::context::Context;
use crate::storage::GameId;
use crate::words::Word;
use serde::{Deserialize, Serialize};
use twenty48_rules::Direction;

/// Each line names a screen, what it is opened with, and the module whose `open` makes it. Then
/// come its own commands, if it has any, and a heading if the help should list its `BINDINGS`.
macro_rules! screens {
    ($(
        $name:ident $(($argument:ident: $type:ty))? in $module:ident
        $(, commands $commands:ident)? $(, help $heading:ident)?;
    )*) => {
        /// A screen that can be opened.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Page {
            $($name $(($type))?),*
        }

        /// Something the player can ask for. A front end hands back the ones in the view, unread.
        /// It goes to the uppermost screen that takes it.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[cfg_attr(test, ts(type = r#""Back" | { Move: Direction } | { Seek: number } | { Cell: number } | Opaque"#))]
        pub enum Action {
            Open(Page),
            /// Closes the uppermost screen.
            Back,
            Quit,
            Mute,
            Move(Direction),
            /// Changes the speed of autoplay and replay.
            Pace(i8),
            /// Jumps to this share, from 0 to 1, of a graph that has a cursor.
            Seek(f32),
            /// A tap on this cell of a board that takes taps.
            Cell(usize),
            Select(Select),
            $($($name($module::$commands),)?)*
        }

        /// The tables of bindings that the help lists, each under its heading.
        const HELP_SECTIONS: &[(Word, &[Binding])] =
            &[$($((crate::Language::$heading, $module::BINDINGS),)?)*];

        impl Page {
            pub(crate) fn open(self, context: &mut Context) -> Response<Box<dyn Screen>> {
                Ok(match self {
                    $(Self::$name $(($argument))? => {
                        Box::new($module::open(context $(, $argument)?)?)
                    })*
                })
            }
        }
    };
}

screens! {
    Play in play, commands Command, help on_the_board;
    Replay(study: replay::Study) in replay, commands Command, help in_replay;
    Analysis(subject: Subject) in analysis, commands Command, help on_the_analysis_board;
    Drill(selection: Selection) in drill, commands Command;
    Improve in improve;
    Progress in progress, commands Command;
    Practice in practice, commands Command;
    Menu in menu;
    Setup in setup, commands Command;
    Settings in settings, commands Command;
    Games in games;
    Game(id: GameId) in game, commands Command;
    Delete(id: GameId) in delete, commands Command;
    Statistics in statistics;
    Import in import, commands Command;
    Help in help;
    Unsaved in unsaved, commands Command;
}

/// For a front end's own shortcuts, such as Ctrl-Z.
impl Action {
    pub const UNDO: Self = play::UNDO.action;
    pub const REDO: Self = play::REDO.action;
    pub(crate) const HINT: Self = play::HINT.action;
    pub const NEW_GAME: Self = anywhere::NEW_GAME.action;
}
