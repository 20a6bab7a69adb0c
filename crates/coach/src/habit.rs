//! Bad habits: kinds of error that a player can fix with one change in how they play.

use crate::corner::Home;
use crate::shapes::{LARGE, is_shut_in, touching};
use serde::{Deserialize, Serialize};
use twenty48_ai::spawns::chance_of_ending;
use twenty48_rules::{Board, Direction, Fours, Tile};

/// A kind of error that a player can fix with one change in how they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    /// Moving the largest tile out of its corner, when a better move kept it there.
    LeavingTheCorner,
    /// Passing over merges, and so crowding the board.
    MissingMerges,
    /// Shutting small tiles in among large ones.
    TrappingTiles,
    /// Parting large tiles that belong side by side.
    BreakingTheOrder,
    /// Risking the end of the game when a safer move was there.
    RiskingTheEnd,
    /// Using the direction that the player otherwise avoids, when there was a choice.
    WrongDirection,
    /// Hardly ever having the largest tile in a corner.
    NoCorner,
}

/// What a habit cost, in one game or in several.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HabitCost {
    /// The habit.
    pub kind: Habit,
    /// How many moves showed it, small losses too.
    pub count: usize,
    /// What those moves cost, in all.
    pub loss: f64,
}

impl Habit {
    /// Every habit.
    pub const ALL: [Self; 7] = [
        Self::LeavingTheCorner,
        Self::MissingMerges,
        Self::TrappingTiles,
        Self::BreakingTheOrder,
        Self::RiskingTheEnd,
        Self::WrongDirection,
        Self::NoCorner,
    ];

    /// The habit that the move `played` shows and the better move does not, the gravest first. `None`
    /// if a move is illegal too.
    pub(crate) fn of(
        board: &Board,
        played: Direction,
        better: Direction,
        fours: Fours,
    ) -> Option<Self> {
        let ((played, gained), (better, would_gain)) = (board.slide(played)?, board.slide(better)?);
        let home = Home::of(board);
        let corners = [board, &played, &better].map(|it| home.holds_corner(it));
        let shut_in =
            |it: &Board| (0..it.size().cells()).filter(|&cell| is_shut_in(it, cell)).count();
        if chance_of_ending(&played, fours) > chance_of_ending(&better, fours) {
            Some(Self::RiskingTheEnd)
        } else if board.top().exponent() >= LARGE && corners == [true, false, true] {
            Some(Self::LeavingTheCorner)
        } else if shut_in(&played) > shut_in(&better).max(shut_in(board)) {
            Some(Self::TrappingTiles)
        } else if parted(board, &played) > parted(board, &better) {
            Some(Self::BreakingTheOrder)
        } else {
            (gained == 0 && would_gain > 0).then_some(Self::MissingMerges)
        }
    }
}

/// How many tiles from 16 up were beside one of half their value, and are apart from it `after`.
fn parted(before: &Board, after: &Board) -> usize {
    let is_parted = |exponent: u8| {
        let [tile, half] = [exponent, exponent - 1].map(Tile::from_exponent);
        let (tile, half) = (tile?, half?);
        touching(before, tile, half)?;
        let are_left = after.cells().contains(&tile) && after.cells().contains(&half);
        (are_left && touching(after, tile, half).is_none()).then_some(())
    };
    (4..=before.top().exponent()).filter_map(is_parted).count()
}

impl HabitCost {
    /// One for each habit that occurs.
    pub(crate) fn totals(costs: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut totals = Habit::ALL.map(|kind| Self { kind, count: 0, loss: 0.0 });
        for Self { kind, count, loss } in costs {
            totals[kind as usize].count += count;
            totals[kind as usize].loss += loss;
        }
        totals.into_iter().filter(|total| total.count > 0).collect()
    }
}
