//! The exact rules of 2048 on any board from 2x2 to 16x16, with seeded spawns and game records.
//!
//! ```
//! use twenty48_rules::{Game, Rules, Seed};
//!
//! let mut game = Game::new(Rules::default(), Seed::from_text("hello"));
//! while let Some(direction) = game.legal().next() {
//!     game.play(direction)?;
//! }
//! assert!(game.is_over());
//!
//! let reloaded: Game = game.to_string().parse()?;
//! assert_eq!(reloaded.score(), game.score());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With the `serde` feature, a [`Board`] is rows of tile values, a [`Tile`] and [`Fours`] are
//! numbers, a [`Spawn`] is `[cell, tile]`, and a [`Direction`], [`Mode`], [`Seed`] or [`Size`] is its
//! text.
#![deny(missing_docs)]

mod board;
mod board_text;
mod direction;
mod entry;
mod error;
mod game;
mod limits;
mod quoted;
mod record;
mod refusal;
mod rules;
mod seed;
#[cfg(feature = "serde")]
mod serde_forms;
mod size;
mod slide;
mod spawn;
mod text;
mod tile;

pub use board::{Board, Travel};
pub use direction::{Direction, ParseDirectionError};
pub use entry::{Entry, Event, Help};
pub use error::{Invalid, Place, Problem};
pub use game::{Ending, Game, Milestone, Position, Step, Turn};
pub use quoted::Quoted;
pub use record::RecordError;
pub use refusal::Refusal;
pub use rules::{Mode, Rules};
pub use seed::Seed;
pub use size::Size;
pub use slide::slide_line;
pub use spawn::{Fours, Spawn};
pub use tile::Tile;
