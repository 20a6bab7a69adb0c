//! The coach: hints that a person can follow, and reviews of their games. `docs/review.md` has the
//! method.
//!
//! ```
//! use twenty48_ai::{Greedy, play_out};
//! use twenty48_coach::{Coach, Target};
//! use twenty48_rules::{Game, Rules, Seed};
//!
//! let mut game = Game::new(Rules::default(), Seed::from_text("hello"));
//! play_out(&mut Greedy, &mut game)?;
//!
//! let review = Coach::shipped().review(&game, Target::first_missed(&game), &|| {});
//! assert!(review.accuracy() < 85.0);
//! for index in review.moments() {
//!     println!("move {}: {} was better", index + 1, review.moves()[index].best);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aim;
mod coach;
mod corner;
mod credit;
mod data;
mod digest;
mod habit;
mod hint;
mod judgement;
mod line;
mod odds;
mod prospects;
mod reason;
mod review;
mod shapes;
mod target;

// The front ends, the commands and the trainer build on these. They are no part of the API.
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod question;
#[doc(hidden)]
pub mod solutions;
#[doc(hidden)]
pub mod solve;

pub use aim::Aim;
pub use coach::Coach;
pub use credit::Credit;
#[cfg(feature = "files")]
pub use data::cache_folder;
pub use data::{DataError, JUDGE, is_rough_for};
pub use digest::{Digest, Mistake, diagnose};
pub use habit::{Habit, HabitCost};
pub use hint::Hint;
pub use judgement::{Judgement, Verdict};
pub use line::Exchange;
pub use prospects::{Measure, Prospects};
pub use reason::{Marks, Reason};
pub use review::{Cause, Fall, Review};
#[doc(hidden)]
pub use shapes::is_cornered;
pub use solutions::Notice;
pub use target::{Target, TargetError};
pub use twenty48_ai::{Advice, Chances, Source, Value};
