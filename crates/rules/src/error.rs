use crate::limits::{MAX_MOVES, MAX_TILE};
use crate::{Quoted, Refusal};
use std::fmt;

/// A value or text that the rules do not allow. The message says what would be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid {
    place: Option<Place>,
    problem: Problem,
}

/// Where in a board or a game a problem lies. Every number counts from 1.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Cell { row: usize, column: usize },
    Move(usize),
}

/// The cause of an [`Invalid`], as a value that the game can translate.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("{0} is not a tile: use a power of two, such as 2048")]
    NotPowerOfTwo(u64),
    #[error("{0} is past the largest tile, {MAX_TILE}")]
    TileTooLarge(u64),
    #[error("{0} is not a tile: use a power of two, up to {MAX_TILE}")]
    NotTile(Quoted),
    #[error("{0} is not a size: write 5, or 3x5 for 3 rows of 5")]
    NotSize(Quoted),
    #[error("a board has 2 to 16 rows and columns, not {rows}x{columns}")]
    SizeOutOfRange { rows: usize, columns: usize },

    #[error("the board is blank: write rows such as 0 2 / 2 4")]
    BlankBoard,
    #[error("a board's text may be at most 64 KiB")]
    BoardTooLong,
    #[error("{0} is not a board: write rows such as 0 2 / 2 4, or 16 hex digits")]
    NotBoard(Quoted),
    #[error("row {row}: the brackets do not match [[0, 2], [2, 4]]")]
    Brackets { row: usize },
    #[error("row {row} has a blank cell: write 0 for an empty one")]
    BlankCell { row: usize },
    #[error("a blank row or column at the edge may or may not be cells: write 0 for an empty cell")]
    BlankEdge,
    #[error("the text holds two boards or more: give one at a time")]
    TwoBoards,
    #[error("{0} cells in one row make no square board: split the rows with / or new lines")]
    NotSquare(usize),
    #[error("{0} digits fit no board: 16 hex digits are 4x4, 12 are 3x4, 9 are 3x3 and 8 are 2x4")]
    CodeLength(usize),
    #[error("row {row} has {cells} cell{}, but row 1 has {first}", if *cells == 1 { "" } else { "s" })]
    UnevenRow { row: usize, cells: usize, first: usize },

    #[error("a seed is 1 to 256 bytes of text, not {0}")]
    SeedLength(usize),
    #[error("{0} is not a whole percentage from 0 to 100")]
    NotPercentage(Quoted),
    #[error("the goal must be a tile of 8 or more, not {0}")]
    GoalTooSmall(u64),
    #[error("a blitz lasts 1 to 86400 seconds, not {0}")]
    BlitzLength(u32),
    #[error("a move limit is 1 to {MAX_MOVES}, not {0}")]
    MoveLimit(u32),
    #[error("{0} is not a mode: use classic, sprint, blitz SECONDS or daily DAY")]
    NotMode(Quoted),
    #[error("a score may be at most {0}")]
    ScoreTooLarge(u64),
    #[error("a game needs at least one tile on its board")]
    NoTile,

    #[error("a record may be at most 256 MiB")]
    RecordTooLong,
    #[error("this record is version {found}, and this release reads {known}: update twenty48")]
    Version { found: u32, known: u32 },
    #[error("the record is cut off: it has no end line")]
    CutOff,
    #[error("{line} should begin with \"{field}\"")]
    WrongField { line: Quoted, field: &'static str },
    #[error("{0} is not a whole number in range")]
    NotNumber(Quoted),
    #[error("{0} is not a start: use dealt or given")]
    NotStart(Quoted),
    #[error("the board is {found}, not {stated}")]
    WrongSize { found: String, stated: String },
    #[error("the board and score are not the opening that the seed deals")]
    WrongOpening,
    #[error("{0} is not an event such as \"left 2 14 1250\" or \"undo 1300\"")]
    NotEvent(Quoted),
    #[error("{0}")]
    Refused(Refusal),
    #[error("the end line counts {stated} events, but there are {found}")]
    WrongCount { stated: usize, found: usize },
    #[error("{0} comes after the end line")]
    AfterEnd(Quoted),
}

impl Invalid {
    #[doc(hidden)]
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    #[doc(hidden)]
    pub fn place(&self) -> Option<Place> {
        self.place
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }
}

impl From<Problem> for Invalid {
    fn from(problem: Problem) -> Self {
        Self { place: None, problem }
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(Place::Cell { row, column }) => write!(f, "row {row}, column {column}: ")?,
            Some(Place::Move(number)) => write!(f, "move {number}: ")?,
            None => {}
        }
        self.problem.fmt(f)
    }
}

impl std::error::Error for Invalid {}
