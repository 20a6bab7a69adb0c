//! What the page may change. Each change goes into the record, and the batch does the rest.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result, bail, ensure};
use jiff::civil::Date;
use serde::Deserialize;

use super::snapshot;
use crate::batch::{Book, Worker};
use crate::choices::{Choice, Choices};
use crate::crop::Cropper;
use crate::framing::Placed;
use crate::geometry::{Square, Turn};
use crate::metadata::Taken;
use crate::pdf::{Captions, PerPage};
use crate::plan::{Plan, Verdict, order};
use crate::record::{Design, PhotoId, Record};
use crate::settings::{Crop, Group, Printing, Recipe, Selection};
use crate::stored;
use crate::text::shown;

const MAX_TEXT_CHARACTERS: usize = 500;

#[derive(Deserialize)]
pub struct Request {
    /// The photos to change, each with the version that the page showed.
    #[serde(default)]
    pub photos: Vec<(PhotoId, u32)>,
    pub change: Change,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Crop {
        square: Square,
        turn: Turn,
    },
    /// Keep the square as it is.
    Accept,
    Automatic,
    FitGroup,
    FitWhole,
    LeaveOut,
    PutBack,
    /// Marks a photo that was dropped as a duplicate as a distinct photo.
    Distinct,
    /// `None` goes back to the photo's own.
    Date(#[serde(with = "stored::day")] Option<Date>),
    Caption(String),
    /// To just before this photo, or to the end.
    MoveBefore(Option<PhotoId>),
    /// Makes the request's first photo the cover, or clears the cover if it names none.
    Cover,
    Title(String),
    PerPage(PerPage),
    Captions(Captions),
    Select(Selection),
    Undo,
    /// Removes the strays that the page listed, by their versions.
    Prune(BTreeSet<u32>),
    /// Only looks for squares that were retouched meanwhile.
    Refresh,
}

/// All that a change can alter.
#[derive(Clone, PartialEq)]
pub struct Decisions {
    choices: Choices,
    design: Design,
    selection: Selection,
    printing: Printing,
}

impl Decisions {
    pub fn of(record: &Record) -> Decisions {
        Decisions {
            choices: record.choices.clone(),
            design: record.design.clone(),
            selection: record.options.selection,
            printing: record.options.printing.clone(),
        }
    }

    /// What must be restored to get from `later` back to these, if anything. A choice that did not
    /// exist is restored as an empty one, which withdraws it.
    pub fn differing_from(mut self, later: &Decisions) -> Option<Decisions> {
        if self == *later {
            return None;
        }
        let changed =
            later.choices.iter().filter(|(picture, it)| self.choices.get(picture) != Some(it));
        let earlier = |(&picture, later): (&u64, &Choice)| {
            let empty = || Choice { name: later.name.clone(), ..Choice::default() };
            (picture, self.choices.get(&picture).cloned().unwrap_or_else(empty))
        };
        self.choices = changed.map(earlier).collect();
        Some(self)
    }

    pub fn restore(&self, record: &mut Record) {
        record.choices.extend(self.choices.clone());
        record.design = self.design.clone();
        (record.options.selection, record.options.printing) =
            (self.selection, self.printing.clone());
    }
}

/// The indices of the request's photos, if they are still as the page showed them.
pub fn find_photos(request: &Request, record: &Record, plan: &Plan) -> Result<Vec<usize>> {
    let index: HashMap<PhotoId, usize> = record.photos.iter().map(|it| it.id).zip(0..).collect();
    let find = |&(id, version): &(PhotoId, u32)| {
        let at = *index.get(&id).context("that photo is no longer in the book")?;
        ensure!(
            version == snapshot::version(record, plan, at),
            "it has changed since this page showed it. Look at it again"
        );
        Ok(at)
    };
    request.photos.iter().map(find).collect()
}

pub fn apply(
    change: &Change,
    photos: &[usize],
    book: &mut Book,
    plan: &Plan,
    worker: &Worker,
) -> Result<()> {
    let first = photos.first().copied().context("no photo is named");
    let each = |book: &mut Book, change: &dyn Fn(&mut Choice)| {
        book.choose(|chooser| photos.iter().for_each(|&at| chooser.change(at, change)))
    };
    let record = &mut book.record;
    match change {
        Change::Crop { .. }
        | Change::Accept
        | Change::Automatic
        | Change::FitGroup
        | Change::FitWhole => {
            let at = first?;
            let Some(crop) = crop(change, at, book, plan, worker)? else { return Ok(()) };
            book.choose(|chooser| {
                chooser.crop(at, crop);
                chooser.put_back(at);
            })?;
        }
        Change::LeaveOut => book.choose(|it| photos.iter().for_each(|&at| it.leave_out(at)))?,
        Change::PutBack => book.choose(|it| photos.iter().for_each(|&at| it.put_back(at)))?,
        Change::Distinct => {
            let choice = record.choice_mut(first?);
            (choice.distinct, choice.left_out, choice.with_copies) = (true, false, false);
        }
        Change::Date(day) => book.choose(|chooser| {
            for &at in photos {
                // The time of day is kept, so the photos of one day stay in order.
                let time = plan.photos[at].position.date.local.time();
                let date = day.map(|day| Taken { local: day.to_datetime(time), offset: None });
                chooser.change(at, |choice| (choice.date, choice.position) = (date, None));
            }
        })?,
        Change::Caption(text) => {
            let text = checked(text)?;
            each(book, &|choice| choice.caption = Some(text.clone()))?;
        }
        Change::MoveBefore(next) => {
            let moved = first?;
            let stays = |&at: &usize| at != moved && plan.photos[at].verdict == Verdict::Wanted;
            let others = Vec::from_iter(plan.order.iter().copied().filter(stays));
            let place = others.iter().position(|&at| Some(record.photos[at].id) == *next);
            let (before, after) = others.split_at(place.unwrap_or(others.len()));
            let position = |at: Option<&usize>| Some(&plan.photos[*at?].position);
            let position = order::between(position(before.last()), position(after.first()));
            book.choose(|it| it.change(moved, |choice| choice.position = position.clone()))?;
        }
        Change::Cover => record.design.cover = first.ok().map(|at| record.photos[at].picture),
        Change::Title(text) => printing(record).title = Some(checked(text)?),
        Change::PerPage(count) => printing(record).per_page = Some(*count),
        Change::Captions(captions) => printing(record).captions = Some(*captions),
        Change::Select(selection) => {
            if let (Some(from), Some(to)) = (selection.from, selection.to) {
                ensure!(from <= to, "the first day, {from}, is after the last, {to}");
            }
            (record.design.selection, record.options.selection) =
                (*selection, Selection::default());
        }
        Change::Prune(versions) => {
            _ = book.prune(plan, |square, _| versions.contains(&(square.revision as u32)))
        }
        Change::Undo | Change::Refresh => {}
    }
    Ok(())
}

/// Returns the design's PDF layout, after copying the command line's layout into it.
fn printing(record: &mut Record) -> &mut Printing {
    record.design.printing =
        std::mem::take(&mut record.options.printing).or(&record.design.printing);
    &mut record.design.printing
}

fn checked(text: &str) -> Result<String> {
    ensure!(
        text.chars().count() <= MAX_TEXT_CHARACTERS,
        "a title or caption may have at most {MAX_TEXT_CHARACTERS} characters"
    );
    Ok(text.trim().into())
}

/// What a change makes of the photo's crop, where the inner `None` is the automatic square. The
/// outer one means that it changes nothing.
fn crop(
    change: &Change,
    at: usize,
    book: &Book,
    plan: &Plan,
    worker: &Worker,
) -> Result<Option<Option<(Square, Turn)>>> {
    let (photo, square) = (&book.record.photos[at], snapshot::square(&book.record, plan, at));
    match (change, square) {
        (Change::Accept, _) if square.is_none_or(|it| it.is_retouched) => return Ok(None),
        (_, Some(square)) if square.is_retouched => bail!(
            "its square was retouched in another program, so it is kept. To have it made again, \
             move {} out of its folder",
            shown(&square.path)
        ),
        _ => {}
    }
    let turn = book.record.crop(photo).map_or(Turn::NONE, |(_, turn)| turn);
    let recipe = Recipe { crop: Crop::Faces, ..book.options.recipe };
    let fit = |cropper: &mut Cropper| {
        if let Change::FitGroup = change {
            // Where the faces are not all known, only the whole photo is sure to hold them.
            let framing = cropper.frame_faces(worker.detector(), Group::Fit)?;
            if framing.flag.is_none() && framing.placed != Placed::Interest {
                return Ok(framing);
            }
        }
        Ok(cropper.frame_whole())
    };
    Ok(Some(match *change {
        Change::Crop { square, turn } => {
            Some(square.check_against(photo.facts.upright).map(|()| (square, turn))?)
        }
        Change::Accept => square.map(|it| (it.stamp.framing.square, it.stamp.framing.turn)),
        Change::Automatic => None,
        _ => Some((worker.with_cropper(&photo.path, &recipe, fit)?.square, turn)),
    }))
}
