//! `twenty48 engine`: the game as JSON Lines, for bots.

mod fields;
mod request;

use crate::commands::hint::Hinter;
use crate::state::State;
use anyhow::{Context, anyhow, bail};
use request::{NewTile, Request};
use serde_json::{Value, json};
use std::io::{self, Write};
use twenty48_desktop::input::{self, MAX_LINE_BYTES, TooLong};
use twenty48_rules::{Board, Direction, Entry, Event, Game, Refusal};

pub const EXAMPLES: &str = r#"One request a line, each answered by one line:
  {"op": "new", "size": "4x4", "seed": "7", "goal": 2048, "fours": 10}
  {"op": "move", "dir": "up"}
  {"op": "slide", "board": [[2, 2], [0, 4]], "dir": "left"}
  {"op": "move", "dir": "up", "spawn": {"row": 3, "column": 0, "tile": 2}}
  {"op": "undo"}   {"op": "redo"}   {"op": "state"}   {"op": "record"}   {"op": "hint"}
  {"op": "hint", "target": 2048}

A wrong request is answered by {"error": "..."} and changes nothing."#;

#[derive(Default)]
struct Engine {
    game: Option<Game>,
    hinter: Hinter,
}

pub fn run() -> anyhow::Result<()> {
    let (mut engine, mut output) = (Engine::default(), io::stdout().lock());
    for line in input::lines(io::stdin().lock()) {
        let answer = match line? {
            Err(TooLong) => Err(anyhow!("a line may be at most {MAX_LINE_BYTES} bytes")),
            Ok(line) => {
                match line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii() {
                    [] => continue,
                    line => Request::parse(line).and_then(|request| engine.answer(request)),
                }
            }
        };
        let answer = answer.unwrap_or_else(|error| json!({ "error": format!("{error:#}") }));
        output.write_all(format!("{answer}\n").as_bytes())?;
        output.flush()?;
    }
    Ok(())
}

impl Engine {
    fn answer(&mut self, request: Request) -> anyhow::Result<Value> {
        Ok(match request {
            Request::Slide(board, direction) => slide(board, direction),
            Request::New(game) => json!(State::of(self.game.insert(*game))),
            Request::Move(direction, tile) => play(direction, tile, self.game()?)?,
            Request::Redo => {
                self.game()?.redo()?;
                json!(State::of(self.game()?))
            }
            Request::Undo => {
                self.game()?.undo()?;
                json!(State::of(self.game()?))
            }
            Request::State => json!(State::of(self.game()?)),
            Request::Record => json!({ "record": self.game()?.to_string() }),
            Request::Hint { board, fours, nodes, target } => {
                let (board, usual) = match board {
                    Some(board) => (board, Default::default()),
                    None => (*self.game()?.board(), self.game()?.rules().fours()),
                };
                let fours = fours.unwrap_or(usual);
                match target {
                    Some(target) => self.hinter.json_toward(&board, fours, target),
                    None => self.hinter.json(&board, fours, nodes),
                }
            }
        })
    }

    fn game(&mut self) -> anyhow::Result<&mut Game> {
        self.game.as_mut().context(r#"there is no game yet: send {"op": "new"} first"#)
    }
}

fn slide(board: Board, direction: Direction) -> Value {
    let slid = board.slide(direction);
    let (after, gained) = slid.unwrap_or((board, 0));
    json!({ "board": after, "gained": gained, "moved": slid.is_some() })
}

fn play(direction: Direction, tile: Option<NewTile>, game: &mut Game) -> anyhow::Result<Value> {
    let (score, millis) = (game.score(), game.millis());
    let played = match tile.map(|tile| tile.on(game.rules().size())).transpose()? {
        None => game.play(direction).map(drop),
        Some(_) if game.is_dealt() => bail!("\"spawn\" needs a game that began from a \"board\""),
        Some(spawn) => game.apply(Entry { event: Event::Move(direction, spawn), millis }),
    };
    let gained = match played {
        Ok(()) => Some(game.score() - score),
        Err(Refusal::Blocked(_) | Refusal::Over) => None,
        Err(refusal) => return Err(refusal.into()),
    };
    let mut answer = json!(State::of(game));
    answer["moved"] = gained.is_some().into();
    answer["gained"] = gained.unwrap_or(0).into();
    Ok(answer)
}
