//! `twenty48 drill` and `twenty48 progress`: what the reviews of all the finished games come to.

use crate::commands::{play, review};
use crate::options::Spoken;
use crate::source;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use std::io::{self, Write};
use tabwriter::TabWriter;
use twenty48_app::{Language, Opening, Page, Selection, clock};
use twenty48_desktop::{Store, now, utc_offset_seconds};
use twenty48_games::stats::History;
use twenty48_games::storage::GameId;
use twenty48_games::study::{Drill, Reviewed, Studies};
use twenty48_rules::Board;

const RECENT: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  twenty48 drill\n  twenty48 drill --json | jq .due")]
pub struct DrillArgs {
    /// List the positions that are due as JSON, and play none
    #[arg(long)]
    json: bool,
    /// Play line by line, for screen readers, pipes and dumb terminals
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    #[command(flatten)]
    spoken: Spoken,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  twenty48 progress --json | jq '[.games[].accuracy]'")]
pub struct ProgressArgs {
    /// Print every finished game's accuracy, and the habits, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    spoken: Spoken,
}

pub fn drill(args: DrillArgs) -> anyhow::Result<()> {
    if !args.json {
        return play::open(
            Opening::Screen(Page::Drill(Selection::Due)),
            args.spoken.lang,
            args.plain,
        );
    }
    let (studies, history) = reviewed()?;
    let due = studies.due(&history, now().unix_seconds());
    let position = |Drill { game, mistake, .. }: &Drill| {
        json!({
            "game": game,
            "move": mistake.index + 1,
            "board": mistake.board.parse::<Board>().ok(),
            "played": mistake.played,
            "best": mistake.best,
        })
    };
    let positions: Value = due.iter().map(position).collect();
    Ok(writeln!(io::stdout(), "{}", json!({ "due": due.len(), "positions": positions }))?)
}

pub fn progress(args: ProgressArgs) -> anyhow::Result<()> {
    let (studies, history) = reviewed()?;
    if !args.json {
        return Ok(write_progress(&studies, &history, args.spoken.language())?);
    }
    let game = |Reviewed { id, game, digest }| {
        let (accuracy, luck) = (digest.accuracy, digest.luck);
        json!({ "id": id, "size": game.size, "score": game.score, "accuracy": accuracy, "luck": luck })
    };
    let games: Value = studies.reviewed(&history, None).map(game).collect();
    let habits = studies.habits(&history, None);
    Ok(writeln!(io::stdout(), "{}", json!({ "games": games, "habits": habits }))?)
}

/// Reviews the games that have no stored review. Each is stored as it is done, so Ctrl-C loses
/// only one.
fn reviewed() -> anyhow::Result<(Studies, History)> {
    let mut store = Store::open()?;
    let (history, mut studies) = (source::history(&store)?, Studies::new(&store.notes()?));
    let backlog: Vec<GameId> = studies.backlog(&history).collect();
    let style = ProgressStyle::with_template("{msg} {wide_bar} {eta}")?;
    let bar = ProgressBar::new(backlog.len() as u64).with_style(style);
    for (index, &id) in backlog.iter().enumerate() {
        bar.set_message(crate::spoken::language().reviewing_game(index + 1, backlog.len()));
        bar.inc(1);
        let outcome = source::with_id(&store, id).and_then(|source::Found { game, .. }| {
            let notes = studies.add(
                id,
                &game,
                &review::review(
                    &game,
                    twenty48_coach::Target::first_missed(&game),
                    &ProgressBar::hidden(),
                ),
            );
            Ok(notes.iter().try_for_each(|note| store.save_note(note))?)
        });
        if let Err(error) = outcome {
            bar.suspend(|| crate::complain(&error));
        }
    }
    bar.finish_and_clear();
    Ok((studies, history))
}

fn write_progress(studies: &Studies, history: &History, language: Language) -> io::Result<()> {
    let mut out = TabWriter::new(io::stdout().lock()).padding(3);
    let games: Vec<Reviewed> = studies.reviewed(history, None).take(RECENT).collect();
    if games.is_empty() {
        writeln!(out, "{}", language.no_finished_games())?;
        return out.flush();
    }
    let head =
        [language.id(), language.date(), language.size(), language.score(), language.accuracy()];
    writeln!(out, "{}", head.join("\t"))?;
    for Reviewed { id, game, digest } in games {
        let date = clock::date(game.played.saturating_add(utc_offset_seconds().into()));
        writeln!(
            out,
            "{id}\t{date}\t{}\t{}\t{:.0}",
            game.size,
            language.number(game.score),
            digest.accuracy
        )?;
    }
    match &studies.habits(history, None)[..] {
        [] => writeln!(out, "\n{}", language.too_few_games())?,
        habits => {
            writeln!(out, "\n{}", language.habits(studies.recent(history, None).count()))?;
            for habit in habits {
                writeln!(out, "{}\t{}", language.habit(habit.kind), language.times(habit.count))?;
            }
        }
    }
    out.flush()
}
