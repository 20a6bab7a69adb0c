//! A whole run: find the photos, name their squares, crop them on all cores, and report.

mod copies;
mod find;
mod names;
mod plan;
mod report;
mod threads;
mod work;

use std::collections::BTreeSet;
use std::io::{self, ErrorKind, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;

use self::find::{Findings, Found};
pub use self::plan::{Action, Placement, Target, Task};
pub use self::work::Worker;
use crate::choices::{Choice, Choices};
use crate::outcome::{Outcome, Status};
use crate::settings::{Crop, Settings};
use crate::text::{counted, shown};
use crate::{atomic, interrupt};

pub struct Batch {
    pub tasks: Vec<Task>,
    /// One for each task, as far as the run got.
    pub outcomes: Vec<Outcome>,
    pub choices: Choices,
    pub ending: Ending,
    pub failed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Interrupted,
    /// By a full disk or a closed pipe.
    Stopped,
}

/// An error comes before any square is touched.
pub fn run(settings: &Settings, worker: &Worker) -> Result<Batch> {
    let searching =
        ProgressBar::no_length().with_style(threads::style("Looking for photos: {pos}"));
    let Findings { found, passed_over } = find::search(settings, &searching);
    searching.finish_and_clear();
    if found.is_empty() {
        let paths: Vec<String> = settings.paths.iter().map(|path| shown(path)).collect();
        say!("No photos found in {}.", paths.join(", "));
    }
    let choices = load_choices(&found, settings)?;
    let tasks = plan::plan(found, &choices, settings, worker);
    let has_model = settings.recipe.crop == Crop::Faces
        && tasks.iter().any(wants_model)
        && worker.detector().is_some();
    if !settings.dry_run {
        sweep(&tasks);
    }

    let (outcomes, printed) = perform_all(&tasks, worker, settings);
    let failed = outcomes.iter().any(|outcome| outcome.error().is_some());
    let mut batch = Batch { tasks, outcomes, choices, ending: Ending::Stopped, failed };
    match printed {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(batch),
        Err(error) => {
            say!("error: cannot print the results: {error}");
            batch.failed = true;
        }
        Ok(()) => {}
    }
    report::summarise(&batch.outcomes, &passed_over, has_model, settings);

    let left = counted(batch.tasks.len() - batch.outcomes.len(), "photo");
    if batch.outcomes.iter().any(|outcome| matches!(outcome.status, Status::DiskFull(_))) {
        say!(
            "Stopped: the disk is full, with {left} not tried. Make room and run the same command."
        );
    } else if interrupt::happened() {
        say!("Interrupted with {left} left. Run the same command to finish.");
        batch.ending = Ending::Interrupted;
    } else {
        batch.ending = Ending::Finished;
    }
    Ok(batch)
}

/// Refuses a `--square` that does not suit its photo.
pub fn check_choice(settings: &Settings, worker: &Worker) -> Result<()> {
    let (Some(choice), [path]) = (settings.choice, &settings.paths[..]) else { return Ok(()) };
    let check = || {
        let kind = find::examine(path)?;
        ensure!(kind != find::Kind::Own, "this is squarecrop's own file: name the original");
        let size = worker.read(path, |photo| Ok(photo.upright()))?;
        if let Choice::Square(square, _) = choice { square.check_against(size) } else { Ok(()) }
    };
    check().with_context(|| format!("--square for {}", shown(path)))
}

/// With the one that `--square` makes.
fn load_choices(found: &[Found], settings: &Settings) -> Result<Choices> {
    let mut choices = Choices::load(settings, found.iter().map(|found| found.path.as_path()))?;
    if let (Some(mut choice), [photo]) = (settings.choice, found)
        && let Some((_, fingerprint)) = photo.as_photo()
    {
        if let (Choice::Square(_, turn), Some(Choice::Square(_, earlier))) =
            (&mut choice, choices.get(&photo.path, fingerprint))
        {
            *turn = earlier;
        }
        choices.assume(&photo.path, fingerprint, choice);
        if !settings.dry_run {
            choices.save(&photo.path, fingerprint, choice)?;
        }
    } else if let Some(path) = settings.choices.as_ref().filter(|path| !path.exists()) {
        say!("warning: there are no choices in {} yet.", shown(path));
    }
    Ok(choices)
}

/// A finished square that had no model wants one too, so that `--force` will find it cached.
fn wants_model(task: &Task) -> bool {
    match &task.action {
        Action::Crop(_, placement) => matches!(placement, Placement::Automatic(_)),
        Action::Done(_, framing) => framing.guessed,
        _ => false,
    }
}

fn sweep(tasks: &[Task]) {
    let folders = tasks.iter().filter_map(|task| Some(atomic::folder_of(&task.target()?.path)));
    BTreeSet::from_iter(folders).into_iter().for_each(atomic::sweep);
}

/// Prints outcomes in the tasks' order, and stops early when it cannot or the disk is full.
fn perform_all(
    tasks: &[Task],
    worker: &Worker,
    settings: &Settings,
) -> (Vec<Outcome>, io::Result<()>) {
    // Finished squares take no time, and counting them would spoil the estimate.
    let is_slow = |task: &Task| matches!(task.action, Action::Crop(..)) || settings.sheet.is_some();
    let progress = threads::progress_bar("", tasks.iter().filter(|task| is_slow(task)).count());
    let bar = progress.clone();
    interrupt::handle(move || {
        if !bar.is_finished() {
            bar.finish_and_clear();
            say!("Stopping after the photos in hand.");
        }
    });
    let bar_replaces_paths =
        !progress.is_hidden() && io::stdout().is_terminal() && !settings.dry_run;
    let print = |outcome: &Outcome| match settings.json {
        true => progress.suspend(|| report::print_json(outcome, &settings.recipe)),
        false if bar_replaces_paths => Ok(()),
        false => progress.suspend(|| report::print_path(outcome)),
    };

    let stop = AtomicBool::new(false);
    let perform = |task: &Task| {
        let outcome = worker.perform(task);
        stop.fetch_or(matches!(outcome.status, Status::DiskFull(_)), Relaxed);
        progress.inc(is_slow(task).into());
        outcome
    };
    let (mut outcomes, mut printed) = (Vec::with_capacity(tasks.len()), Ok(()));
    threads::for_each(tasks, settings.jobs, &stop, perform, |outcome| {
        if printed.is_ok() {
            printed = print(&outcome);
            stop.fetch_or(printed.is_err(), Relaxed);
        }
        outcomes.push(outcome);
    });
    progress.finish_and_clear();
    (outcomes, printed)
}
