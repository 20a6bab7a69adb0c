//! What a line asks of the engine. All of it is checked before any of it is done.

use super::fields::Fields;
use crate::commands::{hint::MAX_NODES, simulate::MAX_GAMES};
use crate::options::GameOptions;
use anyhow::{Context, bail, ensure};
use twenty48_coach::Target;
use twenty48_rules::{Board, Direction, Fours, Game, Position, Size, Spawn, Tile};

pub enum Request {
    Slide(Board, Direction),
    New(Box<Game>),
    Move(Direction, Option<NewTile>),
    Undo,
    Redo,
    State,
    Record,
    Hint { board: Option<Board>, fours: Option<Fours>, nodes: Option<u64>, target: Option<Target> },
}

/// Where a new tile fell in a game that is played elsewhere. Rows and columns count from 0.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewTile {
    row: usize,
    column: usize,
    tile: Tile,
}

impl NewTile {
    pub fn on(&self, size: Size) -> anyhow::Result<Spawn> {
        let Self { row, column, tile } = *self;
        let is_on_board = row < size.rows() && column < size.columns();
        ensure!(
            is_on_board,
            "\"spawn\": row {row}, column {column} is off a {size} board; both count from 0"
        );
        Spawn::new(row * size.columns() + column, tile)
            .context("\"spawn\": a new tile is a 2 or a 4")
    }
}

impl Request {
    pub fn parse(line: &[u8]) -> anyhow::Result<Self> {
        let mut fields = Fields::parse(line)?;
        let request = match fields.required::<String>("op")?.to_ascii_lowercase().as_str() {
            "slide" => Self::Slide(
                fields.board()?.context("\"board\" is missing")?,
                fields.required("dir")?,
            ),
            "new" => Self::New(Box::new(new_game(&mut fields)?)),
            "move" => Self::Move(fields.required("dir")?, fields.object("spawn")?),
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "state" => Self::State,
            "record" => Self::Record,
            "hint" => {
                let (board, fours) = (fields.board()?, fields.optional("fours")?);
                let nodes = fields.count("nodes", 1..=MAX_NODES)?;
                let target = fields.optional("target")?;
                ensure!(nodes.is_none() || target.is_none(), "\"nodes\" cannot go with \"target\"");
                Self::Hint { board, fours, nodes, target }
            }
            other => bail!(
                "\"op\": {other:?} is not one of slide, new, move, undo, redo, state, record and hint"
            ),
        };
        fields.finish().map(|()| request)
    }
}

fn new_game(fields: &mut Fields) -> anyhow::Result<Game> {
    let options = GameOptions {
        size: fields.optional("size")?,
        seed: fields.optional("seed")?,
        goal: fields.optional("goal")?,
        fours: fields.optional("fours")?,
    };
    let (rules, seed) = (options.rules()?, options.seed());
    let number = fields.count("game", 0..=MAX_GAMES)?;
    ensure!(number.is_none() || options.seed.is_some(), "\"game\" needs a \"seed\"");
    let seed = number.map_or(seed, |number| seed.nth(number));
    let Some(board) = fields.board()? else { return Ok(Game::new(rules, seed)) };
    let size = options.size.unwrap_or(board.size());
    ensure!(size == board.size(), "\"size\" is {size}, but \"board\" is {}", board.size());
    Ok(Game::from_position(rules, seed, Position { board, score: 0 })?)
}
