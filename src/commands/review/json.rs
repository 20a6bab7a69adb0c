//! The review as one line of JSON.

use serde::Serialize;
use std::io::Write;
use twenty48_ai::review::{Judgement, Verdict};
use twenty48_app::Language;
use twenty48_app::report::Report;
use twenty48_rules::Direction;

/// Typed, since a `Value` for each move of a long game would take gigabytes.
#[derive(Serialize)]
struct Review {
    accuracy: f64,
    luck: f64,
    moments: Vec<usize>,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    number: usize,
    played: Direction,
    best: Direction,
    loss: f64,
    verdict: Verdict,
    prospects: f64,
    luck: f64,
    reason: Option<String>,
}

pub fn write(out: &mut impl Write, report: &Report, language: Language) -> anyhow::Result<()> {
    let moves = report.moves().iter().enumerate().map(|(index, judged)| {
        let Judgement { played, best, loss, verdict, prospects, luck, .. } = *judged;
        let reason = report.reason(index, language);
        Move { number: index + 1, played, best, loss, verdict, prospects, luck, reason }
    });
    let review = Review {
        accuracy: report.review().accuracy(),
        luck: report.review().luck(),
        moments: report.moments().iter().map(|index| index + 1).collect(),
        moves: moves.collect(),
    };
    serde_json::to_writer(&mut *out, &review)?;
    Ok(writeln!(out)?)
}
