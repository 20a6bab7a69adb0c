//! The boards on which recorded games entered a stage.

use crate::source;
use anyhow::{Context, ensure};
use std::{fs, path::Path};
use twenty48_ai::endgame::stage;
use twenty48_rules::{Board, Size};

const MAX_RECORDS: usize = 100_000;

/// The first board of stage `number` in each record in `folder` that played it, by the files' names.
pub fn read(folder: &Path, number: u64, size: Size) -> anyhow::Result<Vec<Board>> {
    let name = folder.display();
    let files = fs::read_dir(folder).with_context(|| format!("cannot read the folder {name}"))?;
    let paths = files.filter_map(|file| Some(file.ok()?.path()));
    let is_record = |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
    let mut paths: Vec<_> = paths.filter(|path| is_record(path)).take(MAX_RECORDS + 1).collect();
    ensure!(paths.len() <= MAX_RECORDS, "{name} may hold at most {MAX_RECORDS} records");
    paths.sort();
    let mut entries = Vec::new();
    for path in paths {
        let (file, text) = source::read_file(&path)?;
        let game = source::from_text(&text).with_context(|| format!("cannot read {file}"))?;
        let played = game.rules().size();
        ensure!(played == size, "{file} is a game on {played}: add --size {played}");
        let mut boards = game.steps(0).map(|step| step.before.board);
        entries.extend(boards.find(|board| stage(board) == number));
    }
    ensure!(!entries.is_empty(), "no game in {name} played stage {number}");
    Ok(entries)
}
