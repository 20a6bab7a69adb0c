//! `twenty48 drill` and `twenty48 progress`: what the reviews of the recent games come to.

use crate::commands::{play, review};
use crate::options::Spoken;
use crate::source;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use std::io::{self, Write};
use tabwriter::TabWriter;
use twenty48_app::lessons::LessonId;
use twenty48_app::{Language, Opening, Page, Selection, clock, report};
use twenty48_desktop::{Store, now, utc_offset_seconds};
use twenty48_games::stats::History;
use twenty48_games::storage::GameId;
use twenty48_games::study::{Drill, Finding, HABIT_GAMES, Reviewed, Studies};
use twenty48_rules::{Board, Size};

/// `progress` lists this many games, and this many examples of each habit.
const RECENT: usize = 20;
const EXAMPLES: usize = 2;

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
    /// Print each reviewed game's accuracy, and the habits, as JSON
    #[arg(long)]
    json: bool,
    /// Review every finished game first, and not only the last 30
    #[arg(long)]
    all: bool,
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
    let (studies, history) = reviewed(Studies::recent_backlog)?;
    let due = studies.due(&history, now().unix_seconds());
    let position = |Drill { game, mistake, target, .. }: &Drill| {
        let board = mistake.board.parse::<Board>().ok();
        json!({
            "game": game,
            "move": mistake.index + 1,
            "board": board,
            "target": board.filter(|it| it.size() == Size::CLASSIC).map(|it| target.on(&it)),
            "played": mistake.played,
            "best": mistake.best,
        })
    };
    let positions: Value = due.iter().map(position).collect();
    Ok(writeln!(io::stdout(), "{}", json!({ "due": due.len(), "positions": positions }))?)
}

pub fn progress(args: ProgressArgs) -> anyhow::Result<()> {
    let last = if args.all { usize::MAX } else { HABIT_GAMES };
    let (studies, history) = reviewed(|studies, history| studies.backlog(history, None, last))?;
    if !args.json {
        return Ok(write_progress(&studies, &history, args.spoken.language())?);
    }
    let game = |reviewed @ Reviewed { id, game, digest }| {
        let (accuracy, luck) = (reviewed.accuracy(), digest.luck);
        json!({ "id": id, "size": game.size, "score": game.score, "accuracy": accuracy, "luck": luck })
    };
    let games: Value = studies.reviewed(&history, None).map(game).collect();
    let habit = |habit: &Finding| {
        let examples = habit.examples.iter();
        let examples = examples.map(|(game, it)| json!({ "game": game.id, "move": it.index + 1 }));
        let mut fields = json!(habit.cost);
        let advice = report::advice(habit.cost.kind, habit.direction(), args.spoken.language());
        (fields["advice"], fields["examples"]) = (advice.into(), examples.collect());
        fields
    };
    let habits: Value = studies.habits(&history, None).iter().map(habit).collect();
    Ok(writeln!(io::stdout(), "{}", json!({ "games": games, "habits": habits }))?)
}

/// Reviews the games that `needed` lists. Each is stored as it is done, so Ctrl-C loses
/// only one.
fn reviewed(
    needed: impl Fn(&Studies, &History) -> Vec<GameId>,
) -> anyhow::Result<(Studies, History)> {
    let mut store = Store::open()?;
    let (history, mut studies) = (source::history(&store)?, Studies::new(&store.notes()?));
    let backlog = needed(&studies, &history);
    let style = ProgressStyle::with_template("{msg} {wide_bar} {eta}")?;
    let bar = ProgressBar::new(backlog.len() as u64).with_style(style);
    for (index, &id) in backlog.iter().enumerate() {
        bar.set_message(crate::spoken::language().reviewing_game(index + 1, backlog.len()));
        bar.inc(1);
        let outcome =
            source::with_id(&store, id).and_then(|source::Found { game, target, .. }| {
                let notes =
                    studies.add(id, &game, &review::review(&game, target, &ProgressBar::hidden()));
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
    for reviewed @ Reviewed { id, game, .. } in games {
        let date = clock::date(game.played.saturating_add(utc_offset_seconds().into()));
        let accuracy = reviewed.accuracy().map_or("–".into(), |it| format!("{it:.0}"));
        writeln!(out, "{id}\t{date}\t{}\t{}\t{accuracy}", game.size, language.number(game.score))?;
    }
    writeln!(out, "\n{}", language.about_accuracy())?;
    let habits = studies.habits(history, None);
    let heading = habits.first().map(|it| language.habits(it.games));
    writeln!(out, "\n{}", heading.as_deref().unwrap_or(language.too_few_games()))?;
    for habit in &habits {
        writeln!(out, "\n{}", language.habit(habit.cost.kind))?;
        writeln!(out, "  {}", report::advice(habit.cost.kind, habit.direction(), language))?;
        if let Some(id) = LessonId::for_habit(habit.cost.kind) {
            writeln!(out, "  {} (twenty48 learn {})", id.label(language), id.lesson().name)?;
        }
        writeln!(out, "  {}\n  {}", report::how_often(habit, language), language.habit_examples())?;
        for (game, example) in habit.examples.iter().take(EXAMPLES) {
            writeln!(out, "    twenty48 replay {} --move {}", game.id, example.index + 1)?;
        }
    }
    out.flush()
}
