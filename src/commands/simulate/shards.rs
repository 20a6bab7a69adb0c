//! Adds up the JSON of shards into what one run would have printed.

use super::report::{Batch, Exact};
use anyhow::{Context, bail, ensure};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use twenty48_desktop::input;
use twenty48_lab::simulate::Totals;

/// With at most this many games, every count and sum in the JSON stays under 2^53.
pub const MAX_GAMES: u64 = 1_000_000_000_000;

const MAX_FILE_BYTES: usize = 64 << 20;

pub fn merge(paths: &[PathBuf]) -> anyhow::Result<Batch> {
    let mut shards = Vec::new();
    for path in paths {
        shards.extend(read(path).with_context(|| format!("cannot read {}", path.display()))?);
    }
    shards.sort_by_key(|shard| shard.first_game);
    let mut shards = shards.into_iter();
    let mut whole = shards.next().context("there are no shards")?;
    let settings = serde_json::to_value(&whole.settings)?;
    for shard in shards {
        let (first, expected) = (shard.first_game, whole.first_game + whole.totals.games);
        for (name, theirs) in
            serde_json::to_value(&shard.settings)?.as_object().into_iter().flatten()
        {
            let ours = &settings[name];
            ensure!(ours == theirs, "the shards differ in {name}: {ours} and {theirs}");
        }
        ensure!(first >= expected, "game {first} is in two shards");
        ensure!(first == expected, "games {expected} to {} are in no shard", first - 1);
        whole.totals.merge(&shard.totals);
        whole.seconds += shard.seconds;
    }
    Ok(whole)
}

fn read(path: &Path) -> anyhow::Result<Vec<Batch>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(std::fs::File::open(path)?) };
    let text = input::text(source, MAX_FILE_BYTES)?;
    let values = serde_json::Deserializer::from_str(&text);
    let shards = values
        .into_iter()
        .map(|exact| checked(exact.context("it is not the output of simulate --json")?));
    let shards = shards.collect::<anyhow::Result<Vec<_>>>()?;
    ensure!(!shards.is_empty(), "it is empty");
    Ok(shards)
}

fn checked(exact: Exact) -> anyhow::Result<Batch> {
    let Exact { games, first_game, seconds, settings, totals: sums } = exact;
    let counted: u128 = sums.largest_tile.values().map(|&games| u128::from(games)).sum();
    if !(1..=MAX_GAMES).contains(&games) || first_game > MAX_GAMES || counted != games.into() {
        bail!("the totals of the shard from game {first_game} do not fit its {games} games");
    }
    let (score, moves, cut_short) = (sums.score, sums.moves, sums.cut_short);
    let mut totals =
        Totals { games, score, moves, cut_short, stages: sums.stages, ..Totals::default() };
    for (tile, games) in sums.largest_tile {
        totals.tops[usize::from(tile.exponent())] = games;
    }
    Ok(Batch { settings, first_game, totals, seconds, board: None })
}
