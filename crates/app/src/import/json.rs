//! Saves in JSON: the original web game's `gameState`, and the engine's states and records.

use crate::abridged;
use serde::Deserialize;
use twenty48_rules::{Board, Game, Position, Seed};

const MAX_BYTES: usize = 1 << 20;

#[derive(Deserialize)]
struct Save {
    grid: Option<Grid>,
    board: Option<Board>,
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

/// A browser's console shows the save in quotes, and they get copied with it.
pub fn is_save(text: &str) -> bool {
    text.trim_start_matches(['\'', '"']).starts_with('{')
}

pub fn read(text: &str, seed: Seed) -> Result<Game, String> {
    if text.len() > MAX_BYTES {
        return Err("it may be at most 1 MiB".into());
    }
    // No string in a save holds a quote, so every escaped one came from the console.
    let text = text.trim_matches(['\'', '"']).replace("\\\"", "\"");
    let save: Save = serde_json::from_str(&text).map_err(|error| abridged(&error.to_string()))?;
    if let Some(record) = save.record {
        return record.parse().map_err(|error| format!("\"record\": {error}"));
    }
    let board = match (save.grid, save.board) {
        (Some(grid), _) => grid.board()?,
        (None, Some(board)) => board,
        (None, None) => return Err("it has neither a \"grid\" nor a \"board\"".into()),
    };
    super::starting_at(Position { board, score: save.score }, seed)
        .map_err(|error| error.to_string())
}

impl Grid {
    fn board(&self) -> Result<Board, String> {
        let height = self.cells.first().map_or(0, Vec::len);
        if let Some(odd) = self.cells.iter().position(|column| column.len() != height) {
            let found = self.cells[odd].len();
            return Err(format!("column {} has {found} cells, but column 1 has {height}", odd + 1));
        }
        let value = |cell: &Option<Cell>| cell.as_ref().map_or(0, |cell| cell.value);
        let row = |y: usize| self.cells.iter().map(|column| value(&column[y])).collect();
        let rows: Vec<Vec<u64>> = (0..height).map(row).collect();
        Board::from_values(&rows).map_err(|error| error.to_string())
    }
}
