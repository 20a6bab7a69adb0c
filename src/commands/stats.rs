//! `twenty48 stats`: best scores, totals and past games.

use crate::options::Spoken;
use crate::source;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::io::{self, Write};
use tabwriter::TabWriter;
use twenty48_app::{Language, ModeName, clock};
use twenty48_desktop::{Store, now, utc_offset_seconds};
use twenty48_games::stats::{History, Listed, Totals};
use twenty48_rules::Mode;

const RECENT: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  twenty48 stats --json | jq -r '.history[].id'")]
pub struct Args {
    /// List every past game, not just the last twenty
    #[arg(long)]
    all: bool,
    /// Print the totals, the best games and every past game as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    spoken: Spoken,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let history = source::history(&Store::open()?)?;
    let language = args.spoken.language();
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", to_json(&history))?;
    } else if history.games().is_empty() {
        writeln!(out, "{}", language.no_games())?;
    } else {
        let mut out = TabWriter::new(out).padding(3);
        write_totals(&mut out, &history, language)?;
        write_imported_totals(&mut out, &history.imported_totals(), language)?;
        write_games(
            &mut out,
            history.games(),
            if args.all { usize::MAX } else { RECENT },
            language,
        )?;
        out.flush()?;
    }
    Ok(())
}

fn to_json(history: &History) -> Value {
    let (totals, imported) = (history.totals(), history.imported_totals());
    let best = history.best_lists().into_values().map(|list| game_json(list[0]));
    json!({
        "games": totals.games,
        "wins": totals.wins,
        "moves": totals.moves,
        "seconds": totals.millis as f64 / 1000.0,
        "streak": history.streak(now().day()),
        "top_tiles": totals.top_tiles,
        "imported": {
            "games": imported.games,
            "wins": imported.wins,
            "moves": imported.moves,
            "seconds": imported.millis as f64 / 1000.0,
            "top_tiles": imported.top_tiles,
            "tiles_made": BTreeMap::from_iter(imported.tiles_made()),
        },
        "best": best.collect::<Value>(),
        "history": history.games().iter().map(game_json).collect::<Value>(),
    })
}

/// Written out field by field: these names are promised, and the stored summary's are not.
fn game_json((id, game): &Listed) -> Value {
    json!({
        "id": id,
        "started": game.started,
        "played": game.played,
        "size": game.size,
        "mode": ModeName::of(game.mode).name(),
        "time_limit": if let Mode::Blitz { seconds } = game.mode { Some(seconds) } else { None },
        "goal": game.goal,
        "fours": game.fours,
        "score": game.score,
        "moves": game.moves,
        "top_tile": game.top,
        "seconds": f64::from(game.millis) / 1000.0,
        "won": game.won,
        "over": game.over,
        "assisted": game.assisted,
        "imported": game.imported,
    })
}

fn write_totals(out: &mut impl Write, history: &History, language: Language) -> io::Result<()> {
    let totals = history.totals();
    if totals.games == 0 {
        return Ok(());
    }
    let tiles = totals.top_tiles.iter().rev().map(|(tile, games)| format!("{tile} ×{games}"));
    writeln!(out, "{}\t{}", language.games_played(), language.number(totals.games))?;
    writeln!(out, "{}\t{}", language.wins(), language.number(totals.wins))?;
    writeln!(out, "{}\t{}", language.moves(), language.number(totals.moves))?;
    writeln!(out, "{}\t{}", language.time(), clock::duration(totals.millis))?;
    writeln!(out, "{}\t{}", language.streak(), history.streak(now().day()))?;
    writeln!(out, "{}\t{}", language.top_tiles(), tiles.collect::<Vec<_>>().join(", "))?;

    let head = [language.game(), language.best(), language.top_tile(), language.id()];
    writeln!(out, "\n{}", head.join("\t"))?;
    for (contest, list) in history.best_lists() {
        let (id, game) = list[0];
        writeln!(
            out,
            "{}\t{}\t{}\t{id}",
            language.contest(contest),
            language.best_result(game),
            game.top
        )?;
    }
    writeln!(out)
}

fn write_imported_totals(
    out: &mut impl Write,
    totals: &Totals,
    language: Language,
) -> io::Result<()> {
    if totals.games == 0 {
        return Ok(());
    }
    let made = totals.tiles_made().map(|(tile, games)| format!("{tile} ×{games}"));
    writeln!(out, "{}\t{}", language.imported_games(), language.number(totals.games))?;
    writeln!(out, "{}\t{}", language.wins(), language.number(totals.wins))?;
    writeln!(out, "{}\t{}", language.moves(), language.number(totals.moves))?;
    writeln!(out, "{}\t{}\n", language.tiles_made(), made.collect::<Vec<_>>().join(", "))
}

pub fn write_games(
    out: &mut impl Write,
    games: &[Listed],
    most: usize,
    language: Language,
) -> io::Result<()> {
    let about = [language.id(), language.date(), language.game()];
    let result = [language.score(), language.top_tile(), language.moves(), language.state()];
    writeln!(out, "{}\t{}", about.join("\t"), result.join("\t"))?;
    let offset = i64::from(utc_offset_seconds());
    for (id, game) in games.iter().take(most) {
        let (date, rules) = (clock::date(game.played + offset), language.summary_rules(game));
        let state =
            [Some(language.progress(game)), language.standing(game.assisted, game.imported)];
        let state = state.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        writeln!(
            out,
            "{id}\t{date}\t{rules}\t{}\t{}\t{}\t{state}",
            language.number(game.score),
            game.top,
            language.number(game.moves)
        )?;
    }
    if games.len() > most {
        writeln!(out, "{}", language.older_games(games.len() - most))?;
    }
    Ok(())
}
