//! The reasons, and the cells that each speaks of.

use serde::{Deserialize, Serialize};
use twenty48_rules::Tile;

/// A difference between the move played and the better one. Each is checked on the board, and
/// the first that holds and is large enough to explain the loss is given.
///
/// "After" a move means before its new tile appears.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The next tile could end the game at once, which was less likely after the better move.
    RiskedEnding {
        /// The chance of that, above 0 and up to 1.
        chance: f64,
        /// The same chance after the better move, often 0.
        instead: f64,
    },
    /// The move took the largest tile out of its corner; the better move kept it in one.
    LeftCorner {
        /// The largest tile.
        tile: Tile,
    },
    /// The next tile could leave only moves that take the largest tile out of its corner. After
    /// the better move it could not.
    RiskedCorner {
        /// The largest tile.
        tile: Tile,
        /// The chance of that, above 0 and up to 1.
        chance: f64,
    },
    /// The better move merged two tiles into this one. The move played made no such tile, and
    /// left no such pair ready to merge.
    MissedMerge {
        /// The tile that the merge makes.
        tile: Tile,
    },
    /// After the move, a small tile has only much larger tiles (four times or more) beside it. It was
    /// not shut in before, and after the better move no tile of that value is.
    Trapped {
        /// The small tile.
        tile: Tile,
    },
    /// The two largest tiles are side by side after the better move, and apart after this one.
    Separated {
        /// The largest tile.
        tile: Tile,
        /// The second largest, which may be equal.
        other: Tile,
    },
    /// The better move left more cells empty.
    Crowded {
        /// Empty cells after the move played, at least 1.
        empty: usize,
        /// Empty cells after the better move.
        instead: usize,
    },
    /// None of the others: looking ahead, the better move simply kept better chances.
    Outlook,
    /// The better move brought the largest tile into a corner, and the move played did not.
    MissedCorner {
        /// The largest tile.
        tile: Tile,
    },
    /// The move took one of the three largest tiles off the edge that the large tiles lie along,
    /// where the better move kept it.
    LeftEdge {
        /// That tile, of which the board has one.
        tile: Tile,
    },
    /// After the better move, two equal tiles are ready to merge. The move played neither merged two
    /// of them nor left two ready.
    MissedPair {
        /// Each of the two.
        tile: Tile,
    },
    /// The move put a tile between two of four times its value or more. The better move left no tile
    /// of that value between such tiles, and fewer of any value.
    Wedged {
        /// The tile in the middle.
        tile: Tile,
        /// The tiles on either side of it.
        between: [Tile; 2],
    },
    /// The move left an empty cell with only tiles of 16 or more beside it, where a new tile would be
    /// shut in. The better move left no such cell.
    LeftHole {
        /// The chance that the next tile lands in such a cell.
        chance: f64,
    },
    /// A tile is beside one of half its value after the better move, so that one merge can lead to
    /// the next. After the move played it is not.
    BrokeChain {
        /// The larger tile.
        tile: Tile,
        /// The smaller one.
        other: Tile,
    },
    /// The better move left more pairs ready to merge, and as many cells empty.
    FewerPairs {
        /// The pairs that are ready after the move played.
        pairs: usize,
        /// Those after the better move.
        instead: usize,
    },
    /// However well it is played, the game could end within a few tiles. That was at least five
    /// points less likely after the better move.
    RiskedJam {
        /// Within how many new tiles, from 2 to 4.
        tiles: usize,
        /// The chance of that, with the play that makes it least.
        chance: f64,
        /// The same chance after the better move.
        instead: f64,
    },
    /// The next tile could leave no way to move without shifting the largest tile. That was less
    /// likely after the better move.
    RiskedShift {
        /// The largest tile.
        tile: Tile,
        /// The chance of that.
        chance: f64,
        /// The same chance after the better move.
        instead: f64,
    },
    /// The next tile could leave nothing to merge. That was less likely after the better move.
    RiskedNoMerge {
        /// The chance of that.
        chance: f64,
        /// The same chance after the better move.
        instead: f64,
    },
}

/// The cells that a reason speaks of, on each of the three boards that show an error.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// Before the move: where the tiles that are marked on the other two boards came from.
    pub before: Vec<usize>,
    /// After the move played.
    pub played: Vec<usize>,
    /// After the better move.
    pub better: Vec<usize>,
}
