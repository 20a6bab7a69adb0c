//! Finds the game that a command line names: the last one, a stored one, or a file.

use crate::options::{GameOptions, Usage, random_bits};
use crate::spoken::{describe, language};
use anyhow::{Context, anyhow};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use twenty48_app::LaunchOptions;
use twenty48_coach::Target;
use twenty48_desktop::{Store, input, now};
use twenty48_games::import::{self, ImportError};
use twenty48_games::stats::{History, Summary};
use twenty48_games::storage::{GameId, StoredGame};
use twenty48_rules::{Board, Fours, Game, Seed};

pub struct Found {
    pub game: Game,
    /// Whether it was played somewhere else.
    pub imported: bool,
    /// `None` for a file.
    pub id: Option<GameId>,
    /// What it is reviewed for.
    pub target: Target,
}

pub fn named(name: Option<&Path>) -> anyhow::Result<Found> {
    let Some(name) = name else { return stored(None) };
    match name.to_str().and_then(|text| text.parse().ok()) {
        Some(id) if !name.exists() => stored(Some(id)),
        _ => {
            let game = from_file(name)?;
            Ok(Found { target: Target::first_missed(&game), game, imported: true, id: None })
        }
    }
}

/// A board, with the spawn odds and the id of any game that it is the last position of.
#[derive(Clone, Copy)]
pub struct FoundBoard {
    pub board: Board,
    pub fours: Option<Fours>,
    pub id: Option<GameId>,
}

/// A BOARD argument: a board or any import as text, a file of one, `-`, or a stored game's id.
pub fn board(text: &str) -> anyhow::Result<FoundBoard> {
    let path = Path::new(text);
    // A board's text may also name a folder, as `././.` does.
    if text == "-" || path.exists() && !path.is_dir() {
        let (name, text) = read_file(path)?;
        return last_position(&text, worded).context(name);
    }
    if let Ok(id) = text.parse() {
        return stored_or_code(id, text);
    }
    let explain = |error: ImportError| match error {
        ImportError::Board(_) => anyhow!(language().command_not_a_board(&describe(&worded(error)))),
        _ => worded(error),
    };
    last_position(text, explain).map_err(|error| Usage(describe(&error)).into())
}

impl GameOptions {
    /// The board that `--board` names, and these options with its size, and its game's spawn odds
    /// unless others are given.
    pub fn starting_at(self, board: Option<&str>) -> anyhow::Result<(Self, Option<Board>)> {
        let Some(found) = board.map(self::board).transpose()? else {
            return Ok((self, None));
        };
        if found.board.top().is_empty() {
            Err(Usage("the board has no tile to move".into()))?;
        }
        let (size, fours) = (Some(found.board.size()), self.fours.or(found.fours));
        Ok((Self { size, fours, ..self }, Some(found.board)))
    }
}

/// A game id looks like the code of a 3x4 board. The text is read as a board only if no game has
/// that id and a 3x4 game could make its tiles.
fn stored_or_code(id: GameId, text: &str) -> anyhow::Result<FoundBoard> {
    let can_arise = |board: &Board| usize::from(board.top().exponent()) <= board.size().cells() + 1;
    let is_stored = || Store::open().and_then(|store| store.game(id)).is_ok_and(|it| it.is_some());
    if let Some(board) = text.parse().ok().filter(|board| can_arise(board) && !is_stored()) {
        let _ = writeln!(io::stderr(), "{}", language().command_read_as_board(&id.to_string()));
        return Ok(FoundBoard { board, fours: None, id: None });
    }
    let game = stored(Some(id))?.game;
    Ok(FoundBoard { board: *game.board(), fours: Some(game.rules().fours()), id: Some(id) })
}

fn last_position(
    text: &str,
    explain: impl Fn(ImportError) -> anyhow::Error,
) -> anyhow::Result<FoundBoard> {
    let (board, fours) = match read(text)? {
        Ok(game) => (*game.board(), Some(game.rules().fours()).filter(|&it| it != Fours::CLASSIC)),
        // A board with no tile starts no game, but is a board.
        Err(ImportError::Start(_)) => (text.parse()?, None),
        Err(error) => return Err(explain(error)),
    };
    Ok(FoundBoard { board, fours, id: None })
}

/// The game that the next start resumes. If games have only been imported, the last of those.
pub fn present() -> anyhow::Result<Found> {
    let store = Store::open()?;
    store
        .latest()?
        .map_or_else(|| last_listed(&store)?.context(language().command_no_games()), open)
}

/// With no id, the game last played or imported. A board that was only dealt is passed over.
pub fn stored(id: Option<GameId>) -> anyhow::Result<Found> {
    if let Some(id) = id {
        return with_id(&Store::open()?, id);
    }
    let present = present()?;
    if present.imported || !present.game.log().is_empty() {
        return Ok(present);
    }
    Ok(last_listed(&Store::open()?)?.unwrap_or(present))
}

fn last_listed(store: &Store) -> anyhow::Result<Option<Found>> {
    history(store)?.games().first().map(|&(id, _)| with_id(store, id)).transpose()
}

pub fn history(store: &Store) -> anyhow::Result<History> {
    Ok(History::new(&store.summaries()?, now().unix_seconds()))
}

pub fn no_such_game(id: GameId) -> String {
    language().command_no_such_game(&id.to_string())
}

pub fn with_id(store: &Store, id: GameId) -> anyhow::Result<Found> {
    open(store.game(id)?.with_context(|| no_such_game(id))?)
}

fn open(stored: StoredGame) -> anyhow::Result<Found> {
    let (id, summary) = (stored.id, Summary::read(&stored.summary, &stored.header));
    let game =
        stored.into_game().with_context(|| language().command_damaged_game(&id.to_string()))?;
    let target = summary.as_ref().map_or(Target::first_missed(&game), Summary::review_target);
    Ok(Found { game, imported: summary.is_some_and(|it| it.imported), id: Some(id), target })
}

fn from_file(path: &Path) -> anyhow::Result<Game> {
    let (name, text) = read_file(path)?;
    from_text(&text).context(name)
}

pub fn from_text(text: &str) -> anyhow::Result<Game> {
    read(text)?.map_err(worded)
}

/// The file's name, for errors, and its text. `-` is standard input.
pub fn read_file(path: &Path) -> anyhow::Result<(String, String)> {
    let (name, text) = match path.to_str() {
        Some("-") => (language().command_standard_input().to_owned(), input::game(io::stdin())),
        _ => (path.display().to_string(), File::open(path).and_then(input::game)),
    };
    let text = text.with_context(|| language().command_cannot_read(&name))?;
    let text = text.map_err(worded).with_context(|| name.clone())?;
    Ok((name, text))
}

/// What *Share* copies gives the opening of its game.
fn read(text: &str) -> anyhow::Result<Result<Game, ImportError>> {
    let seed = Seed::from_bits(random_bits());
    let shared = LaunchOptions::shared_game(text, now().day(), seed).transpose()?;
    Ok(shared.map_or_else(|| import::read(text, seed), Ok))
}

pub fn worded(error: ImportError) -> anyhow::Error {
    anyhow!(language().import_error(&error))
}
