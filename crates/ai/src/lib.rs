//! A strong 2048 player and coach: exact on small boards, and elsewhere an expectimax search over an
//! n-tuple network or a general evaluator. [`Knowledge`] says which answers for a board.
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
mod grid;
mod knowledge;
mod network;
mod order;
mod player;
pub mod review;
mod scale;
mod search;
mod solution;
mod spawns;
mod tables;

pub use advice::{Advice, Budget, Chances};
pub use knowledge::{Knowledge, Source};
pub use network::{Network, NetworkError};
pub use player::{Ai, Greedy, Player, Random, play_out};
pub use search::Search;
pub use solution::{Solution, SolutionError};

/// What twenty48's other crates share with this one. It is no part of the API, and may change.
#[doc(hidden)]
pub mod internals {
    pub use crate::grid::{Grid, Packed, PackedGrid, WideGrid, image, landscape, transposed};
    pub use crate::network::{
        Calibration, Curve, Features, Layout, POINTS_SPACING, STEPS_PER_UNIT, encode,
        in_huge_pages, prefetch, risk,
    };
    pub use crate::order::greatest_first;
    pub use crate::search::{OnePly, general_hint};
    pub use crate::solution::{SolutionWriter, next_goal};
    pub use crate::tables::{Chance, Formation, Index, Outcome, Plan, Reading, Table, TableError};
}
