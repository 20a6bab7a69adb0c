//! How a front end starts the game.

use crate::{Language, LaunchOptions, Page};
use twenty48_games::storage::Stored;
use twenty48_rules::Game;

pub struct Launch {
    pub abilities: Abilities,
    pub opening: Opening,
    /// What the store holds, or why it cannot be read.
    pub stored: Result<Stored, String>,
    /// The system's locale, such as `zh_CN.UTF-8` or `en-GB`.
    pub locale: String,
    /// A language that was asked for, above the locale and the settings.
    pub language: Option<Language>,
    /// Random bits, for seeds and ids.
    pub entropy: u64,
    /// Local time less UTC.
    pub utc_offset_seconds: i32,
}

/// What a front end can do. A screen asks this, and never which front end it is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub controls: Controls,
    /// It draws in pixels, so a nudge can be seen and the board invites a swipe.
    pub graphics: bool,
    pub clipboard: bool,
    pub files: Files,
    pub quitting: Quitting,
    /// The page's address, less any query, for links.
    pub address: Option<String>,
    /// Whether the page can be installed as an app that starts without the browser's games, as on
    /// an iPhone.
    pub installs_empty: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Keys,
    /// The player is taken to be using touch until a key is pressed.
    Touch,
    /// Typed lines, answered by lines: nothing moves or sounds, and no clock is drawn.
    Lines,
}

/// How a game to import arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Files {
    /// A terminal also pastes the paths of files that are dropped on it.
    Pasted,
    /// Games can only be pasted, as on Wayland, where the window is not told of dropped files.
    PastedOnly,
    Dropped,
    /// It carries out [`crate::Effect::PickFiles`], and draws [`crate::view::Block::TextBox`].
    Picked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quitting {
    /// Every screen needs a button for it.
    ByButton,
    /// The window's frame has a button, so a key and a row of the menu are enough.
    ByFrame,
    Impossible,
}

#[expect(clippy::large_enum_variant, reason = "a program makes only one")]
pub enum Opening {
    Play(LaunchOptions),
    /// This screen, over the last game.
    Screen(Page),
    /// A link's query, such as `size=5&seed=abc`. A bad one gives a message and the saved game.
    Link(String),
    Replay {
        game: Box<Game>,
        imported: bool,
    },
}
