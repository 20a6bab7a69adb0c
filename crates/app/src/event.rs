//! What goes into the state machine, and what comes out.

use crate::sound::Cue;
use crate::storage::{Append, GameId, Outcome, StoredGame, StoredSummary};
use crate::thinking::{Answer, Question};
use serde::{Deserialize, Serialize};
use twenty48_rules::Direction;

/// The time, as the front end reads it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Milliseconds on a clock that never goes back. Every time in a view is on this clock.
    pub millis: u64,
    /// Milliseconds since 1970 in UTC, for dates alone.
    pub unix_millis: i64,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Event {
    Key(Key),
    /// A swipe or drag on the board.
    Swipe(Direction),
    /// A button or row of the view was chosen.
    Action(Action),
    /// The time that [`crate::App::next_wake`] named has come. An early or extra one is harmless.
    Wake,
    /// The player can no longer see the game: a hidden tab, a minimised window, Ctrl-Z.
    Away,
    /// The program must end. It answers with what is left to store, then [`Effect::Quit`].
    Close,
    /// The system's preferences, at the start and whenever they change.
    System {
        dark: bool,
        reduced_motion: bool,
    },
    /// A game to import: a picked or dropped file, or pasted text.
    Import(crate::import::File),
    /// The answer to [`Effect::Append`], with that append's `stamp`.
    Appended {
        stamp: u32,
        outcome: Outcome,
    },
    /// The answer to [`Effect::LoadGame`].
    GameLoaded(Result<StoredGame, String>),
    /// The answer to [`Effect::LoadSummaries`].
    SummariesLoaded(Vec<StoredSummary>),
    /// The answer to [`Effect::Export`]: the place to tell the player, or the cause of failure.
    Exported(Result<String, String>),
    /// The answer to [`Effect::Think`].
    Thought(Answer),
    /// The AI could not answer, for this cause.
    ThinkingFailed(String),
    /// Some other effect failed, for this cause.
    Failed(String),
}

/// A key with no Ctrl, Alt or Meta held. Letters may come in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Key {
    Arrow(Direction),
    Char(char),
    Enter,
    Escape,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// WASD and hjkl as arrows, and any other letter in lower case.
    pub fn meaning(self) -> Self {
        let Self::Char(letter) = self else { return self };
        match letter.to_ascii_lowercase() {
            'w' | 'k' => Self::Arrow(Direction::Up),
            's' | 'j' => Self::Arrow(Direction::Down),
            'a' | 'h' => Self::Arrow(Direction::Left),
            'd' | 'l' => Self::Arrow(Direction::Right),
            letter => Self::Char(letter),
        }
    }
}

/// Something the player can ask for. A front end hands back the ones in the view, unread.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Move(Direction),
    Undo,
    /// A new game with the present rules.
    NewGame,
    /// A new game with the rules chosen on the setup page.
    StartChosen,
    /// Today's daily game.
    Daily,
    KeepPlaying,
    Pause,
    Mute,
    Hint,
    Autoplay,
    /// Changes the speed of autoplay and replay.
    Pace(i8),
    Share,
    PickFile,
    Open(Page),
    /// Leaves the page, the replay or the autoplay.
    Back,
    Adjust(Setting, i8),
    /// Shows later or earlier games in the list.
    TurnPage(i8),
    /// Does something with a past game, or with the present one.
    With(Option<GameId>, Purpose),
    /// Steps through a replay by this many moves.
    Step(i32),
    /// Jumps to this share, from 0 to 1, of a replay.
    Seek(f32),
    /// Jumps to the position after this many moves.
    Goto(usize),
    /// Jumps to the next or the previous deciding moment.
    Moment(i8),
    PlayThrough,
    /// Reviews the game being replayed.
    Review,
    /// Plays on from the position shown, as a new game.
    Branch,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Page {
    Menu,
    Setup,
    Settings,
    Games,
    Game(GameId),
    Statistics,
    Import,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Resume,
    Replay,
    Review,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Mode,
    Side,
    Rows,
    Columns,
    Goal,
    Fours,
    BlitzTime,
    Theme,
    Animation,
    Sound,
    Volume,
    Language,
}

/// Work for the front end. Carry effects out in order; where the store is synchronous, feed its
/// answers back before drawing, so that a move is stored before it is shown.
#[derive(Clone, Debug, Serialize)]
pub enum Effect {
    Append(Append),
    LoadGame(GameId),
    LoadSummaries,
    /// Keep this text, and hand it back in [`crate::storage::Stored`].
    SaveSettings(String),
    /// Play [`Cue::samples`], scaled by `volume`, from 0 to 1.
    Play {
        cue: Cue,
        volume: f32,
    },
    /// Have a [`crate::thinking::Thinker`] answer this off the input thread, in any order. Each
    /// question is short and only a few are out at once, so there is nothing to cancel.
    Think(Question),
    /// Put this text on the clipboard.
    Copy(String),
    /// Save this text as a file for the player.
    Export {
        name: String,
        text: String,
    },
    /// Let the player pick a file for [`Event::Import`]. Sent to the browser only.
    PickFile,
    Quit,
}
