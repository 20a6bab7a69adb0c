//! The batch while it is being reviewed. A change saves a choice and hands the batch's own worker
//! a task, so a square from the page is the one that the next run would make.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::batch::{Action, Batch, Placement, Target, Task, Worker};
use crate::choices::{Choice, Choices, Entry};
use crate::crop::Cropper;
use crate::decode::Photo;
use crate::encode::{Tags, encode};
use crate::format::Format;
use crate::framing::{Doubt, Framing, Note, Placed};
use crate::geometry::{Size, Square, Turn};
use crate::outcome::{Outcome, Status};
use crate::settings::{Crop, Fill, Group, Recipe, Settings};
use crate::stamp;
use crate::text::{counted, shown};

const SQUARE_VIEW_SIDE: u32 = 360;
const PHOTO_VIEW_SIDE: u32 = 1400;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Choose(Entry),
    /// Keep the square as it is.
    Accept,
    FitGroup,
    FitWhole,
}

#[derive(Serialize)]
pub struct Book {
    /// The share of the side that the printer cuts off each edge.
    trim: f32,
    /// A CSS colour, or none for a blur.
    fill: Option<String>,
    /// The side of a square on paper, if that is fixed.
    inches: Option<f64>,
    cards: Vec<Card>,
}

/// One photo, as the page shows it.
#[derive(Serialize)]
pub struct Card {
    id: usize,
    name: String,
    state: &'static str,
    notes: Vec<String>,
    doubtful: bool,
    square: Option<Square>,
    turn: Turn,
    /// Sending this back undoes whatever came after.
    choice: Entry,
    /// Counts the changes, so that the page asks for the new picture.
    version: u32,
}

struct Item {
    input: PathBuf,
    /// `None` for a file that could not be read.
    target: Option<Target>,
    /// As the batch placed it, so that undoing needs no model.
    automatic: Option<Framing>,
    latest: Mutex<(Outcome, u32)>,
}

pub struct Session<'a> {
    settings: &'a Settings,
    worker: &'a Worker<'a>,
    /// Locked for the whole of a change.
    choices: Mutex<Choices>,
    items: Vec<Item>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Session<'a> {
    pub fn new(batch: Batch, settings: &'a Settings, worker: &'a Worker<'a>) -> Session<'a> {
        let mut photos: Vec<(Task, Outcome)> =
            batch.tasks.into_iter().zip(batch.outcomes).collect();
        photos.retain(|(task, _)| !matches!(task.action, Action::SkipOwn | Action::SkipCopy(..)));
        photos.sort_by_cached_key(|(task, outcome)| {
            let gravest = doubts(outcome).first().copied();
            (
                gravest.is_none(),
                gravest,
                outcome.error().is_some(),
                task.target().map(|it| it.path.clone()),
            )
        });
        let item = |(task, outcome): (Task, Outcome)| Item {
            target: task.target().cloned().filter(|_| outcome.error().is_none()),
            input: task.input,
            automatic: outcome.framing().filter(|framing| framing.used_model()),
            latest: Mutex::new((outcome, 0)),
        };
        let items = photos.into_iter().map(item).collect();
        Session { settings, worker, choices: Mutex::new(batch.choices), items }
    }

    pub fn has(&self, id: usize) -> bool {
        id < self.items.len()
    }

    pub fn book(&self) -> Book {
        let recipe = &self.settings.recipe;
        // With `max`, the trim's share differs from photo to photo. This one is typical.
        let side = self.items.iter().find_map(Item::framing).map_or(1, |it| it.square.side);
        Book {
            trim: recipe.trim_share(side),
            fill: match recipe.fill {
                Fill::Blur => None,
                Fill::Colour([red, green, blue]) => Some(format!("rgb({red} {green} {blue})")),
            },
            inches: recipe.paper_inches,
            cards: (0..self.items.len()).map(|id| self.card(id)).collect(),
        }
    }

    /// A small copy of the square on disk, or of the photo if it has none.
    pub fn square(&self, id: usize) -> Result<Vec<u8>> {
        let item = &self.items[id];
        let square = lock(&item.latest).0.square.as_ref().map(|(path, _)| path.clone());
        Ok(self.view(square.as_ref().unwrap_or(&item.input), SQUARE_VIEW_SIDE)?.0)
    }

    /// A copy that fills a screen, and the upright original's size.
    pub fn photo(&self, id: usize) -> Result<(Vec<u8>, Size)> {
        self.view(&self.items[id].input, PHOTO_VIEW_SIDE)
    }

    /// Returns the cards that changed: identical files share one choice.
    pub fn change(&self, id: usize, change: Change) -> Result<Vec<Card>> {
        let choices = lock(&self.choices);
        let item = &self.items[id];
        let target = item.target.as_ref().context("this photo cannot be read")?;
        if let Some(how) = self.worker.edit_of(&item.input, target)? {
            bail!("{how}, so it is kept. To have it made again, move {} away", shown(&target.path));
        }
        let choice = self.choice(item, change)?;
        let mut changed = Vec::new();
        for (id, item) in self.items.iter().enumerate() {
            let is_same = |it: &Target| it.origin.content == target.origin.content;
            let Some(target) = item.target.clone().filter(is_same) else { continue };
            choices.save(&item.input, target.origin.content, choice)?;
            let action = match choice {
                Choice::Automatic => Action::Crop(target, Placement::Automatic(item.automatic)),
                Choice::Square(square, turn) => {
                    Action::Crop(target, Placement::Chosen(square, turn))
                }
                Choice::LeftOut => Action::LeaveOut(target),
            };
            let outcome = self.worker.perform(&Task { input: item.input.clone(), action });
            if let Some(error) = outcome.error() {
                bail!("the choice is saved, but its square is not: {error}");
            }
            let mut latest = lock(&item.latest);
            *latest = (outcome, latest.1 + 1);
            drop(latest);
            changed.push(self.card(id));
        }
        Ok(changed)
    }

    pub fn summarise(&self) {
        let changed: Vec<&Item> = self.items.iter().filter(|it| lock(&it.latest).1 > 0).collect();
        let doubtful = (0..self.items.len()).filter(|&id| self.card(id).doubtful).count();
        say!("Reviewed {}, with {doubtful} still doubtful.", counted(changed.len(), "photo"));
        let choices = lock(&self.choices);
        let files = BTreeSet::from_iter(changed.iter().map(|item| choices.file_for(&item.input)));
        if let [file] = &Vec::from_iter(files)[..] {
            say!("To use these choices with another --out, add --choices {}", shown(file));
        }
    }

    fn choice(&self, item: &Item, change: Change) -> Result<Choice> {
        let turn = item.framing().map_or(Turn::NONE, |framing| framing.turn);
        let place = |place: &dyn Fn(&mut Cropper) -> Result<Framing>| {
            self.worker.read(&item.input, |photo| {
                let recipe = Recipe { crop: Crop::Faces, ..self.settings.recipe };
                let mut cropper = Cropper::new(photo, &recipe);
                let _memory = self.worker.reserve(cropper.memory(None))?;
                place(&mut cropper)
            })
        };
        let framing = match change {
            Change::Choose(entry) => match entry.choice() {
                Choice::Square(square, turn) => place(&|it| it.frame_chosen(square, turn))?,
                other => return Ok(other),
            },
            Change::Accept => item.framing().context("this photo has no square")?,
            Change::FitWhole => Framing { turn, ..place(&|it| Ok(it.frame_whole()))? },
            Change::FitGroup => {
                let detector = self.worker.detector();
                let group = place(&|cropper| {
                    // Where the faces are not all known, only the whole photo is sure to hold them.
                    let framing = cropper.frame_faces(detector, Group::Fit)?;
                    let holds_all = framing.flag.is_none() && framing.placed != Placed::Interest;
                    Ok(if holds_all { framing } else { cropper.frame_whole() })
                })?;
                Framing { turn, ..group }
            }
        };
        Ok(Choice::Square(framing.square, framing.turn))
    }

    fn view(&self, path: &Path, side: u32) -> Result<(Vec<u8>, Size)> {
        let draw = |photo: &Photo| {
            let _memory = self.worker.reserve(photo.view_memory(side))?;
            let tags = Tags::plain(&|_| stamp::SHEET.into());
            Ok((encode(photo.view(side)?, Format::Jpeg, 85, &tags)?, photo.upright()))
        };
        self.worker.read(path, draw)
    }

    fn card(&self, id: usize) -> Card {
        let (item, recipe) = (&self.items[id], &self.settings.recipe);
        let (outcome, version) = &*lock(&item.latest);
        let (framing, doubts) = (outcome.framing(), doubts(outcome));
        let chosen = framing.filter(|framing| framing.placed == Placed::Chosen);
        let (state, note) = match &outcome.status {
            Status::Failed(error) | Status::DiskFull(error) => ("failed", Some(error.clone())),
            Status::Edited(how) => ("edited", Some((*how).into())),
            Status::LeftOut => ("left_out", None),
            Status::TooSmall => ("too_small", None),
            _ if let Some(chosen) = chosen => {
                ("chosen", chosen.softness(recipe).map(Note::explanation))
            }
            _ => ("automatic", None),
        };
        let choice = match chosen {
            Some(framing) => Choice::Square(framing.square, framing.turn),
            None if outcome.status == Status::LeftOut => Choice::LeftOut,
            None => Choice::Automatic,
        };
        Card {
            id,
            name: shown(&item.input),
            state,
            notes: doubts.iter().map(|doubt| doubt.explanation()).chain(note).collect(),
            doubtful: !doubts.is_empty(),
            square: framing.map(|framing| framing.square),
            turn: framing.map_or(Turn::NONE, |framing| framing.turn),
            choice: choice.into(),
            version: *version,
        }
    }
}

impl Item {
    fn framing(&self) -> Option<Framing> {
        lock(&self.latest).0.framing()
    }
}

/// A square that was retouched has been looked at.
fn doubts(outcome: &Outcome) -> Vec<Doubt> {
    let framing = outcome.framing().filter(|_| !matches!(outcome.status, Status::Edited(_)));
    framing.map_or(Vec::new(), Framing::doubts)
}
