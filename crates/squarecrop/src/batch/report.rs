//! What the user is told: a line a photo on stdout, and a summary on stderr.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::work::{Outcome, Status};
use crate::cli::Settings;
use crate::crop::Flag;
use crate::text::{counted, harmless, shown};

#[derive(Serialize)]
struct Line<'a> {
    input: Cow<'a, str>,
    output: Option<Cow<'a, str>>,
    status: &'static str,
    square: Option<[i64; 3]>,
    error: Option<&'a str>,
    reason: Option<&'static str>,
    flag: Option<&'static str>,
    enlarged: bool,
}

pub fn print_json(outcome: &Outcome, size: u32) -> io::Result<()> {
    let (status, reason) = match outcome.status {
        Status::Written => ("written", None),
        Status::WouldWrite => ("skipped", Some("dry_run")),
        Status::AlreadyDone => ("skipped", Some("already_done")),
        Status::TooSmall => ("skipped", Some("too_small")),
        Status::OwnFile => ("skipped", Some("own_file")),
        Status::Failed(_) | Status::DiskFull(_) => ("failed", None),
    };
    let line = Line {
        input: outcome.input.to_string_lossy(),
        output: outcome.square.as_ref().map(|(path, _)| path.to_string_lossy()),
        status,
        square: outcome
            .framing()
            .map(|f| [f.square.x.into(), f.square.y.into(), f.square.side.into()]),
        error: outcome.error(),
        reason,
        flag: outcome.framing().and_then(|framing| framing.flag).map(Flag::name),
        enlarged: outcome.enlarged_from(size).is_some(),
    };
    writeln!(io::stdout(), "{}", serde_json::to_string(&line)?)
}

pub fn print_path(outcome: &Outcome) -> io::Result<()> {
    match (&outcome.status, &outcome.square) {
        (Status::Written | Status::WouldWrite, Some((path, _))) => {
            writeln!(io::stdout(), "{}", shown(path))
        }
        _ => Ok(()),
    }
}

pub fn summarise(outcomes: &[Outcome], unreadable: &[PathBuf], settings: &Settings) {
    let size = settings.recipe.size;
    let list = |heading: &str, note: &dyn Fn(&Outcome) -> Option<String>| {
        let line = |o: &Outcome| Some(format!("  {}: {}", shown(&o.input), harmless(&note(o)?)));
        let lines: Vec<String> = outcomes.iter().filter_map(line).collect();
        if !lines.is_empty() {
            say!("{heading}:\n{}", lines.join("\n"));
        }
        lines.len()
    };
    // The gravest come last, where a long list cannot scroll them out of sight.
    let too_small = list("Skipped", &|outcome| {
        (outcome.status == Status::TooSmall).then(|| format!("smaller than {size}x{size}"))
    });
    let padded = list("Padded", &|outcome| {
        outcome.framing()?.padded.then(|| format!("smaller than {size}x{size}"))
    });
    let enlarged = list("Warning: enlarged, and may look soft in print", &|outcome| {
        outcome.enlarged_from(size).map(|side| format!("from {side}x{side}"))
    });
    let flagged = list("Flagged, and worth a look", &|outcome| {
        Some(outcome.framing()?.flag?.explanation().to_owned())
    });
    if !unreadable.is_empty() {
        say!("Left out, in formats that cannot be read:");
        unreadable.iter().for_each(|path| say!("  {}", shown(path)));
    }
    let failed = list("Failed", &|outcome| outcome.error().map(str::to_owned));

    let count = |status| outcomes.iter().filter(|outcome| outcome.status == status).count();
    let mut totals = vec![if settings.dry_run {
        format!("Dry run: {} would be written", counted(count(Status::WouldWrite), "square"))
    } else {
        format!("{} written", counted(count(Status::Written), "square"))
    }];
    let was_guessed = |outcome: &&Outcome| outcome.framing().is_some_and(|it| it.guessed);
    let others = [
        (count(Status::AlreadyDone), "already done (--force redoes them)"),
        (outcomes.iter().filter(was_guessed).count(), "placed without the face model"),
        (count(Status::OwnFile), "skipped as squarecrop's own"),
        (too_small, "skipped as too small"),
        (padded, "padded"),
        (enlarged, "enlarged"),
        (flagged, "flagged"),
        (unreadable.len(), "left out"),
        (failed, "failed"),
    ];
    totals.extend(others.iter().filter(|(n, _)| *n > 0).map(|(n, what)| format!("{n} {what}")));
    say!("{}.", totals.join(", "));
}
