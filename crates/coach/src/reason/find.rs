//! Looks for the reason, by comparing the boards after the two moves.

use super::kinds::{Marks, Reason};
use crate::corner::Home;
use crate::odds::{chance_of_jam, chance_that};
use crate::shapes::{LARGE, cells_of, descending, is_cornered, is_shut_in, is_walled};
use crate::shapes::{merges, ready_pairs, touching, wedges};
use twenty48_rules::{Board, Direction, Fours, Tile};

/// Merges that make less than this exponent (16) come and go with every move.
const WORTH_MERGING: u8 = 4;
/// A difference in risk counts as a reason only if it is at least `MIN_RISK_DIFFERENCE`, on a board with at
/// most `MOST_EMPTY` empty cells.
const MIN_RISK_DIFFERENCE: f64 = 0.05;
const MOST_EMPTY: usize = 32;

/// A risk is the reason only if it could account for this share of the loss.
const MAIN_CAUSE: f64 = 0.5;

/// A reason, with its cells after the move played and after the better one.
type Finding = Option<(Reason, [Vec<usize>; 2])>;

/// The first reason that holds, the weightiest first. `share_lost` is the share of the better move's
/// prospects that the move played gave up. `None` if a move is illegal.
pub fn find(
    board: &Board,
    played: Direction,
    better: Direction,
    fours: Fours,
    share_lost: f64,
) -> Option<(Reason, Marks)> {
    let directions = [played, better];
    let (played, better) = (&board.slide(played)?.0, &board.slide(better)?.0);
    let moves = Comparison { board, directions, played, better, fours };
    let checks = [
        Comparison::risked_ending,
        Comparison::left_corner,
        Comparison::risked_jam,
        Comparison::risked_corner,
        Comparison::missed_corner,
        Comparison::left_edge,
        Comparison::missed_merge,
        Comparison::trapped,
        Comparison::separated,
        Comparison::missed_pair,
        Comparison::crowded,
        Comparison::wedged,
        Comparison::left_hole,
        Comparison::broke_chain,
        Comparison::risked_no_merge,
        Comparison::fewer_pairs,
        Comparison::risked_shift,
    ];
    let mut holding = checks.into_iter().filter_map(|check| check(&moves));
    let found = holding
        .find(|(reason, _)| added_risk(*reason).is_none_or(|it| it >= MAIN_CAUSE * share_lost));
    let (reason, cells) = found.unwrap_or((Reason::Outlook, Default::default()));
    let origins = |side: usize| cells[side].iter().flat_map(move |&cell| moves.origins(side, cell));
    let mut before: Vec<_> = origins(0).chain(origins(1)).collect();
    before.sort_unstable();
    before.dedup();
    let [played, better] = cells;
    Some((reason, Marks { before, played, better }))
}

/// For a reason that is a risk, how much likelier the move played made it.
fn added_risk(reason: Reason) -> Option<f64> {
    match reason {
        Reason::RiskedEnding { chance, instead }
        | Reason::RiskedJam { chance, instead, .. }
        | Reason::RiskedShift { chance, instead, .. }
        | Reason::RiskedNoMerge { chance, instead } => Some((chance - instead) / (1.0 - instead)),
        Reason::RiskedCorner { chance, .. } | Reason::LeftHole { chance } => Some(chance),
        _ => None,
    }
}

/// A board, and its afterstates for the move played and for the better one.
#[derive(Clone, Copy)]
struct Comparison<'a> {
    board: &'a Board,
    directions: [Direction; 2],
    played: &'a Board,
    better: &'a Board,
    fours: Fours,
}

impl Comparison<'_> {
    fn risked_ending(&self) -> Finding {
        let [chance, instead] = self.each(|after| chance_that(after, self.fours, Board::is_stuck));
        let cells = [self.played.empty_cells().collect(), Vec::new()];
        (chance > instead).then_some((Reason::RiskedEnding { chance, instead }, cells))
    }

    fn risked_jam(&self) -> Finding {
        (2..=4).find_map(|tiles| {
            let [chance, instead] = self.each(|after| chance_of_jam(after, self.fours, tiles));
            let cells = [self.played.empty_cells().collect(), Vec::new()];
            (chance >= instead + MIN_RISK_DIFFERENCE)
                .then_some((Reason::RiskedJam { tiles, chance, instead }, cells))
        })
    }

    fn risked_shift(&self) -> Finding {
        let tile = self.large_top()?;
        let [chance, instead] = self.likelier(|next| {
            let shifts = |way| {
                next.travels(way).iter().any(|it| next.cells()[it.from] == tile && it.from != it.to)
            };
            !next.is_stuck() && next.legal().all(shifts)
        })?;
        Some((Reason::RiskedShift { tile, chance, instead }, self.cells_of(&[tile])))
    }

    fn risked_no_merge(&self) -> Finding {
        let [chance, instead] = self.likelier(|next| ready_pairs(next).next().is_none())?;
        Some((Reason::RiskedNoMerge { chance, instead }, self.cells_of(&[Tile::EMPTY])))
    }

    fn left_corner(&self) -> Finding {
        let tile = self.large_top()?;
        let (boards, home) = ([self.board, self.played, self.better], Home::of(self.board));
        // Sliding into another corner is leaving too, if the better move stayed.
        let corners = [boards.map(|it| home.holds_corner(it)), boards.map(is_cornered)];
        let left = corners.contains(&[true, false, true]);
        left.then(|| (Reason::LeftCorner { tile }, self.cells_of(&[tile])))
    }

    fn missed_corner(&self) -> Finding {
        let tile = self.large_top()?;
        let missed =
            !is_cornered(self.board) && !is_cornered(self.played) && is_cornered(self.better);
        missed.then(|| (Reason::MissedCorner { tile }, self.cells_of(&[tile])))
    }

    fn risked_corner(&self) -> Finding {
        let tile = self.large_top()?;
        let has_room = self.played.empty_cells().count() > MOST_EMPTY;
        if has_room || !is_cornered(self.played) || !is_cornered(self.better) {
            return None;
        }
        let is_forced_out = |board: &Board| {
            let mut slides = Direction::ALL.into_iter().filter_map(|way| board.slide(way));
            !board.is_stuck() && slides.all(|(after, _)| !is_cornered(&after))
        };
        let [chance, instead] = self.each(|after| chance_that(after, self.fours, is_forced_out));
        (chance > 0.0 && instead == 0.0)
            .then(|| (Reason::RiskedCorner { tile, chance }, self.cells_of(&[tile])))
    }

    fn left_edge(&self) -> Finding {
        let home = Home::of(self.board);
        let left = |&tile: &Tile| {
            let boards = [self.board, self.played, self.better];
            tile.exponent() >= LARGE
                && boards.iter().all(|board| cells_of(board, tile).count() == 1)
                && boards.map(|board| cells_of(board, tile).any(|cell| home.has_on_edge(cell)))
                    == [true, false, true]
        };
        let tile = descending(self.board).into_iter().take(3).find(left)?;
        Some((Reason::LeftEdge { tile }, self.cells_of(&[tile])))
    }

    fn missed_merge(&self) -> Finding {
        let made = merges(self.board, self.directions[1]).into_iter();
        let (pair, cell) = made.max_by_key(|&(_, cell)| self.better.cells()[cell])?;
        let (tile, half) = (self.better.cells()[cell], self.board.cells()[pair[0]]);
        let missed = self.largest_merged() < half && !is_ready(self.played, half);
        let parted = pair.iter().filter_map(|&from| self.destination(from)).collect();
        (missed && tile.exponent() >= WORTH_MERGING)
            .then_some((Reason::MissedMerge { tile }, [parted, vec![cell]]))
    }

    fn missed_pair(&self) -> Finding {
        let pair = ready_pairs(self.better).max_by_key(|pair| self.better.cells()[pair[0]])?;
        let tile = self.better.cells()[pair[0]];
        let own = ready_pairs(self.played).map(|pair| self.played.cells()[pair[0]]);
        let missed = own.fold(self.largest_merged(), Tile::max) < tile;
        let cells = [cells_of(self.played, tile).collect(), pair.to_vec()];
        (missed && tile.exponent() + 1 >= WORTH_MERGING)
            .then_some((Reason::MissedPair { tile }, cells))
    }

    fn trapped(&self) -> Finding {
        let is_newly_trapped = |&cell: &usize| {
            let tile = self.played.cells()[cell];
            tile.exponent() < LARGE
                && is_shut_in(self.played, cell)
                && self.origins(0, cell).all(|from| !is_shut_in(self.board, from))
                && cells_of(self.better, tile).all(|other| !is_shut_in(self.better, other))
        };
        let cells = (0..self.board.size().cells()).filter(is_newly_trapped);
        let cell = cells.min_by_key(|&cell| self.played.cells()[cell])?;
        Some((Reason::Trapped { tile: self.played.cells()[cell] }, [vec![cell], Vec::new()]))
    }

    fn wedged(&self) -> Finding {
        let is_new = |wedge: &[usize; 3]| {
            let tile = self.played.cells()[wedge[0]];
            self.origins(0, wedge[0]).all(|from| wedges(self.board).all(|old| old[0] != from))
                && wedges(self.better).all(|other| self.better.cells()[other[0]] != tile)
        };
        let lower_wall =
            |wedge: &[usize; 3]| self.played.cells()[wedge[1]].min(self.played.cells()[wedge[2]]);
        let wedge = wedges(self.played).filter(is_new).max_by_key(lower_wall)?;
        let [tile, first, second] = wedge.map(|cell| self.played.cells()[cell]);
        let [count, instead] = self.each(|after| wedges(after).count());
        let reason = Reason::Wedged { tile, between: [first, second] };
        (count > instead).then(|| (reason, [wedge.to_vec(), Vec::new()]))
    }

    fn left_hole(&self) -> Finding {
        let holes = self.each(|after| -> Vec<_> {
            after.empty_cells().filter(|&cell| is_walled(after, cell, Tile::FOUR)).collect()
        });
        let chance = holes[0].len() as f64 / self.played.empty_cells().count() as f64;
        (chance > 0.0 && holes[1].is_empty()).then_some((Reason::LeftHole { chance }, holes))
    }

    fn separated(&self) -> Finding {
        let [largest, instead] = self.each(descending);
        let (tile, other) = (largest[0], largest[1]);
        let matters = other.exponent() >= LARGE && instead[..2] == [tile, other];
        Some((Reason::Separated { tile, other }, self.parted(tile, other).filter(|_| matters)?))
    }

    fn broke_chain(&self) -> Finding {
        let tiles = descending(self.played);
        let links = tiles.windows(2).filter(|pair| pair[0].exponent() == pair[1].exponent() + 1);
        // Only the largest link in which the two moves differ counts.
        let link = links.into_iter().find(|pair| {
            let [played, better] = self.each(|after| touching(after, pair[0], pair[1]).is_some());
            played != better
        })?;
        let (tile, other) = (link[0], link[1]);
        let cells = self.parted(tile, other).filter(|_| tile.exponent() >= WORTH_MERGING)?;
        Some((Reason::BrokeChain { tile, other }, cells))
    }

    fn crowded(&self) -> Finding {
        let cells = self.each(|after| after.empty_cells().collect::<Vec<_>>());
        let (empty, instead) = (cells[0].len(), cells[1].len());
        (empty < instead).then_some((Reason::Crowded { empty, instead }, cells))
    }

    fn fewer_pairs(&self) -> Finding {
        let cells = self.each(|after| ready_pairs(after).flatten().collect::<Vec<_>>());
        let (pairs, instead) = (cells[0].len() / 2, cells[1].len() / 2);
        let [empty, room] = self.each(|after| after.empty_cells().count());
        (pairs < instead && empty <= room).then_some((Reason::FewerPairs { pairs, instead }, cells))
    }

    fn each<T>(&self, of: impl Fn(&Board) -> T) -> [T; 2] {
        [of(self.played), of(self.better)]
    }

    /// The chances that the next tile makes `holds` true, if that is clearly likelier after the move
    /// played.
    fn likelier(&self, holds: impl Fn(&Board) -> bool) -> Option<[f64; 2]> {
        if self.played.empty_cells().count() > MOST_EMPTY {
            return None;
        }
        let [chance, instead] = self.each(|after| chance_that(after, self.fours, &holds));
        (chance >= instead + MIN_RISK_DIFFERENCE).then_some([chance, instead])
    }

    fn cells_of(&self, tiles: &[Tile]) -> [Vec<usize>; 2] {
        self.each(|after| tiles.iter().flat_map(|&tile| cells_of(after, tile)).collect())
    }

    /// The largest tile, if it is large enough for its place to matter and neither move doubles it.
    fn large_top(&self) -> Option<Tile> {
        let tile = self.board.top();
        (tile.exponent() >= LARGE && self.each(Board::top) == [tile; 2]).then_some(tile)
    }

    /// The cells of two tiles that are side by side after the better move alone.
    fn parted(&self, tile: Tile, other: Tile) -> Option<[Vec<usize>; 2]> {
        let together = touching(self.better, tile, other)?.to_vec();
        let [apart, _] = self.cells_of(&[tile, other]);
        touching(self.played, tile, other).is_none().then_some([apart, together])
    }

    /// The largest tile that the move played merged with another, or an empty cell.
    fn largest_merged(&self) -> Tile {
        let pairs = merges(self.board, self.directions[0]).into_iter();
        pairs.map(|(pair, _)| self.board.cells()[pair[0]]).max().unwrap_or_default()
    }

    /// Where the tile in `cell` came from, in the move played (side 0) or the better one (side 1).
    fn origins(self, side: usize, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let travels = self.board.travels(self.directions[side]).into_iter();
        travels.filter(move |travel| travel.to == cell).map(|travel| travel.from)
    }

    /// Where the move played takes the tile in `cell`.
    fn destination(&self, cell: usize) -> Option<usize> {
        let mut travels = self.board.travels(self.directions[0]).into_iter();
        travels.find(|travel| travel.from == cell).map(|travel| travel.to)
    }
}

/// Whether some move would merge two of `tile`.
fn is_ready(board: &Board, tile: Tile) -> bool {
    ready_pairs(board).any(|pair| board.cells()[pair[0]] == tile)
}
