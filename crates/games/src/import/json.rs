//! Saves in JSON: the original web game's `gameState`, and the engine's states and records.

use super::start::starting_at;
use serde::Deserialize;
use serde_json::error::Category;
use twenty48_rules::{Board, Game, Invalid, Position, RecordError, Seed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JsonError {
    CutOff,
    Syntax { line: usize, column: usize },
    WrongValue { line: usize, column: usize },
    NoBoard,
    UnevenColumn(usize),
    Record(RecordError),
    Rules(Invalid),
}

#[derive(Deserialize)]
struct Save {
    grid: Option<Grid>,
    board: Option<Vec<Vec<u64>>>,
    record: Option<String>,
    #[serde(default)]
    score: u64,
}

#[derive(Deserialize)]
struct Grid {
    /// A column at a time, from the left.
    cells: Vec<Vec<Option<Cell>>>,
}

#[derive(Deserialize)]
struct Cell {
    value: u64,
}

/// A browser's console shows the save in quotes, and they get copied with it. C writes a board's
/// rows in braces too.
pub fn is_save(text: &str) -> bool {
    let inside = text.trim_start_matches(['\'', '"']).strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|it| !it.starts_with(|c: char| c == '{' || c.is_ascii_digit()))
}

pub fn read(text: &str, seed: Seed) -> Result<Game, JsonError> {
    // No string in a save holds a quote, so every escaped one came from the console.
    let text = text.trim_matches(['\'', '"']).replace("\\\"", "\"");
    let save: Save = serde_json::from_str(&text).map_err(|error| {
        let (line, column) = (error.line(), error.column());
        match error.classify() {
            Category::Eof => JsonError::CutOff,
            Category::Data => JsonError::WrongValue { line, column },
            Category::Syntax | Category::Io => JsonError::Syntax { line, column },
        }
    })?;
    if let Some(record) = save.record {
        return record.parse().map_err(JsonError::Record);
    }
    let rows = save.grid.map(Grid::rows).transpose()?.or(save.board).ok_or(JsonError::NoBoard)?;
    Board::from_values(&rows)
        .and_then(|board| starting_at(Position { board, score: save.score }, seed))
        .map_err(JsonError::Rules)
}

impl Grid {
    fn rows(self) -> Result<Vec<Vec<u64>>, JsonError> {
        let height = self.cells.first().map_or(0, Vec::len);
        if let Some(odd) = self.cells.iter().position(|column| column.len() != height) {
            return Err(JsonError::UnevenColumn(odd + 1));
        }
        let value = |cell: &Option<Cell>| cell.as_ref().map_or(0, |cell| cell.value);
        let row = |y: usize| self.cells.iter().map(|column| value(&column[y])).collect();
        Ok((0..height).map(row).collect())
    }
}
