use crate::Direction;
use crate::limits::MAX_ENTRIES;

/// Why a move or another event was not taken. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The slide changes nothing.
    #[error("nothing can move {0}")]
    Blocked(Direction),
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// No move has been made.
    #[error("there is no move to undo")]
    NothingToUndo,
    /// No move has been taken back, or another has been made since.
    #[error("there is no move to redo")]
    NothingToRedo,
    /// The new tile's cell is taken or off the board.
    #[error("the new tile is not on an empty cell")]
    SpawnMisplaced,
    /// The game was dealt from its seed, which gives another tile.
    #[error("the new tile is not the one that the seed gives")]
    SpawnUnseeded,
    /// The time is before the last event's, or after the time limit.
    #[error("the time is before the previous event or past the time limit")]
    Time,
    /// The log holds [`Game::MAX_ENTRIES`](crate::Game::MAX_ENTRIES).
    #[error("the game has reached its limit of {MAX_ENTRIES} events")]
    LogFull,
}
