//! What goes into the state machine, and what comes out.

use crate::gesture::Point;
use crate::imports::BatchFile;
use crate::sound::Cue;
use crate::{Action, Key};
use serde::{Deserialize, Serialize};
use twenty48_coach::question::{Answer, Question};
use twenty48_games::library::Ledger;
use twenty48_games::storage::{Reply, Request};
use twenty48_rules::Direction;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameEvent"))]
pub enum Event {
    Key(Key),
    /// A swipe or drag on the board.
    Swipe(#[cfg_attr(test, ts(type = "Direction"))] Direction),
    /// A button or row of the view was tapped or clicked. The second half of a double tap is
    /// dropped if the first changed the screen.
    Tap {
        action: Action,
        at: Point,
    },
    /// A button or row was chosen in some other way, such as by a screen reader.
    Action(Action),
    /// The time that [`crate::App::next_wake`] named has come. An early or extra one is harmless.
    Wake,
    /// The player can no longer see the game: a hidden tab, a minimised window, Ctrl-Z.
    Away,
    /// The player can see the game again, and may have played it elsewhere meanwhile.
    Return,
    /// The program must end, and cannot ask. It answers with what is left to store, then
    /// [`Effect::Quit`].
    Close,
    /// The system's preferences, at the start and whenever they change.
    System {
        dark: bool,
        reduced_motion: bool,
    },
    /// A game to import: a picked or dropped file, or pasted text.
    #[serde(skip)]
    Import(String),
    /// One of several files that came together. They are stored, and the game on the board stays.
    #[serde(skip)]
    ImportOneOfMany(BatchFile),
    /// The answer to [`Effect::Store`].
    Store(Reply),
    /// The answer to [`Effect::Export`]: the place to tell the player, or the cause of failure.
    Exported(Result<String, String>),
    /// The answer to [`Effect::Copy`].
    Copied {
        text: String,
        is_on_clipboard: bool,
    },
    /// Whether the words of [`crate::script::missing_language`] could be fetched.
    LanguageLoaded(bool),
    /// The answer to [`Effect::Think`].
    Thought(#[cfg_attr(test, ts(type = "unknown"))] Answer),
    /// The AI could not answer, for this cause.
    ThinkingFailed(String),
    /// Some other effect failed, for this cause.
    Failed(String),
}

/// Work for the front end. Carry effects out in order; where the store is synchronous, feed its
/// answers back before drawing, so that a move is stored before it is shown.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Effect {
    Store(Request),
    /// Play [`Cue::samples`], scaled by `volume`, from 0 to 1.
    Play {
        #[cfg_attr(test, ts(type = "unknown"))]
        cue: Cue,
        volume: f32,
    },
    /// Have a [`twenty48_coach::Coach`] answer this off the input thread, in any order. Each
    /// question is short and only a few are out at once, so there is nothing to cancel.
    Think(#[cfg_attr(test, ts(type = "unknown"))] Question),
    /// Put this text on the clipboard.
    Copy(String),
    /// Save this text as a file for the player.
    Export {
        name: String,
        text: String,
    },
    /// Let the player pick files to import, or a folder of them.
    PickFiles {
        folder: bool,
    },
    Quit,
}

/// An import that a screen may take in place of the router, which would open it as a game.
pub(crate) enum Incoming {
    One(String),
    OneOfMany(BatchFile),
}

impl Effect {
    /// Saves a game's record as a file.
    pub(crate) fn export(ledger: &Ledger) -> Self {
        Self::Export {
            name: format!("twenty48-{}.txt", ledger.id()),
            text: ledger.game().to_string(),
        }
    }
}
