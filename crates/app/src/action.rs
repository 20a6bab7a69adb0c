//! All that a player can ask for: the screens that can be opened, and each screen's commands.

use crate::lessons::LessonId;
use crate::{Language, ModeName};
use serde::{Deserialize, Serialize};
use twenty48_coach::{Habit, Target};
use twenty48_games::storage::GameId;
use twenty48_rules::{Direction, Size};

/// A screen that can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Page {
    Play,
    Replay(ReplayOf),
    /// The review of a game, open at the move with this index.
    Moment(GameId, usize),
    Analysis(Subject),
    Drill(Selection),
    Lessons,
    Lesson(LessonId),
    Improve,
    Progress,
    Habit(Habit, Size),
    Practice,
    Menu,
    ThisGame,
    Modes,
    Sizes(ModeName),
    Rules(ModeName),
    Settings,
    Languages,
    Games,
    Game(GameId),
    Delete(GameId),
    Statistics,
    Import,
    Help,
    Unsaved,
}

/// Something the player can ask for. A front end hands back the ones in the view, unread.
/// It goes to the uppermost screen that takes it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(
    test,
    ts(type = r#""Back" | { Move: Direction } | { Seek: number } | { Cell: number } | Opaque"#)
)]
pub enum Action {
    Open(Page),
    /// Closes the uppermost screen.
    Back,
    Quit,
    Mute,
    /// Saves every game, the drills and the settings as one file.
    BackUp,
    Move(Direction),
    /// Changes the speed of autoplay and replay.
    Pace(i8),
    /// Jumps to this share, from 0 to 1, of a graph that has a cursor.
    Seek(f32),
    /// A tap on this cell of a board that takes taps.
    Cell(usize),
    Select(Select),
    Play(PlayCommand),
    Replay(ReplayCommand),
    Analysis(AnalysisCommand),
    Drill(DrillCommand),
    Lesson(LessonCommand),
    Progress(ProgressCommand),
    Practice(PracticeCommand),
    Setup(SetupCommand),
    Settings(SettingsCommand),
    Game(GameCommand),
    Delete(DeleteCommand),
    Import(ImportCommand),
    Unsaved(UnsavedCommand),
}

/// Which game to step through, the present one if `None`, and whether to review it at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayOf {
    pub game: Option<GameId>,
    pub review: bool,
}

/// What the analysis board opens on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// Where a stored game stands, or with `None` the present one.
    Game(Option<GameId>),
    /// The same, for this target in place of the game's own.
    Toward(GameId, Target),
    /// The position that it last showed, or else an empty board of the present game's size.
    Last,
}

/// Which mistakes to drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Selection {
    Due,
    Game(GameId),
    Habit(Habit, Size),
}

/// A step through the rows of a page.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Select {
    Previous,
    Next,
    First,
    Last,
    /// This many rows, stopping at the ends.
    Skip(i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayCommand {
    Undo,
    Redo,
    Pause,
    Hint,
    Autoplay,
    /// Plays the hint, or presses the banner's highlighted button.
    Confirm,
    /// Dismisses the banner.
    KeepPlaying,
    /// Makes the move that the coach has held back.
    MoveAnyway,
    /// A new game with the present rules.
    NewGame,
    /// Today's daily game.
    Daily,
    /// Practice from this game's first position again, with fresh tiles.
    Again,
    Share,
    Export,
    /// Exports every game that has moves which the store has refused.
    Rescue,
    /// Takes in the moves that another program has made in this game.
    CatchUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReplayCommand {
    /// Steps by this many moves.
    Step(i32),
    /// Goes ten moves back or on; in a review, to the previous or next error.
    Leap(i8),
    /// Jumps to the position after this many moves.
    Goto(usize),
    PlayThrough,
    Review,
    /// Plays on from the position shown, as a new game.
    Branch,
    Analyse,
    Drill,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AnalysisCommand {
    /// Goes back or on along the line.
    Step(i8),
    Edit,
    /// Plays the best move, places a 2 by hand, or ends the editing.
    Confirm,
    /// Chooses whether new tiles come at random or are placed by hand.
    ByHand,
    /// Doubles or halves the tile at the cursor.
    Change(i8),
    Digit(u8),
    ClearBoard,
    /// Turns the position a quarter clockwise.
    Turn,
    /// Swaps its left and right.
    Mirror,
    Rows(i8),
    Columns(i8),
    Target(i8),
    CopyText,
    CopyHex,
    CopyLink,
    Practise,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DrillCommand {
    Next,
    /// Puts the position off until the others are done.
    Skip,
    Analyse,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LessonCommand {
    /// After a right move, the next board. After a wrong one, the same board again.
    GoOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ProgressCommand {
    Size(i8),
    /// Stops the reviewing, or takes it up again.
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PracticeCommand {
    Start(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SetupCommand {
    /// Starts a game of the chosen mode on this size, with the usual rules.
    StartOn(Size),
    StartDaily,
    Adjust(Rule, i8),
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rule {
    Rows,
    Columns,
    Goal,
    Fours,
    Time,
}

/// A number steps the setting down or up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SettingsCommand {
    Theme(i8),
    Animation(i8),
    Sound(i8),
    Volume(i8),
    Language(Language),
    Target(i8),
    Watching(i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameCommand {
    Resume,
    Review,
    Replay,
    Analyse,
    Export,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DeleteCommand {
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ImportCommand {
    PickFiles,
    PickFolder,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum UnsavedCommand {
    QuitAnyway,
}

impl Action {
    // For a front end's own shortcuts, such as Ctrl-Z.
    pub const UNDO: Self = Self::Play(PlayCommand::Undo);
    pub const REDO: Self = Self::Play(PlayCommand::Redo);
    pub const NEW_GAME: Self = Self::Play(PlayCommand::NewGame);

    /// Whether it plays on the board. The game being played never gets such an action while
    /// another board is shown.
    pub(crate) fn is_game_action(self) -> bool {
        use PlayCommand::{CatchUp, Daily, Export, NewGame, Rescue, Share};
        match self {
            Self::Play(NewGame | Daily | Share | Export | Rescue | CatchUp) => false,
            action => matches!(action, Self::Play(_) | Self::Move(_)),
        }
    }
}

impl Select {
    pub fn apply(self, selected: usize, rows: usize) -> usize {
        let last = rows.saturating_sub(1);
        let selected = selected.min(last);
        match self {
            Self::Previous => selected.checked_sub(1).unwrap_or(last),
            Self::Next if selected == last => 0,
            Self::Next => selected + 1,
            Self::First => 0,
            Self::Last => last,
            Self::Skip(by) => selected.saturating_add_signed(by.into()).min(last),
        }
    }
}
