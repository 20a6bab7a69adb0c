//! A run from the command line: find the photos, bring their squares up to date, and report.

mod book;
mod copies;
mod find;
mod report;
mod store;
mod survey;
mod threads;
mod work;

use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

pub use self::book::Book;
pub use self::find::{PassedOver, is_hidden, real_place, resolved};
pub use self::store::read_record;
pub use self::survey::Input;
pub use self::threads::Progress;
pub use self::work::Worker;
use crate::geometry::Turn;
use crate::outcome::{Outcome, Status};
use crate::plan::{Plan, Redo};
use crate::settings::{AskedSquare, Settings};
use crate::stamp::{self, Maker};
use crate::text::{counted, shown};
use crate::{atomic, choices, interrupt};

pub struct Batch<'a> {
    pub book: Book<'a>,
    /// What is left to do, which is nothing if all went well.
    pub plan: Plan,
    /// One for each input, as far as the run got.
    pub outcomes: Vec<Outcome>,
    pub ending: Ending,
    pub failed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Interrupted,
    /// The run was stopped by a full disk or a closed pipe.
    Stopped,
}

/// Runs the batch. If it returns an error, no square has been touched.
pub fn run<'a>(
    settings: &'a Settings,
    worker: &'a Worker,
    progress: &'a Arc<Progress>,
) -> Result<Batch<'a>> {
    let mut book = Book::open(settings, worker, progress, None)?;
    let printing = settings.options.printing.or(&book.record.design.printing);
    let fills_page = printing.layout(&settings.options.recipe).head_margin_inches() > 0.0;
    let design = &mut book.record.design;
    design.keeps_safe_margin =
        settings.pdf.is_some() && fills_page || design.keeps_safe_margin && settings.out.is_some();
    book.use_options(&settings.options);
    let inputs = match settings.square {
        Some(asked) => choose_square(&mut book, &settings.paths[0], asked)?,
        None => {
            let paths =
                if settings.paths.is_empty() { book.sources() } else { settings.paths.clone() };
            book.look(&paths)?;
            if book.survey.inputs.is_empty() && !paths.is_empty() {
                let paths: Vec<String> = paths.iter().map(|path| shown(path)).collect();
                say!("No photos found in {}.", paths.join(", "));
            }
            // The options change only if a photo was found, so that a mistyped path cannot reset
            // them.
            if book.survey.inputs.iter().any(|input| input.photo.is_ok()) {
                book.record.options = settings.options.clone();
            } else {
                book.use_options(&book.record.options.clone());
            }
            book.survey.inputs.clone()
        }
    };

    let watched = Arc::clone(progress);
    interrupt::handle(move || {
        if !watched.bar().is_finished() {
            watched.bar().finish_and_clear();
            say!("Stopping after the photos in hand.");
        }
    });
    let is_on_terminal = io::stdout().is_terminal() && !settings.dry_run;
    let recipe = book.options.recipe;
    let print = |outcome: &Outcome| match (settings.json, progress.bar()) {
        (true, bar) => bar.suspend(|| report::print_json(outcome, &recipe)),
        (false, bar) if is_on_terminal && !bar.is_hidden() => Ok(()),
        (false, bar) => bar.suspend(|| report::print_path(outcome)),
    };
    let (mut outcomes, mut printed) = (Vec::with_capacity(inputs.len()), Ok(()));
    let plan =
        book.update(&inputs, if settings.force { Redo::All } else { Redo::Nothing }, |outcome| {
            if printed.is_ok() {
                printed = print(&outcome).inspect_err(|_| progress.stop());
            }
            outcomes.push(outcome);
        });

    let failed = outcomes.iter().any(|outcome| outcome.error().is_some())
        || !book.changes.errors.is_empty()
        || settings.paths.is_empty() && !book.survey.passed_over.missing.is_empty();
    let mut batch = Batch { book, plan, outcomes, ending: Ending::Stopped, failed };
    match printed {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(batch),
        Err(error) => {
            say!("error: cannot print the results: {error}");
            batch.failed = true;
        }
        Ok(()) => {}
    }
    let Batch { book, plan, outcomes, .. } = &batch;
    report::summarise(outcomes, book, plan, worker.has_model(), settings);

    let left = counted(inputs.len() - outcomes.len(), "photo");
    let is_full = |error: &anyhow::Error| error.downcast_ref().is_some_and(atomic::is_disk_full);
    if outcomes.iter().any(|it| matches!(it.status, Status::DiskFull(_)))
        || book.changes.errors.iter().any(is_full)
    {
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
pub fn check_square(settings: &Settings, worker: &Worker) -> Result<()> {
    let (Some(asked), [path]) = (settings.square, &settings.paths[..]) else { return Ok(()) };
    let check = || {
        let is_own = stamp::Sample::read(path)?.maker() != Maker::Other
            || path.ends_with(choices::FILE_NAME);
        ensure!(!is_own, "this is squarecrop's own file: name the original");
        let size = worker.read(path, |photo| Ok(photo.upright()))?;
        if let AskedSquare::At(square) = asked { square.check_against(size) } else { Ok(()) }
    };
    check().with_context(|| format!("--square for {}", shown(path)))
}

/// Makes the choice of `--square`, and returns its photo with the copies that the choice reaches.
fn choose_square(book: &mut Book, path: &Path, asked: AskedSquare) -> Result<Vec<Input>> {
    book.look(&[PathBuf::from(path)])?;
    let mut inputs = book.survey.inputs.clone();
    let photo = match inputs.first().map(|input| &input.photo) {
        Some(Ok(photo)) => *photo,
        Some(Err(Status::Failed(_))) => return Ok(inputs),
        _ => bail!("--square for {}: it is excluded, or is one of the book's squares", shown(path)),
    };
    let turn = book.record.crop(&book.record.photos[photo]).map_or(Turn::NONE, |(_, turn)| turn);
    let related = book.choose(|chooser| {
        match asked {
            AskedSquare::LeftOut => chooser.leave_out(photo),
            AskedSquare::Automatic => chooser.crop(photo, None),
            AskedSquare::At(square) => chooser.crop(photo, Some((square, turn))),
        }
        if !matches!(asked, AskedSquare::LeftOut) {
            chooser.put_back(photo);
        }
        chooser.related(photo)
    })?;
    let plan = book.plan();
    let others = related.into_iter().filter(|&at| at != photo && plan.photos[at].make.is_some());
    inputs.extend(
        others.map(|at| Input { shown: book.record.photos[at].path.clone(), photo: Ok(at) }),
    );
    Ok(inputs)
}
