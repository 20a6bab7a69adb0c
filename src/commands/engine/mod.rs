//! `twenty48 engine`: the game as JSON Lines, for bots.

mod request;

use crate::commands::hint::Hinter;
use crate::options::GameOptions;
use crate::state::State;
use anyhow::{Context, bail, ensure};
use request::Request;
use serde_json::{Value, json};
use std::io::{self, BufRead, Read, Write};
use twenty48_rules::{Board, Direction, Game, Position, Refusal};

const MAX_LINE_BYTES: usize = 64 * 1024;

pub const EXAMPLES: &str = r#"One request a line, each answered by one line:
  {"op": "new", "size": "4x4", "seed": "7", "goal": 2048, "fours": 10}
  {"op": "move", "dir": "up"}
  {"op": "slide", "board": [[2, 2], [0, 4]], "dir": "left"}
  {"op": "undo"}   {"op": "state"}   {"op": "record"}   {"op": "hint"}

A wrong request is answered by {"error": "..."} and changes nothing."#;

#[derive(Default)]
struct Engine {
    game: Option<Game>,
    hinter: Hinter,
}

pub fn run() -> anyhow::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let (mut engine, mut line) = (Engine::default(), Vec::new());
    loop {
        line.clear();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let is_too_long = line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n");
        let request = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        let answer = match request {
            _ if is_too_long => {
                Err(anyhow::anyhow!("a line may be at most {MAX_LINE_BYTES} bytes"))
            }
            [] => continue,
            _ => Request::parse(request).and_then(|request| engine.answer(request)),
        };
        let answer = answer.unwrap_or_else(|error| json!({ "error": format!("{error:#}") }));
        output.write_all(format!("{answer}\n").as_bytes())?;
        output.flush()?;
        if is_too_long {
            input.skip_until(b'\n')?;
        }
    }
}

impl Engine {
    fn answer(&mut self, mut request: Request) -> anyhow::Result<Value> {
        Ok(match request.required::<String>("op")?.to_ascii_lowercase().as_str() {
            "slide" => {
                slide(request.board()?.context("\"board\" is missing")?, request.required("dir")?)
            }
            "new" => json!(State::of(self.game.insert(new_game(request)?))),
            "move" => play(request.required("dir")?, self.game()?)?,
            "undo" => {
                self.game()?.undo()?;
                json!(State::of(self.game()?))
            }
            "state" => json!(State::of(self.game()?)),
            "record" => json!({ "record": self.game()?.to_string() }),
            "hint" => {
                let (board, fours) = (request.board()?, request.optional("fours")?);
                let (board, usual) = match board {
                    Some(board) => (board, Default::default()),
                    None => (*self.game()?.board(), self.game()?.rules().fours()),
                };
                self.hinter.json(&board, fours.unwrap_or(usual))
            }
            other => bail!(
                "\"op\": {other:?} is not one of slide, new, move, undo, state, record and hint"
            ),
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

fn new_game(mut request: Request) -> anyhow::Result<Game> {
    let options = GameOptions {
        size: request.optional("size")?,
        seed: request.optional("seed")?,
        goal: request.optional("goal")?,
        fours: request.optional("fours")?,
    };
    let board = request.board()?;
    // Every field is optional, so a misspelt one would otherwise pass without a word.
    if let Some(name) = request.unread_field() {
        bail!("{name:?} is not one of size, seed, goal, fours and board");
    }
    let Some(board) = board else { return Ok(Game::new(options.rules()?, options.seed())) };
    let size = options.size.unwrap_or(board.size());
    ensure!(size == board.size(), "\"size\" is {size}, but \"board\" is {}", board.size());
    Ok(Game::from_position(options.rules()?, options.seed(), Position { board, score: 0 })?)
}

fn play(direction: Direction, game: &mut Game) -> Result<Value, Refusal> {
    let gained = match game.play(direction) {
        Ok(turn) => Some(turn.gained),
        Err(Refusal::Blocked(_) | Refusal::Over) => None,
        Err(refusal) => return Err(refusal),
    };
    let mut answer = json!(State::of(game));
    answer["moved"] = gained.is_some().into();
    answer["gained"] = gained.unwrap_or(0).into();
    Ok(answer)
}
