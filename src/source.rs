//! Finds the game that a command line names: the last one, a stored one, or a file.

use crate::options::random_bits;
use anyhow::{Context, anyhow};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use twenty48_app::import;
use twenty48_app::storage::GameId;
use twenty48_desktop::Store;
use twenty48_rules::{Game, Seed};

pub fn named(name: Option<&Path>) -> anyhow::Result<Game> {
    let Some(name) = name else { return stored(None) };
    match name.to_str().and_then(|text| text.parse().ok()) {
        Some(id) if !name.exists() => stored(Some(id)),
        _ => from_file(name),
    }
}

/// With no id, the game last played or imported.
pub fn stored(id: Option<GameId>) -> anyhow::Result<Game> {
    let store = Store::open()?;
    let stored = match id {
        Some(id) => store.game(id)?.with_context(|| {
            format!("there is no game {id}; twenty48 stats lists the games with their ids")
        })?,
        None => store.latest()?.context("no game has been played yet")?,
    };
    stored.game().with_context(|| format!("game {} is damaged in the store", stored.id))
}

/// `-` is standard input.
pub fn from_file(path: &Path) -> anyhow::Result<Game> {
    let (name, bytes) = match path.to_str() {
        Some("-") => ("standard input".into(), read_enough(io::stdin())),
        _ => (path.to_string_lossy(), File::open(path).and_then(read_enough)),
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    import::read(&bytes, Seed::from_bits(random_bits())).map_err(|cause| anyhow!("{name}: {cause}"))
}

/// One byte past the limit is enough to be refused.
fn read_enough(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(import::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
