//! What the user is told: a line a photo on stdout, and a summary on stderr.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::book::Book;
use super::find::PassedOver;
use crate::atomic::is_disk_full;
use crate::framing::{Doubt, Flag, Framing, LOW_DPI, Note};
use crate::geometry::Square;
use crate::outcome::{Outcome, Status};
use crate::plan::{Plan, Stray, Verdict};
use crate::settings::{Names, Recipe, Settings};
use crate::sidecar::TAKEOUT_ADVICE;
use crate::text::{counted, harmless, shown};

/// A warning that is repeated more often than this becomes one line.
const MAX_LISTED: usize = 5;

#[derive(Serialize)]
struct Line<'a> {
    input: Cow<'a, str>,
    output: Option<Cow<'a, str>>,
    status: &'static str,
    square: Option<Square>,
    error: Option<&'a str>,
    reason: Option<&'static str>,
    flag: Option<&'static str>,
    enlarged: bool,
    placed: Option<&'static str>,
    dpi: Option<u32>,
    doubts: Vec<&'static str>,
    notes: Vec<&'static str>,
    cut_off: Option<u8>,
    duplicate_of: Option<Cow<'a, str>>,
}

pub fn print_json(outcome: &Outcome, recipe: &Recipe) -> io::Result<()> {
    let (status, reason) = match outcome.status {
        Status::Written => ("written", None),
        Status::WouldWrite => ("skipped", Some("dry_run")),
        Status::AlreadyDone => ("skipped", Some("already_done")),
        Status::Edited(_) => ("skipped", Some("edited")),
        Status::Duplicate(_) => ("skipped", Some("duplicate")),
        Status::LeftOut => ("skipped", Some("left_out")),
        Status::Deleted => ("skipped", Some("deleted")),
        Status::NotSelected => ("skipped", Some("not_selected")),
        Status::TooSmall => ("skipped", Some("too_small")),
        Status::OwnFile => ("skipped", Some("own_file")),
        Status::Failed(_) | Status::DiskFull(_) => ("failed", None),
    };
    let framing = outcome.framing();
    let line = Line {
        input: outcome.input.to_string_lossy(),
        output: outcome.square.as_ref().map(|(path, _)| path.to_string_lossy()),
        status,
        square: framing.map(|framing| framing.square),
        error: outcome.error(),
        reason,
        flag: framing.and_then(|framing| framing.flag).map(Flag::name),
        enlarged: framing.is_some_and(|framing| framing.is_enlarged(recipe)),
        placed: framing.map(|framing| framing.placed.json_name()),
        dpi: framing.and_then(|framing| recipe.printed_dpi(framing.square.side)),
        doubts: framing.iter().flat_map(|it| it.doubts()).map(Doubt::name).collect(),
        notes: framing.iter().flat_map(|it| it.notes(recipe)).map(Note::name).collect(),
        cut_off: framing.map(|framing| framing.cut_off),
        duplicate_of: original_of(outcome).map(Path::to_string_lossy),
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

fn original_of(outcome: &Outcome) -> Option<&Path> {
    if let Status::Duplicate(best) = &outcome.status { Some(best) } else { None }
}

/// The gravest come last, where a long list cannot scroll them out of sight.
pub fn summarise(
    outcomes: &[Outcome],
    book: &Book,
    plan: &Plan,
    has_model: bool,
    settings: &Settings,
) {
    let (dry_run, recipe, passed_over) =
        (&settings.dry_run, &book.options.recipe, &book.survey.passed_over);
    let notes = |note: &dyn Fn(&Outcome) -> Option<String>| -> Vec<(&Path, String)> {
        outcomes.iter().filter_map(|it| Some((it.input.as_path(), note(it)?))).collect()
    };
    let warn = |heading: &str, note: &dyn Fn(&Outcome) -> Option<String>| {
        list_briefly(heading, &notes(note))
    };
    let too_small = || format!("smaller than {0}x{0}", recipe.size);
    let softness = |outcome: &Outcome| outcome.framing()?.softness(recipe);

    let copies =
        warn("Copies", &|it| Some(format!("the same shot as {}", shown(original_of(it)?))));
    let heading = if *dry_run { "Squares that would be removed" } else { "Squares removed" };
    list_briefly(
        &format!("{heading}, as replaced or left out"),
        &without_notes(&book.changes.removed),
    );
    let heading = if *dry_run { "Squares that would be pruned" } else { "Squares pruned" };
    list(heading, &without_notes(&book.changes.pruned));
    let strays = if settings.square.is_some() { 0 } else { list_strays(book, plan) };
    let inputs =
        book.survey.inputs.iter().filter_map(|it| Some((&*it.shown, *it.photo.as_ref().ok()?)));
    let pages = inputs.map(|(path, at)| (path, at, book.record.photos[at].facts.pages));
    let pages =
        pages.filter(|&(_, at, pages)| pages > 1 && plan.photos[at].verdict == Verdict::Wanted);
    let pages =
        Vec::from_iter(pages.map(|(path, _, pages)| (path, counted(pages as usize, "page"))));
    list(
        "Warning: only the first page gets a square (save the others as files of their own)",
        &pages,
    );
    let undated =
        plan.photos.iter().filter(|it| it.verdict == Verdict::Wanted && it.date.is_none()).count();
    if undated > 0
        && (book.options.names == Names::Date || settings.pdf.is_some())
        && settings.square.is_none()
    {
        say!("No date in {}: going by the file's time.", counted(undated, "photo"));
    }
    let small = warn("Skipped as too small", &|it| (it.status == Status::TooSmall).then(too_small));
    let padded = warn("Padded", &|it| it.framing()?.padded.then(too_small));
    let enlarged =
        warn("Warning: enlarged, and may look soft in print", &|it| match softness(it)? {
            Note::Enlarged(side) => Some(format!("from {side}x{side}")),
            _ => None,
        });
    let below = format!("below {LOW_DPI} dpi");
    let soft = warn(&format!("Warning: would print {below}"), &|it| match softness(it)? {
        Note::LowDpi(dpi) => Some(format!("{dpi} dpi")),
        _ => None,
    });
    let flagged =
        warn("Flagged, and worth a look", &|it| Some(it.framing()?.flag?.explanation().to_owned()));
    let edited =
        warn("Kept as edited (move a square out of its folder to have it made again)", &|it| {
            let (Status::Edited(how), Some((path, _))) = (&it.status, &it.square) else {
                return None;
            };
            Some(format!("{how} ({})", shown(path)))
        });
    list_passed_over(passed_over);
    let failed = list("Failed", &notes(&|it| it.error().map(str::to_owned)));

    for error in
        book.changes.errors.iter().filter(|it| !it.downcast_ref().is_some_and(is_disk_full))
    {
        say!("error: {}", harmless(&format!("{error:#}")));
    }

    // Retouched squares need no warning, since a person has already looked at them.
    let untouched = || outcomes.iter().filter(|it| !matches!(it.status, Status::Edited(_)));
    let squares = || untouched().filter_map(Outcome::framing);
    let guessed = squares().filter(|framing| framing.guessed).count();
    if guessed > 0 {
        let when = if has_model { "" } else { " once it can be downloaded, or with --model FILE" };
        let squares = counted(guessed, "square");
        say!("To redo the {squares} placed without the face model, run again with --force{when}.");
    }
    let is_doubtful = |it: &Framing| it.doubts().iter().any(|doubt| *doubt != Doubt::NoModel);
    let doubtful = squares().filter(is_doubtful).count();
    if doubtful > 0 && !settings.review && !dry_run {
        say!("To look at {} and mend any, add --review.", counted(doubtful, "doubtful square"));
    }

    let count = |status| outcomes.iter().filter(|outcome| outcome.status == status).count();
    let mut totals = vec![if *dry_run {
        format!("Dry run: {} would be written", counted(count(Status::WouldWrite), "square"))
    } else {
        format!("{} written", counted(count(Status::Written), "square"))
    }];
    let others = [
        (count(Status::AlreadyDone), "already done (--force redoes them)"),
        (book.changes.renamed, if *dry_run { "would be renamed" } else { "renamed" }),
        (book.changes.pruned.len(), if *dry_run { "would be pruned" } else { "pruned" }),
        (strays, "no longer wanted (--prune removes them)"),
        (guessed, "placed without the face model"),
        (edited, "kept as edited"),
        (copies, "skipped as duplicate"),
        (count(Status::LeftOut), "left out by choice"),
        (count(Status::Deleted), "skipped as deleted"),
        (count(Status::NotSelected), "skipped by date or rating"),
        (count(Status::OwnFile), "skipped as squarecrop's own"),
        (small, "skipped as too small"),
        (padded, "padded"),
        (enlarged, "enlarged"),
        (soft, &below),
        (flagged, "flagged"),
        (passed_over.unreadable.len(), "left out"),
        (failed, "failed"),
    ];
    totals.extend(others.iter().filter(|(n, _)| *n > 0).map(|(n, what)| format!("{n} {what}")));
    say!("{}.", totals.join(", "));
}

/// Returns how many of them `--prune` would remove.
fn list_strays(book: &Book, plan: &Plan) -> usize {
    let strays = plan.strays.iter().map(|&(at, stray)| (&book.record.squares[at], stray));
    let strays =
        Vec::from_iter(strays.map(|(it, stray)| (book.shown_stray(it), it.is_retouched, stray)));
    let notes = |wanted: &dyn Fn(bool, Stray) -> bool| {
        let chosen = strays.iter().filter(|&&(_, is_retouched, stray)| wanted(is_retouched, stray));
        Vec::from_iter(chosen.map(|(path, _, stray)| (&**path, stray.explanation().to_owned())))
    };
    list(
        "Warning: retouched at another size, and the retouch is not carried over",
        &notes(&|is_retouched, stray| is_retouched && stray == Stray::OtherSize),
    );
    list_briefly(
        "No longer wanted, but kept as retouched",
        &notes(&|is_retouched, stray| is_retouched && stray != Stray::OtherSize),
    );
    list_briefly("Squares that are no longer wanted", &notes(&|is_retouched, _| !is_retouched))
}

fn list_passed_over(passed_over: &PassedOver) {
    let warn = |heading: &str, paths: &[PathBuf]| list_briefly(heading, &without_notes(paths));
    for pattern in &passed_over.unused_patterns {
        say!("warning: --exclude {} matched nothing.", harmless(pattern));
    }
    warn("Left out, in formats that cannot be read (export them as JPEG)", &passed_over.unreadable);
    warn(&format!("Archives, not opened ({TAKEOUT_ADVICE})"), &passed_over.archives);
    warn(
        "Only in the cloud (choose Download Now or Always Keep on their folder, then run again)",
        &passed_over.placeholders,
    );
    warn(
        "Not there, so their squares are kept (plug in the drive, name the new place, or --exclude them)",
        &passed_over.missing,
    );
}

fn without_notes(paths: &[PathBuf]) -> Vec<(&Path, String)> {
    paths.iter().map(|path| (path.as_path(), String::new())).collect()
}

fn list(heading: &str, notes: &[(&Path, String)]) -> usize {
    if !notes.is_empty() {
        say!("{heading}:");
    }
    for (path, note) in notes {
        say!("  {}{}{}", shown(path), if note.is_empty() { "" } else { ": " }, harmless(note));
    }
    notes.len()
}

fn list_briefly(heading: &str, notes: &[(&Path, String)]) -> usize {
    if notes.len() <= MAX_LISTED {
        return list(heading, notes);
    }
    say!(
        "{heading}: {} files, such as {} and {}.",
        notes.len(),
        shown(notes[0].0),
        shown(notes[1].0)
    );
    notes.len()
}
