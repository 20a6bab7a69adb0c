//! A strong 2048 player: expectimax search over an n-tuple network on the classic board, and over
//! a general evaluator on every other.
//!
//! ```
//! # #[cfg(feature = "shipped")] {
//! use twenty48_ai::{Budget, Network, Search};
//! use twenty48_rules::{Game, Rules, Seed};
//!
//! let mut search = Search::new(Some(Network::shipped()));
//! let mut game = Game::new(Rules::default(), Seed::from_text("hello"));
//! while game.board().top().value() < 2048 {
//!     let advice = search.advise(game.board(), game.rules().fours(), Budget::Depth(2));
//!     game.play(advice.best().expect("the game goes on")).expect("advice is legal");
//! }
//! # }
//! ```
//!
//! The default feature `shipped` builds the weights into the library. The `serde` feature lets
//! budgets and judgements be serialised, in a form that may change between releases.
//! Nothing here uses a file, a clock or a thread.
#![deny(missing_docs)]

mod advice;
mod network;
mod packed;
mod player;
pub mod review;
mod search;

pub use advice::{Advice, Budget};
pub use network::{Network, NetworkError};
pub use player::{Ai, Greedy, Player, Random, play_out};
pub use search::Search;

/// What the trainer shares with the network. It is no part of the API, and may change.
#[doc(hidden)]
pub mod internals {
    pub use crate::network::{
        Features, Layout, POINTS_SPACING, STEPS_PER_UNIT, encode, in_huge_pages, prefetch, risk,
    };
    pub use crate::packed::{Packed, Slides};
}
