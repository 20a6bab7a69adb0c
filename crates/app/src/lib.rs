//! Internal to twenty48, with no promised API: everything a player can do and see, as a state
//! machine that knows no screen, file, thread or clock.
//!
//! A front end calls [`App::launch`] once and [`App::update`] for each [`Event`], carries out the
//! [`Effect`]s that come back, draws [`App::view`], and sleeps until input or [`App::next_wake`].

pub mod clock;
pub mod import;
pub mod report;
pub mod sound;
pub mod stats;
pub mod storage;
pub mod theme;
pub mod thinking;
pub mod view;

mod app;
mod event;
mod launch;
mod ledger;
mod message;
mod motion;
mod replay;
mod settings;
mod setup;
mod words;

pub use app::App;
pub use event::{Action, Effect, Event, Key, Now, Page, Purpose, Setting};
pub use launch::{Front, Launch, ModeName, Opening, Wishes};
pub use message::abridged;
pub use words::Language;
