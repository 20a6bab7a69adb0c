//! A strong 2048 player: exact on small boards, and elsewhere an expectimax search over an
//! n-tuple network or a general evaluator. [`Knowledge`] says which answers for a board.
//!
//! ```
//! # #[cfg(feature = "shipped")] {
//! use twenty48_ai::{Budget, Knowledge, Search};
//! use twenty48_rules::{Fours, Game, Rules, Seed, Size};
//!
//! let mut search = Search::from(Knowledge::shipped(Size::CLASSIC, Fours::CLASSIC));
//! let mut game = Game::new(Rules::default(), Seed::from_text("hello"));
//! while game.board().top().value() < 2048 {
//!     let advice = search.advise(game.board(), game.rules().fours(), Budget::Depth(2));
//!     game.play(advice.best().expect("the game goes on")).expect("advice is legal");
//! }
//! # }
//! ```
//!
//! The default feature `shipped` builds the weights into the library. The `serde` feature lets
//! budgets and chances be serialised, in a form that may change between releases.
//! Nothing here uses a file, a clock or a thread.
#![deny(missing_docs)]

mod advice;
mod knowledge;
mod player;
mod search;

// The trainer, the solver and the coach build on these. They are no part of the API.
#[doc(hidden)]
pub mod endgame;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod layout;
#[doc(hidden)]
pub mod network;
#[doc(hidden)]
pub mod solution;
#[doc(hidden)]
pub mod spawns;
#[doc(hidden)]
pub mod symmetry;

pub use advice::{Advice, Budget, Chances, Source, Value};
pub use knowledge::Knowledge;
#[doc(inline)]
pub use network::{Network, NetworkError};
pub use player::{Ai, Greedy, Player, Random, play_out};
pub use search::Search;
#[doc(hidden)]
pub use search::{OnePly, general_advice};
#[doc(inline)]
pub use solution::{Solution, SolutionError};
