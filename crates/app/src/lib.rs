//! Internal to twenty48, with no promised API: everything a player can do and see, as a state
//! machine that knows no screen, file, thread or clock.
//!
//! A front end calls [`App::launch`] once and [`App::update`] for each [`Event`], carries out the
//! [`Effect`]s that come back, draws [`App::view`], and sleeps until input or [`App::next_wake`].
//!
//! ```
//! use twenty48_app::{Abilities, App, Controls, Effect, Event, Files, Key, Launch, Now};
//! use twenty48_app::{Opening, Quitting};
//! use twenty48_games::storage::{Request, Stored};
//!
//! let abilities = Abilities {
//!     controls: Controls::Keys,
//!     graphics: false,
//!     clipboard: false,
//!     files: Files::Pasted,
//!     quitting: Quitting::ByButton,
//!     address: None,
//!     installs_empty: false,
//! };
//! let launch = Launch {
//!     abilities,
//!     opening: Opening::Link("size=5&seed=abc".into()),
//!     stored: Ok(Stored::default()),
//!     locale: "en".into(),
//!     language: None,
//!     entropy: 1,
//!     utc_offset_seconds: 0,
//! };
//! let now = Now::default();
//! let (mut app, _effects) = App::launch(launch, now);
//!
//! let direction = app.game().legal().next().unwrap();
//! let effects = app.update(Event::Key(Key::Arrow(direction)), now);
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::Store(Request::Append(_)))));
//! assert!(app.view(now).meters.iter().any(|it| it.label == "Moves" && it.value == "1"));
//! ```

pub mod clock;
pub mod gesture;
pub mod imports;
pub mod lessons;
pub mod report;
pub mod script;
pub mod sound;
pub mod theme;
pub mod view;

mod action;
#[macro_use]
mod binding;
mod context;
mod event;
mod feedback;
mod icon;
mod key;
mod launch;
mod message;
mod mode;
mod motion;
mod options;
mod router;
mod screens;
mod settings;
mod words;

pub use action::{Action, Page, ReplayCommand, ReplayOf, Selection, Subject};
pub use clock::Now;
pub use event::{Effect, Event};
pub use key::Key;
pub use launch::{Abilities, Controls, Files, Launch, Opening, Quitting};
pub use message::abridged;
pub use mode::ModeName;
pub use options::{Day, LaunchOptions};
pub use router::App;
pub use settings::{backed_up, daily_deleted};
pub use words::{Language, Word};
