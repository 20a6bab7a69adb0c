//! Finds the game that a command line names: the last one, a stored one, or a file.

use crate::options::{Usage, random_bits};
use anyhow::Context;
use std::fs::File;
use std::io;
use std::path::Path;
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

/// A board, with the spawn odds and the id of the game that it is the last position of.
#[derive(Clone, Copy)]
pub struct FoundBoard {
    pub board: Board,
    pub fours: Option<Fours>,
    pub id: Option<GameId>,
}

/// A board as text, or whatever [`named`] takes.
pub fn board(text: &str) -> anyhow::Result<FoundBoard> {
    let is_file = text == "-" || Path::new(text).is_file();
    let id = text.parse().ok().filter(|_| !is_file);
    if !is_file && id.is_none() {
        let board = text
            .parse()
            .map_err(|error| Usage(format!("no such file, and as a board: {error}")))?;
        return Ok(FoundBoard { board, fours: None, id });
    }
    let game = named(Some(Path::new(text)))?.game;
    Ok(FoundBoard { board: *game.board(), fours: Some(game.rules().fours()), id })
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
    format!("there is no game {id}; twenty48 stats lists the games with their ids")
}

fn latest(store: &Store) -> anyhow::Result<Found> {
    open(store.latest()?.context("no game has been played yet")?)
}

pub fn with_id(store: &Store, id: GameId) -> anyhow::Result<Found> {
    open(store.game(id)?.with_context(|| no_such_game(id))?)
}

fn open(stored: StoredGame) -> anyhow::Result<Found> {
    let (id, summary) = (stored.id, Summary::from_json(&stored.summary));
    let game = stored.into_game().with_context(|| format!("game {id} is damaged in the store"))?;
    Ok(Found { game, imported: summary.is_some_and(|it| it.imported) })
}

/// `-` is standard input.
pub fn from_file(path: &Path) -> anyhow::Result<Game> {
    let (name, file) = match path.to_str() {
        Some("-") => ("standard input".into(), input::game(io::stdin())),
        _ => (path.to_string_lossy(), File::open(path).and_then(input::game)),
    };
    let file = file.with_context(|| format!("cannot read {name}"))?;
    read(&file).with_context(|| name.into_owned())
}

/// What *Share* copies gives the opening of its game.
fn read(file: &import::File) -> anyhow::Result<Game> {
    let seed = Seed::from_bits(random_bits());
    Ok(match LaunchOptions::from_shared(&file.text).transpose()? {
        Some(options) => options.deal(options.rules(now().day())?.unwrap_or_default(), seed)?,
        None => import::read(file, seed)?,
    })
}
