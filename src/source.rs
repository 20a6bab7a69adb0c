//! Finds the game that a command line names: the last one, a stored one, or a file.

use crate::options::{Usage, random_bits};
use crate::spoken::{describe, language};
use anyhow::Context;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use twenty48_app::import::ImportError;
use twenty48_app::stats::{History, Summary};
use twenty48_app::storage::{GameId, StoredGame};
use twenty48_app::{LaunchOptions, import};
use twenty48_desktop::{Store, input, now};
use twenty48_rules::{Board, Fours, Game, Seed};

pub struct Found {
    pub game: Game,
    /// Whether it was played somewhere else.
    pub imported: bool,
}

pub fn named(name: Option<&Path>) -> anyhow::Result<Found> {
    let Some(name) = name else { return stored(None) };
    match name.to_str().and_then(|text| text.parse().ok()) {
        Some(id) if !name.exists() => stored(Some(id)),
        _ => Ok(Found { game: from_file(name)?, imported: true }),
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
        let (name, file) = read_file(path)?;
        return last_position(&file).context(name);
    }
    if let Ok(id) = text.parse() {
        return stored_or_code(id, text);
    }
    last_position(&text.to_owned().into()).map_err(|error| {
        Usage(match error.downcast_ref() {
            Some(ImportError::Board(invalid)) => {
                language().command_not_a_board(&describe(&invalid.clone().into()))
            }
            _ => describe(&error),
        })
        .into()
    })
}

/// An id is spelt like the code of a 3x4 board. It is taken for one only if no game has that id
/// and a 3x4 game could make its tiles.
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

fn last_position(file: &import::File) -> anyhow::Result<FoundBoard> {
    let (board, fours) = match read(file) {
        Ok(game) => (*game.board(), Some(game.rules().fours()).filter(|&it| it != Fours::CLASSIC)),
        // A board with no tile starts no game, but is a board.
        Err(error) if matches!(error.downcast_ref(), Some(ImportError::Start(_))) => {
            (file.text.parse()?, None)
        }
        Err(error) => return Err(error),
    };
    Ok(FoundBoard { board, fours, id: None })
}

/// The game that the next start resumes.
pub fn present() -> anyhow::Result<Found> {
    latest(&Store::open()?)
}

/// With no id, the game last played or imported. A board that was only dealt is passed over.
pub fn stored(id: Option<GameId>) -> anyhow::Result<Found> {
    let store = Store::open()?;
    if let Some(id) = id {
        return with_id(&store, id);
    }
    let present = latest(&store)?;
    if present.imported || !present.game.log().is_empty() {
        return Ok(present);
    }
    let history = history(&store)?;
    history.games().first().map_or(Ok(present), |&(id, _)| with_id(&store, id))
}

pub fn history(store: &Store) -> anyhow::Result<History> {
    Ok(History::new(&store.summaries()?, now().unix_seconds()))
}

pub fn no_such_game(id: GameId) -> String {
    language().command_no_such_game(&id.to_string())
}

fn latest(store: &Store) -> anyhow::Result<Found> {
    open(store.latest()?.context(language().command_no_games())?)
}

pub fn with_id(store: &Store, id: GameId) -> anyhow::Result<Found> {
    open(store.game(id)?.with_context(|| no_such_game(id))?)
}

fn open(stored: StoredGame) -> anyhow::Result<Found> {
    let (id, summary) = (stored.id, Summary::from_json(&stored.summary));
    let game =
        stored.into_game().with_context(|| language().command_damaged_game(&id.to_string()))?;
    Ok(Found { game, imported: summary.is_some_and(|it| it.imported) })
}

/// `-` is standard input.
pub fn from_file(path: &Path) -> anyhow::Result<Game> {
    let (name, file) = read_file(path)?;
    read(&file).context(name)
}

/// Also gives the file's name, for errors.
fn read_file(path: &Path) -> anyhow::Result<(String, import::File)> {
    let (name, file) = match path.to_str() {
        Some("-") => (language().command_standard_input().to_owned(), input::game(io::stdin())),
        _ => (path.display().to_string(), File::open(path).and_then(input::game)),
    };
    let file = file.with_context(|| language().command_cannot_read(&name))?;
    Ok((name, file))
}

/// What *Share* copies gives the opening of its game.
fn read(file: &import::File) -> anyhow::Result<Game> {
    let seed = Seed::from_bits(random_bits());
    Ok(match LaunchOptions::from_shared(&file.text).transpose()? {
        Some(options) => options.deal(options.rules(now().day())?.unwrap_or_default(), seed)?,
        None => import::read(file, seed)?,
    })
}
