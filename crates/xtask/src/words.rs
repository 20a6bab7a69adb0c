//! The languages' catalogs, as files for the page to fetch.

#[expect(dead_code, reason = "the game's own build uses the rest")]
#[path = "../../app/build/fluent.rs"]
mod fluent;

use crate::site::Files;
use anyhow::{Context, Result, anyhow};
use std::path::Path;

/// Adds a catalog to the site's `sources` for each Fluent file in `folder`, and has the page say in
/// each language that it is loading, or that the browser is too old.
pub fn add(folder: &Path, sources: &mut Files) -> Result<()> {
    let files =
        fluent::read(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let words = fluent::compile(&files).map_err(|problem| anyhow!(problem))?;
    let mut loading = String::new();
    for catalog in &words.catalogs {
        let fluent::Catalog { tag, source, texts, .. } = catalog;
        let (text, too_old) = (&texts["web-loading"], &texts["web-too-old"]);
        loading += &maud::html! { p lang=(tag) data-too-old=(too_old) { (text) } }.into_string();
        sources.insert(format!("release/words/{tag}.txt"), source.clone().into_bytes());
    }
    let page = sources.get_mut("index.html").context("the site has no index.html")?;
    *page = str::from_utf8(page)?.replace("<!-- {{loading}} -->", &loading).into_bytes();
    Ok(())
}
