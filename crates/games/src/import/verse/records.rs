//! Plays the records of a replay, whichever format they were read from.

use crate::import::start::starting_at;
use twenty48_rules::{
    Board, Direction, Entry, Event, Game, Invalid, Position, Problem, Quoted, Refusal, Seed, Size,
    Spawn, Tile,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VerseError {
    /// The move's number, unless the fault is in the header or the opening tiles.
    pub at_move: Option<usize>,
    pub fault: VerseFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VerseFault {
    CutOff,
    NotDigit(Quoted),
    NotNewTile,
    OffBoard { row: usize, column: usize },
    Rules(Invalid),
}

pub struct Record {
    pub direction: Direction,
    pub tile: Tile,
    pub row: usize,
    pub column: usize,
    pub millis_waited: u32,
}

type Records<'a> = &'a mut dyn Iterator<Item = Result<Record, VerseFault>>;

pub fn replay(size: &str, records: Records, seed: Seed) -> Result<Game, VerseError> {
    let mut board = Board::empty(size.parse().map_err(VerseFault::Rules)?);
    for _ in 0..2 {
        let spawn = records.next().ok_or(VerseFault::CutOff)??.spawn(board.size())?;
        board = board.with_spawn(spawn).ok_or(VerseFault::from(Refusal::SpawnMisplaced))?;
    }
    let start = starting_at(Position { board, score: 0 }, seed);
    let mut game = start.map_err(VerseFault::Rules)?;
    for (record, number) in records.zip(1..) {
        let played = record.and_then(|record| record.play(&mut game));
        played.map_err(|fault| VerseError { at_move: Some(number), fault })?;
    }
    Ok(game)
}

impl Record {
    fn spawn(&self, size: Size) -> Result<Spawn, VerseFault> {
        let Self { row, column, tile, .. } = *self;
        if row >= size.rows() || column >= size.columns() {
            return Err(VerseFault::OffBoard { row: row + 1, column: column + 1 });
        }
        Spawn::new(row * size.columns() + column, tile).ok_or(VerseFault::NotNewTile)
    }

    fn play(&self, game: &mut Game) -> Result<(), VerseFault> {
        let event = Event::Move(self.direction, self.spawn(game.rules().size())?);
        Ok(game.apply(Entry { event, millis: game.millis().saturating_add(self.millis_waited) })?)
    }
}

impl VerseFault {
    pub(super) fn not_digit(character: char) -> Self {
        Self::NotDigit(character.to_string().as_str().into())
    }
}

impl From<Refusal> for VerseFault {
    fn from(refusal: Refusal) -> Self {
        Self::Rules(Problem::Refused(refusal).into())
    }
}

impl From<VerseFault> for VerseError {
    fn from(fault: VerseFault) -> Self {
        Self { at_move: None, fault }
    }
}
