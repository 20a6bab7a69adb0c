//! The description of the book that is sent to the page.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::snapshot::{self, Snapshot};
use crate::batch::PassedOver;
use crate::framing::{Doubt, Note, Placed};
use crate::geometry::{Size, Square, Turn};
use crate::pdf::{Captions, Geometry, PerPage};
use crate::plan::{Stray, Verdict};
use crate::print;
use crate::record::PhotoId;
use crate::settings::{Fill, Selection};
use crate::sidecar::TAKEOUT_ADVICE;
use crate::text::{counted, harmless, shown};

#[derive(Serialize)]
pub struct Contents {
    /// Where the squares are, unless they lie beside the photos.
    folder: Option<String>,
    sources: Vec<String>,
    /// The share of a square's side, at each edge, that heads are kept out of.
    trim: f32,
    /// A CSS colour, or none for a blur.
    fill: Option<String>,
    /// The side of a square on paper, if that is fixed.
    inches: Option<f64>,
    title: String,
    per_page: PerPage,
    captions: Captions,
    geometry: Geometry,
    selection: Selection,
    cover: Option<PhotoId>,
    /// In the book's order.
    cards: Vec<Card>,
    /// The files that could not be read as photos.
    broken: Vec<Named>,
    strays: Vec<StraySquare>,
    /// Each says what is wrong, and what to do.
    notices: Vec<String>,
    /// Whether there are squares that a run could make.
    is_unfinished: bool,
    pub can_undo: bool,
    /// Counts the session's runs, so that another tab knows when to ask again.
    pub revision: u32,
}

#[derive(Serialize)]
struct Named {
    name: String,
    note: String,
}

#[derive(Serialize)]
struct StraySquare {
    name: String,
    note: &'static str,
    is_retouched: bool,
    version: u32,
}

#[derive(Serialize)]
struct Card {
    id: PhotoId,
    version: u32,
    name: String,
    size: Size,
    state: &'static str,
    notes: Vec<String>,
    /// The photo's priority for checking: 0 if it needs no look, and higher values come first.
    rank: u16,
    square: Option<Square>,
    turn: Turn,
    /// `2019-06-01`, from the file's time if it is not dated.
    day: String,
    is_dated: bool,
    rating: i8,
    caption: String,
    /// What prints under its square.
    printed_caption: Option<String>,
    copy_of: Option<PhotoId>,
    /// Whether it is the very same picture as the photo that it is a copy of.
    is_identical: bool,
}

pub fn contents(book: &Snapshot) -> Contents {
    let Snapshot { record, options, plan, problems, .. } = book;
    let (recipe, printing) = (&options.recipe, options.printing.or(&record.design.printing));
    // With `max`, the trim's share differs from photo to photo. The first one's is typical.
    let side = record.squares.first().map_or(1, |square| square.stamp.framing.square.side);
    let captions = printing.captions.unwrap_or_default();
    let printed: HashSet<usize> = print::printed(plan).map(|(photo, _)| photo).collect();
    let cards = Vec::from_iter(
        plan.order.iter().map(|&at| card(book, at, printed.contains(&at).then_some(captions))),
    );
    let photos: HashSet<&Path> = record.photos.iter().map(|photo| &*photo.path).collect();
    let broken = problems.failed.iter().filter(|(path, _)| !photos.contains(&***path));
    let stray = |&(at, stray): &(usize, Stray)| {
        let square = &record.squares[at];
        let (name, version) = (shown(&square.path), square.revision as u32);
        StraySquare { name, note: stray.explanation(), is_retouched: square.is_retouched, version }
    };
    Contents {
        folder: record.folder.as_deref().map(shown),
        sources: record.sources.iter().map(|source| shown(source)).collect(),
        trim: recipe.trim_share(side),
        fill: match recipe.fill {
            Fill::Blur => None,
            Fill::Colour([red, green, blue]) => Some(format!("rgb({red} {green} {blue})")),
        },
        inches: recipe.paper_inches,
        per_page: printing.per_page.unwrap_or_default(),
        captions,
        geometry: printing.layout(recipe).geometry(),
        title: printing.title.unwrap_or_default(),
        selection: options.selection.and(record.design.selection),
        cover: print::cover(record, plan).map(|at| record.photos[at].id),
        broken: broken
            .map(|(path, cause)| Named { name: shown(path), note: harmless(cause) })
            .collect(),
        strays: plan.strays.iter().map(stray).collect(),
        notices: notices(book),
        is_unfinished: cards.iter().any(|card| card.state == "waiting"),
        cards,
        can_undo: false,
        revision: 0,
    }
}

/// `captions` is given for a photo that prints.
fn card(book: &Snapshot, at: usize, captions: Option<Captions>) -> Card {
    let Snapshot { record, options, plan, problems, .. } = book;
    let (photo, planned, square) = (&record.photos[at], &plan.photos[at], book.square(at));
    let failure = problems.failed.get(&photo.path).filter(|_| planned.make.is_some());
    let is_retouched = square.is_some_and(|square| square.is_retouched);
    // A retouched square is not flagged, since a person has already looked at it.
    let framing = square.map(|square| square.stamp.framing).filter(|_| !is_retouched);
    // A shot that is left out has one card, as it had in the book.
    let is_copy = planned.best != at
        && (planned.verdict != Verdict::LeftOut
            || record.choice(photo).is_some_and(|it| it.with_copies));
    let best = is_copy.then(|| &record.photos[planned.best]);
    let state = match planned.verdict {
        Verdict::LeftOut if is_copy => "copy",
        Verdict::LeftOut => "left_out",
        Verdict::CopyOf(_) => "copy",
        Verdict::Deleted => "deleted",
        Verdict::NotSelected => "not_selected",
        Verdict::TooSmall => "too_small",
        Verdict::Wanted if failure.is_some() => "failed",
        Verdict::Wanted if planned.make.is_some() => "waiting",
        Verdict::Wanted if is_retouched => "retouched",
        Verdict::Wanted if framing.is_some_and(|it| it.placed == Placed::Chosen) => "chosen",
        Verdict::Wanted => "automatic",
    };
    let doubts = framing.iter().flat_map(|it| it.doubts()).map(Doubt::explanation);
    let softness = framing.and_then(|it| it.softness(&options.recipe)).map(Note::explanation);
    let pages =
        (photo.facts.pages > 1).then(|| format!("only the first of {} pages", photo.facts.pages));
    let crop =
        record.crop(photo).or(square.map(|it| (it.stamp.framing.square, it.stamp.framing.turn)));
    Card {
        id: photo.id,
        version: snapshot::version(record, plan, at),
        name: shown(&photo.path),
        size: photo.facts.upright,
        state,
        notes: failure
            .map(|it| harmless(it))
            .into_iter()
            .chain(doubts)
            .chain(softness)
            .chain(pages)
            .collect(),
        rank: framing.filter(|_| state == "automatic").map_or(0, |framing| framing.rank()),
        square: crop.map(|(square, _)| square),
        turn: crop.map_or(Turn::NONE, |(_, turn)| turn),
        day: planned.date.unwrap_or(photo.file_time).local.date().to_string(),
        is_dated: planned.date.is_some(),
        rating: planned.rating.unwrap_or(0),
        caption: planned.caption.clone().unwrap_or_default(),
        printed_caption: captions.map(|it| it.text(planned.date, planned.caption.as_deref())),
        copy_of: best.map(|best| best.id),
        is_identical: best.is_some_and(|best| best.picture == photo.picture),
    }
}

pub const DISK_FULL: &str =
    "The disk is full. Nothing is lost: delete some other files or empty the bin, then try again.";

fn notices(book: &Snapshot) -> Vec<String> {
    let (plan, passed_over) = (&book.plan, &book.problems.passed_over);
    let mut notices = Vec::from_iter(book.problems.is_disk_full.then(|| DISK_FULL.to_owned()));
    notices.extend(passed_over.missing.iter().map(|source| {
        format!(
            "{} is not there. If it is on a drive or a card, plug that in and press Update. If you \
             moved it, add its new place. Its squares are safe meanwhile.",
            shown(source)
        )
    }));
    let is_guessed = |&at: &usize| {
        book.square(at).is_some_and(|it| it.stamp.framing.guessed && !it.is_retouched)
    };
    let guessed = plan.order.iter().filter(|at| is_guessed(at)).count();
    if guessed > 0 {
        notices.push(format!(
            "The face model could not be downloaded, so heads may be cut in {}. Connect to the \
             internet, start squarecrop again and open this book, and they will be placed afresh.",
            counted(guessed, "square")
        ));
    }
    notices.extend(print::retouch_warning(&book.record, plan));
    notices.extend(advice_on_files(passed_over));
    notices
}

pub fn advice_on_files(passed_over: &PassedOver) -> Vec<String> {
    let advice = |paths: &[PathBuf], what: &str, remedy: &str| {
        let first = shown(paths.first()?.file_name()?.as_ref());
        let more =
            if paths.len() > 1 { format!(" and {} more", paths.len() - 1) } else { String::new() };
        Some(format!("{what}: {first}{more}. To use them, {remedy}."))
    };
    let advice = [
        advice(
            &passed_over.placeholders,
            "Only in the cloud",
            "choose Download Now or Always Keep on their folder",
        ),
        advice(&passed_over.archives, "Still packed", TAKEOUT_ADVICE),
        advice(&passed_over.unreadable, "In a format that cannot be read", "export them as JPEG"),
    ];
    advice.into_iter().flatten().collect()
}
