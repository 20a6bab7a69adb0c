//! A whole run: find the photos, name their squares, crop them on all cores, and report.

mod find;
mod plan;
mod report;
mod work;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind, IsTerminal};
use std::process::{self, ExitCode};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};

use self::plan::{Action, Task};
use self::work::Worker;
pub use self::work::{Outcome, Status};
use crate::cli::{Crop, Settings};
use crate::place::Detector;
use crate::sheet::Sheet;
use crate::text::{counted, harmless, shown};
use crate::{atomic, limits, model};

const EXIT_INTERRUPTED: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(settings: &Settings, detector: Option<Detector>, sheet: Option<Sheet>) -> ExitCode {
    let searching = ProgressBar::no_length().with_style(style("Looking for photos: {pos}"));
    let find::Findings { found, unreadable } = find::search(&settings.paths, &searching);
    let tasks = plan::plan(found, settings);
    searching.finish_and_clear();
    if tasks.is_empty() {
        let paths: Vec<String> = settings.paths.iter().map(|path| shown(path)).collect();
        say!("No photos found in {}.", paths.join(", "));
    }
    let wants_faces = settings.recipe.crop == Crop::Faces && tasks.iter().any(is_crop);
    let detector = detector.or_else(|| wants_faces.then(|| model::standard(settings))?);
    if !settings.dry_run {
        sweep(&tasks);
    }

    let (outcomes, printed) = perform_all(&tasks, &Worker::new(settings, detector), settings);
    let mut failed = outcomes.iter().any(|outcome| outcome.error().is_some());
    match printed {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return u8::from(failed).into(),
        Err(error) => {
            say!("error: cannot print the results: {error}");
            failed = true;
        }
        Ok(()) => {}
    }
    report::summarise(&outcomes, &unreadable, settings);

    let left = counted(tasks.len() - outcomes.len(), "photo");
    if outcomes.iter().any(|outcome| matches!(outcome.status, Status::DiskFull(_))) {
        say!(
            "Stopped: the disk is full, with {left} not tried. Make room and run the same command."
        );
    } else if INTERRUPTED.load(Relaxed) {
        say!("Interrupted with {left} left. Run the same command to finish.");
        return EXIT_INTERRUPTED.into();
    } else if let Some(sheet) = sheet.filter(|_| !outcomes.is_empty()) {
        match sheet.write(&outcomes, settings.recipe.size) {
            Ok(pages) => match &pages[..] {
                [] => {}
                [only] => say!("Contact sheet: {}", shown(only)),
                [first, .., last] => say!("Contact sheet: {} to {}", shown(first), shown(last)),
            },
            Err(error) => {
                say!("error: {}", harmless(&format!("{error:#}")));
                failed = true;
            }
        }
    }
    u8::from(failed).into()
}

fn is_crop(task: &Task) -> bool {
    matches!(task.action, Action::Crop(_))
}

fn sweep(tasks: &[Task]) {
    let folders = tasks.iter().filter_map(|task| match &task.action {
        Action::Crop(target) | Action::Done(target, _) => Some(atomic::folder_of(&target.path)),
        _ => None,
    });
    BTreeSet::from_iter(folders).into_iter().for_each(atomic::sweep);
}

fn handle_interruptions(progress: ProgressBar) {
    // The first Ctrl-C lets the photos in hand finish. Without a handler, it just ends the run.
    let _ = ctrlc::set_handler(move || {
        if INTERRUPTED.swap(true, Relaxed) {
            process::exit(EXIT_INTERRUPTED.into());
        }
        progress.finish_and_clear();
        say!("Stopping after the photos in hand.");
    });
}

/// Prints outcomes in the tasks' order, and stops early when it cannot or the disk is full.
fn perform_all(
    tasks: &[Task],
    worker: &Worker,
    settings: &Settings,
) -> (Vec<Outcome>, io::Result<()>) {
    // Finished squares take no time, and counting them would spoil the estimate.
    let is_slow = |task: &Task| is_crop(task) || settings.sheet.is_some();
    let progress = progress_bar(tasks.iter().filter(|task| is_slow(task)).count());
    handle_interruptions(progress.clone());
    let bar_replaces_paths =
        !progress.is_hidden() && io::stdout().is_terminal() && !settings.dry_run;
    let print = |outcome: &Outcome| match settings.json {
        true => progress.suspend(|| report::print_json(outcome, settings.recipe.size)),
        false if bar_replaces_paths => Ok(()),
        false => progress.suspend(|| report::print_path(outcome)),
    };

    let (next, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
    let work = |finished: mpsc::Sender<_>| {
        while !stop.load(Relaxed) && !INTERRUPTED.load(Relaxed) {
            let index = next.fetch_add(1, Relaxed);
            let Some(task) = tasks.get(index) else { break };
            let outcome = worker.perform(task);
            stop.fetch_or(matches!(outcome.status, Status::DiskFull(_)), Relaxed);
            progress.inc(is_slow(task).into());
            let _ = finished.send((index, outcome));
        }
    };
    let (mut outcomes, mut printed) = (Vec::with_capacity(tasks.len()), Ok(()));
    thread::scope(|scope| {
        let (finished, results) = mpsc::channel();
        let mut started = 0;
        for _ in 0..limits::affordable_threads(settings.jobs.min(tasks.len())) {
            let finished = finished.clone();
            let thread = thread::Builder::new();
            started += usize::from(thread.spawn_scoped(scope, move || work(finished)).is_ok());
        }
        if started == 0 {
            work(finished);
        } else {
            drop(finished);
        }
        let mut early = BTreeMap::new();
        for (index, outcome) in results {
            early.insert(index, outcome);
            while let Some(outcome) = early.remove(&outcomes.len()) {
                if printed.is_ok() {
                    printed = print(&outcome);
                    stop.fetch_or(printed.is_err(), Relaxed);
                }
                outcomes.push(outcome);
            }
        }
    });
    progress.finish_and_clear();
    (outcomes, printed)
}

/// Drawn only on a terminal.
fn progress_bar(photos: usize) -> ProgressBar {
    if photos < 2 {
        return ProgressBar::hidden();
    }
    let style = style("{wide_bar} {pos}/{len} photos, {eta} left");
    let bar = ProgressBar::new(photos as u64).with_style(style);
    bar.tick();
    bar
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}
