//! What is to be done about each photo, given its earlier square and what a person chose.

use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::copies::{self, Role};
use super::find::Found;
use super::names::{Claim, Namer};
use super::threads;
use super::work::Worker;
use crate::choices::{Choice, Choices};
use crate::format::Format;
use crate::framing::{Framing, Placed};
use crate::geometry::{Square, Turn};
use crate::settings::{Names, Settings};
use crate::stamp::{Origin, Stamp};
use crate::text::counted;

pub struct Task {
    pub input: PathBuf,
    pub action: Action,
}

pub enum Action {
    Crop(Target, Placement),
    /// An earlier run made this square.
    Done(Target, Framing),
    LeaveOut(Target),
    /// A copy of the photo at this path, perhaps with a square from an earlier run.
    SkipCopy(PathBuf, Option<Target>),
    SkipOwn,
    Fail(String),
}

#[derive(Clone, Copy)]
pub enum Placement {
    /// With what the model found earlier, for a run that has no model.
    Automatic(Option<Framing>),
    Chosen(Square, Turn),
}

#[derive(Clone)]
pub struct Target {
    pub path: PathBuf,
    pub format: Format,
    pub origin: Origin,
}

impl Task {
    /// Where the square of a photo that may have one belongs.
    pub fn target(&self) -> Option<&Target> {
        match &self.action {
            Action::Crop(target, _) | Action::Done(target, _) | Action::LeaveOut(target) => {
                Some(target)
            }
            _ => None,
        }
    }
}

/// A photo on its way to being a task.
struct Draft<'a> {
    index: usize,
    found: &'a Found,
    format: Format,
    origin: Origin,
    role: Role,
    claim: Option<Claim>,
}

pub fn plan(
    found: Vec<Found>,
    choices: &Choices,
    settings: &Settings,
    worker: &Worker,
) -> Vec<Task> {
    let roles = copies::roles(&found, choices, settings, worker);
    let draft = |(index, role): (usize, Role)| {
        let found = &found[index];
        let (own_format, fingerprint) = found.as_photo()?;
        let origin = Origin::new(&found.path, fingerprint, settings);
        let format = settings.format.unwrap_or(own_format);
        Some(Draft { index, found, format, origin, role, claim: None })
    };
    let mut drafts: Vec<Draft> = roles.into_iter().enumerate().filter_map(draft).collect();
    // Of `a.heic` and `a.jpg`, the one that keeps its format gets the plain name. Copies come last.
    drafts.sort_by_key(|draft| {
        (draft.is_copy(), Format::named_by(&draft.found.path) != Some(draft.format))
    });
    name(&mut drafts, settings, worker);

    let not_a_photo = |found: &Found| match &found.kind {
        Ok(_) => Action::SkipOwn,
        Err(error) => Action::Fail(format!("{error:#}")),
    };
    let mut actions: Vec<Action> = found.iter().map(not_a_photo).collect();
    for draft in drafts {
        let index = draft.index;
        actions[index] = draft.into_action(settings);
    }
    found
        .into_iter()
        .zip(actions)
        .map(|(found, action)| Task { input: found.path, action })
        .collect()
}

fn name(drafts: &mut [Draft], settings: &Settings, worker: &Worker) {
    let mut namer = Namer::new(settings);
    if settings.names == Names::Photo {
        for draft in drafts {
            draft.claim = Some(namer.claim(draft.found, None, draft.format, draft.origin));
        }
        return;
    }
    let mut unnamed = Vec::new();
    for draft in drafts {
        draft.claim = namer.claim_dated(draft.format, draft.origin);
        if draft.claim.is_none() && !draft.is_copy() {
            unnamed.push(draft);
        }
    }
    let taken = |draft: &&mut Draft| {
        // A broken photo fails later, with its cause.
        worker.read(&draft.found.path, |photo| Ok(photo.metadata.best_date())).ok().flatten()
    };
    let dates = threads::map("Dates: ", &unnamed, settings.jobs, taken);
    let undated = dates.iter().filter(|date| date.is_none()).count();
    if undated > 0 {
        say!("No date in {}: going by the file's time.", counted(undated, "photo"));
    }
    for (draft, taken) in unnamed.into_iter().zip(dates) {
        let date = taken.map(|it| it.local).or_else(|| file_time(&draft.found.path));
        let date = Some(date.unwrap_or_default());
        draft.claim = Some(namer.claim(draft.found, date, draft.format, draft.origin));
    }
}

fn file_time(path: &Path) -> Option<DateTime> {
    let modified = path.metadata().ok()?.modified().ok()?;
    Some(TimeZone::system().to_datetime(modified.try_into().ok()?))
}

impl Draft<'_> {
    fn is_copy(&self) -> bool {
        matches!(self.role, Role::CopyOf(_))
    }

    fn into_action(self, settings: &Settings) -> Action {
        let Draft { format, origin, .. } = self;
        let claim = self.claim.map(|(path, stamp)| (Target { path, format, origin }, stamp));
        match self.role {
            Role::CopyOf(best) => {
                Action::SkipCopy(best, claim.and_then(|(target, stamp)| stamp.map(|_| target)))
            }
            Role::Kept(choice) => {
                let (target, stamp) = claim.expect("every photo but a copy is named");
                let earlier = stamp.filter(|stamp| stamp.origin.content == origin.content);
                decide(target, earlier.map(|stamp| stamp.explained(settings)), choice, settings)
            }
        }
    }
}

fn decide(
    target: Target,
    earlier: Option<Stamp>,
    choice: Option<Choice>,
    settings: &Settings,
) -> Action {
    let chosen_before = earlier.map(|stamp| stamp.framing).filter(|it| it.placed == Placed::Chosen);
    let chosen_before = chosen_before.map(|framing| Choice::Square(framing.square, framing.turn));
    // A mended square outlives a choices file that was deleted, or not named this time.
    let choice = choice.or(chosen_before).unwrap_or(Choice::Automatic);
    let current = earlier.filter(|stamp| {
        !settings.force
            && stamp.origin.recipe == target.origin.recipe
            && choice == chosen_before.unwrap_or(Choice::Automatic)
            && (chosen_before.is_some()
                || !settings.recipe.skips_as_small(stamp.framing.square.side))
    });
    match (choice, current) {
        (Choice::LeftOut, _) => Action::LeaveOut(target),
        (_, Some(stamp)) => Action::Done(target, stamp.framing),
        (Choice::Square(square, turn), None) => {
            Action::Crop(target, Placement::Chosen(square, turn))
        }
        (Choice::Automatic, None) => {
            let by_model = earlier.filter(|stamp| stamp.framing.used_model()).map(|stamp| {
                // It still waits for the model, if it was placed under other rules.
                let guessed = stamp.framing.guessed || stamp.origin.rules != target.origin.rules;
                Framing { guessed, ..stamp.framing }
            });
            Action::Crop(target, Placement::Automatic(by_model))
        }
    }
}
