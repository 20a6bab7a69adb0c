//! The review as one line of JSON.

use crate::commands::coach::{ByDirection, ChancesJson};
use serde::Serialize;
use std::io::Write;
use twenty48_app::Language;
use twenty48_app::report::{self, Report};
use twenty48_coach::{
    Cause, Credit, Exchange, Habit, HabitCost, Judgement, Marks, Source, Target, Verdict,
};
use twenty48_rules::{Board, Direction, Game, Size, Tile};

/// The output uses typed structs, since a `Value` for each move of a long game would take
/// gigabytes.
#[derive(Serialize)]
struct Review<'a> {
    source: Source,
    target: Option<Target>,
    accuracy: Option<f64>,
    luck: f64,
    unlucky_end: Option<usize>,
    moments: Vec<usize>,
    habits: Vec<HabitCost>,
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
    habit: Option<Habit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fall: Option<Fall>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    helped: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    inherited: bool,
}

#[derive(Serialize)]
struct Fall {
    from: f64,
    to: f64,
    cause: &'static str,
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
    let fall = |it: twenty48_coach::Fall| {
        let cause = match it.cause {
            Cause::Move => "move",
            Cause::Luck => "luck",
            Cause::NewMeasure => "target",
        };
        Fall { from: it.from, to: it.to, cause }
    };
    let review = report.review();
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
                habit: review.habit(index),
                fall: review.fall(index).map(fall),
                helped: review.credit(index) == Credit::Helped,
                inherited: review.credit(index) == Credit::Inherited,
            }
        });
    let review = Review {
        source: review.source(),
        target: (game.rules().size() == Size::CLASSIC).then(|| review.target()),
        accuracy: report.accuracy(),
        luck: review.luck(),
        unlucky_end: review.unlucky_end().map(|index| index + 1),
        moments: report.moments().iter().map(|index| index + 1).collect(),
        habits: review.habits(),
        moves: moves.collect(),
    };
    serde_json::to_writer(&mut *out, &review)?;
    Ok(writeln!(out)?)
}
