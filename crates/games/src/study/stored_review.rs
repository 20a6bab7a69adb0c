//! A whole review as the store keeps it.

use serde::{Deserialize, Serialize};
use serde_json::ser::{Formatter, Serializer};
use std::borrow::Cow;
use std::io::{self, Write};
use twenty48_coach::{JUDGE, Judgement, Review, Target};
use twenty48_rules::{Board, Game};

#[derive(Serialize, Deserialize)]
struct StoredReview<'a> {
    judge: u32,
    target: Target,
    /// Where the game stood, which shows whether it has gone on since.
    board: Board,
    score: u64,
    moves: Cow<'a, [Judgement]>,
}

pub fn write(game: &Game, review: &Review) -> String {
    let (target, board, score) = (review.target(), *game.board(), game.score());
    to_json(&StoredReview { judge: JUDGE, target, board, score, moves: review.moves().into() })
}

/// Reads a stored review. Returns `None` unless the current version of the judge made it, for
/// `target` and for the game as it is now.
pub fn read(text: &str, game: &Game, target: Target) -> Option<Review> {
    let stored: StoredReview = serde_json::from_str(text).ok()?;
    let is_current = (stored.judge, stored.target) == (JUDGE, target)
        && (&stored.board, stored.score) == (game.board(), game.score())
        && stored.moves.len() == game.moves();
    is_current.then(|| Review::new(game, target, stored.moves.into_owned()))
}

/// Numbers keep six decimals. The rest are noise, and would be most of a compressed review.
pub fn to_json(value: &impl Serialize) -> String {
    struct Rounding;
    impl Formatter for Rounding {
        fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
            write!(out, "{}e-6", (value * 1e6).round() as i64)
        }
    }
    let mut json = Vec::new();
    let mut serializer = Serializer::with_formatter(&mut json, Rounding);
    value.serialize(&mut serializer).expect("a note is plain data");
    String::from_utf8(json).expect("JSON is text")
}
