//! The languages' catalogs, as files for the page to fetch.

#[expect(dead_code, reason = "the game's own build uses the rest")]
#[path = "../../app/build/fluent.rs"]
mod fluent;

use crate::site::Files;
use anyhow::{Context, Result, anyhow};
use std::path::Path;

/// Gives `words/TAG.txt` for each Fluent file in `folder`.
pub fn catalogs(folder: &Path) -> Result<Files> {
    let files =
        fluent::read(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let words = fluent::compile(&files).map_err(|problem| anyhow!(problem))?;
    let file = |it: fluent::Catalog| (format!("words/{}.txt", it.tag), it.text.into_bytes());
    Ok(words.catalogs.into_iter().map(file).collect())
}
