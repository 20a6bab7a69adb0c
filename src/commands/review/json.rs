//! The review as one line of JSON.

use crate::commands::coach::{ByDirection, ChancesJson};
use serde::Serialize;
use std::io::Write;
use twenty48_app::Language;
use twenty48_app::report::{self, Report};
use twenty48_coach::{Exchange, Judgement, Marks, Source, Verdict};
use twenty48_rules::{Board, Direction, Game, Tile};

/// Typed, since a `Value` for each move of a long game would take gigabytes.
#[derive(Serialize)]
struct Review<'a> {
    source: Source,
    accuracy: f64,
    luck: f64,
    unlucky_end: Option<usize>,
    moments: Vec<usize>,
    moves: Vec<Move<'a>>,
}

#[derive(Serialize)]
struct Move<'a> {
    number: usize,
    board: Board,
    played: Direction,
    best: Direction,
    loss: f64,
    verdict: Verdict,
    prospects: f64,
    values: ByDirection,
    chances: Option<ChancesJson>,
    luck: f64,
    reason: Option<String>,
    marks: Option<&'a Marks>,
    line: Vec<LineStep>,
}

#[derive(Serialize)]
struct LineStep {
    row: usize,
    column: usize,
    tile: Tile,
    reply: Option<Direction>,
}

pub fn write(
    out: &mut impl Write,
    game: &Game,
    report: &Report,
    language: Language,
) -> anyhow::Result<()> {
    let columns = game.rules().size().columns();
    let line_step = |&Exchange { spawn, reply, .. }: &Exchange| LineStep {
        row: spawn.cell() / columns,
        column: spawn.cell() % columns,
        tile: spawn.tile(),
        reply,
    };
    let moves =
        report.moves().iter().zip(game.steps(0)).enumerate().map(|(index, (judged, step))| {
            let Judgement { played, best, verdict, luck, .. } = *judged;
            Move {
                number: index + 1,
                board: step.before.board,
                played,
                best,
                loss: judged.loss(),
                verdict,
                prospects: judged.before(),
                values: ByDirection::new(|way| judged.hint.prospects.after(way)),
                chances: judged.hint.chances().map(ChancesJson::from),
                luck,
                reason: report::reason(judged, language),
                marks: judged.reason.map(|_| &judged.marks),
                line: judged.line.iter().map(line_step).collect(),
            }
        });
    let review = Review {
        source: report.review().source(),
        accuracy: report.review().accuracy(),
        luck: report.review().luck(),
        unlucky_end: report.review().unlucky_end().map(|index| index + 1),
        moments: report.moments().iter().map(|index| index + 1).collect(),
        moves: moves.collect(),
    };
    serde_json::to_writer(&mut *out, &review)?;
    Ok(writeln!(out)?)
}
