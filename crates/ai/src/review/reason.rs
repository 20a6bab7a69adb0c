//! Why one move was worse than another, as facts that can be seen on the board.

use super::spawns;
use twenty48_rules::{Board, Direction, Fours, Size, Tile};

/// Below this exponent (32), where a tile stands does not matter yet.
const LARGE: u8 = 5;
/// Merges that make less than this exponent (16) come and go with every move.
const WORTH_MERGING: u8 = 4;

/// A difference between the move played and the better one. Each is checked on the board, and
/// the first that holds is given. "After" a move means before its new tile appears.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "snake_case"))]
#[non_exhaustive]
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
    /// After the move, a small tile has only much larger tiles (four times or more) beside it.
    /// After the better move, no tile of that value is shut in.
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
}

/// `played` and `better` are `board` after each of the two slides.
pub(super) fn find(board: &Board, played: &Board, better: &Board, fours: Fours) -> Reason {
    let moves = Comparison { board, played, better, fours };
    (moves.risked_ending())
        .or_else(|| moves.left_corner())
        .or_else(|| moves.risked_corner())
        .or_else(|| moves.missed_merge())
        .or_else(|| moves.trapped())
        .or_else(|| moves.separated())
        .or_else(|| moves.crowded())
        .unwrap_or(Reason::Outlook)
}

struct Comparison<'a> {
    board: &'a Board,
    played: &'a Board,
    better: &'a Board,
    fours: Fours,
}

impl Comparison<'_> {
    fn risked_ending(&self) -> Option<Reason> {
        let [chance, instead] = self.chances(Board::is_stuck);
        (chance > instead).then_some(Reason::RiskedEnding { chance, instead })
    }

    fn left_corner(&self) -> Option<Reason> {
        let tile = self.board.top();
        let left =
            is_cornered(self.board) && self.played.top() == tile && !is_cornered(self.played);
        (left && is_cornered(self.better)).then_some(Reason::LeftCorner { tile })
    }

    fn risked_corner(&self) -> Option<Reason> {
        let has_room = self.played.empty_cells().count() > 32;
        if has_room || !is_cornered(self.played) || !is_cornered(self.better) {
            return None;
        }
        let is_forced_out =
            |board: &Board| !board.is_stuck() && slides(board).all(|after| !is_cornered(&after));
        let ([chance, instead], tile) = (self.chances(is_forced_out), self.played.top());
        (chance > 0.0 && instead == 0.0).then_some(Reason::RiskedCorner { tile, chance })
    }

    fn missed_merge(&self) -> Option<Reason> {
        let tile = made(self.board, self.better).max()?;
        let makes = |from: &Board, to: &Board| made(from, to).any(|made| made >= tile);
        let is_ready = slides(self.played).any(|next| made(self.played, &next).any(|t| t == tile));
        let missed = !makes(self.board, self.played) && !is_ready;
        (missed && tile.exponent() >= WORTH_MERGING).then_some(Reason::MissedMerge { tile })
    }

    fn trapped(&self) -> Option<Reason> {
        let is_new = |&tile: &Tile| shut_in(self.better).all(|other| other != tile);
        let is_small = |tile: &Tile| tile.exponent() < LARGE;
        let tile = shut_in(self.played).filter(is_small).filter(is_new).min()?;
        Some(Reason::Trapped { tile })
    }

    fn separated(&self) -> Option<Reason> {
        let [tile, other] = two_largest(self.played);
        let touch = |board: &Board| {
            let holds = |cell: usize, tile| board.cells()[cell] == tile;
            let mut cells = (0..board.size().cells()).filter(|&cell| holds(cell, tile));
            cells.any(|cell| neighbours(board.size(), cell).any(|beside| holds(beside, other)))
        };
        let matters = other.exponent() >= LARGE && two_largest(self.better) == [tile, other];
        (matters && touch(self.better) && !touch(self.played))
            .then_some(Reason::Separated { tile, other })
    }

    fn crowded(&self) -> Option<Reason> {
        let [empty, instead] = [self.played, self.better].map(|after| after.empty_cells().count());
        (empty < instead).then_some(Reason::Crowded { empty, instead })
    }

    /// The chance that the new tile makes `holds` true, after the move played and the better one.
    fn chances(&self, holds: impl Fn(&Board) -> bool) -> [f64; 2] {
        [self.played, self.better].map(|after| {
            let cells: Vec<usize> = after.empty_cells().collect();
            let outcomes = spawns(after, &cells, self.fours).filter(|(next, _)| holds(next));
            outcomes.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
        })
    }
}

fn slides(board: &Board) -> impl Iterator<Item = Board> {
    Direction::ALL.into_iter().filter_map(|direction| Some(board.slide(direction)?.0))
}

/// Whether the largest tile is a large one, and in a corner.
fn is_cornered(board: &Board) -> bool {
    let (top, columns, cells) = (board.top(), board.size().columns(), board.size().cells());
    let corners = [0, columns - 1, cells - columns, cells - 1];
    top.exponent() >= LARGE && corners.into_iter().any(|cell| board.cells()[cell] == top)
}

/// The values of the tiles that merges made in a slide, smallest first.
fn made(before: &Board, after: &Board) -> impl Iterator<Item = Tile> {
    let mut change = [0i32; 32];
    for (old, new) in before.cells().iter().zip(after.cells()) {
        change[usize::from(old.exponent())] -= 1;
        change[usize::from(new.exponent())] += 1;
    }
    // Each value gains the merges below it, and loses two tiles for each merge of its own.
    let mut merges = 0;
    (1..Tile::MAX.exponent()).filter_map(move |exponent| {
        merges = (merges - change[usize::from(exponent)]) / 2;
        Tile::from_exponent(exponent + 1).filter(|_| merges > 0)
    })
}

/// The tiles whose neighbours are all at least four times as large.
fn shut_in(board: &Board) -> impl Iterator<Item = Tile> {
    let cells = board.cells();
    let is_shut_in = move |&cell: &usize| {
        let is_wall = |beside: usize| cells[beside].exponent() >= cells[cell].exponent() + 2;
        !cells[cell].is_empty() && neighbours(board.size(), cell).all(is_wall)
    };
    (0..cells.len()).filter(is_shut_in).map(|cell| cells[cell])
}

fn two_largest(board: &Board) -> [Tile; 2] {
    board.cells().iter().fold([Tile::EMPTY; 2], |[first, second], &tile| {
        [first.max(tile), second.max(first.min(tile))]
    })
}

fn neighbours(size: Size, cell: usize) -> impl Iterator<Item = usize> {
    let (columns, x) = (size.columns(), cell % size.columns());
    let below = (cell + columns < size.cells()).then_some(cell + columns);
    let (left, right) = ((x > 0).then(|| cell - 1), (x + 1 < columns).then_some(cell + 1));
    [cell.checked_sub(columns), below, left, right].into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Left, Right, Up};

    fn reason(board: &str, played: Direction, better: Direction) -> Reason {
        let board: Board = board.parse().unwrap();
        let [played, better] = [played, better].map(|way| board.slide(way).unwrap().0);
        find(&board, &played, &better, Fours::CLASSIC)
    }

    #[test]
    fn each_reason_is_found_on_a_board_that_shows_it() {
        let tile = |value| Tile::from_value(value).unwrap();
        for (board, played, better, expected) in [
            // Down leaves "0 16 / 4 8", which only a 4 keeps alive. Left leaves "4 16 / 8 0".
            ("4 16 / 0 8", Left, Down, Reason::RiskedEnding { chance: 1.0, instead: 0.9 }),
            ("64 2 0 / 0 0 0 / 0 0 0", Right, Down, Reason::LeftCorner { tile: tile(64) }),
            // Up leaves "64 16 8 / 8 32 0 / 0 0 0": a 2 or a 4 in the gap leaves only down.
            (
                "64 16 8 / 8 0 0 / 0 32 0",
                Up,
                Left,
                Reason::RiskedCorner { tile: tile(64), chance: 0.25 },
            ),
            ("8 8 0 0 / 0 2 0 0 / 0 0 0 0", Down, Left, Reason::MissedMerge { tile: tile(16) }),
            ("2 16 0 / 0 0 0 / 8 0 0", Up, Right, Reason::Trapped { tile: tile(2) }),
            (
                "0 0 0 0 / 0 64 32 0 / 0 2 0 0 / 0 0 0 0",
                Down,
                Left,
                Reason::Separated { tile: tile(64), other: tile(32) },
            ),
            ("2 2 0 / 0 0 0 / 0 0 0", Down, Left, Reason::Crowded { empty: 7, instead: 8 }),
            ("2 0 0 / 0 0 0 / 0 0 0", Down, Right, Reason::Outlook),
        ] {
            assert_eq!(reason(board, played, better), expected, "{board}");
        }
    }

    #[test]
    fn the_tiles_said_to_be_made_are_those_that_two_tiles_travelled_to() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let cells: [u8; 12] = std::array::from_fn(|_| random.u8(..5));
            let board = Board::from_exponents("3x4".parse().unwrap(), &cells).unwrap();
            for way in board.legal() {
                let (after, travels) = (board.slide(way).unwrap().0, board.travels(way));
                let merged = travels.windows(2).filter(|pair| pair[0].to == pair[1].to);
                let mut expected: Vec<_> = merged.map(|pair| after.cells()[pair[0].to]).collect();
                expected.sort();
                expected.dedup();
                assert_eq!(made(&board, &after).collect::<Vec<_>>(), expected, "{board}, {way}");
            }
        }
    }
}
