//! The page's work. Each change and each job is a run of the batch that the command line runs, so
//! the book is locked only meanwhile, and what other runs did is seen.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::change::{self, Change, Decisions, Request};
use super::contents::{self, Contents, DISK_FULL};
use super::folders::{self, Folders};
use super::snapshot::{Problems, Snapshot};
use crate::batch::{self, Book, Input, Progress, Worker};
use crate::encode::{Tags, encode};
use crate::fault::lock;
use crate::format::Format;
use crate::outcome::{Outcome, Status};
use crate::plan::{Plan, Redo};
use crate::record::PhotoId;
use crate::settings::{DEFAULT_DPI, Names, Options, OutputSize, Recipe, Settings};
use crate::text::{counted, harmless, shown};
use crate::{atomic, interrupt, pdf, print, stamp};

const SQUARE_PREVIEW_SIDE: u32 = 560;
const PHOTO_PREVIEW_SIDE: u32 = 1400;
const BUSY: &str = "squarecrop is busy. Wait for it, or press Stop";
const PAGE_INCHES: std::ops::RangeInclusive<f64> = 1.0..=24.0;

/// Work that takes long. Folders are given by their numbers.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    Create {
        sources: Vec<u32>,
        within: u32,
        title: String,
        inches: f64,
    },
    Open(u32),
    /// Searches the book's sources again, and these folders too.
    Update(Vec<u32>),
    /// Takes the source at this place in the list out of the book.
    RemoveSource(usize),
    Resize(f64),
    Pdf,
    Close,
}

#[derive(Default)]
struct State {
    book: Option<Arc<Snapshot>>,
    undo: Vec<Decisions>,
    reviewed: BTreeSet<PhotoId>,
    revision: u32,
    /// Of the job or change that is running.
    progress: Option<Arc<Progress>>,
    /// Whether a job has been accepted and is not over.
    is_working: bool,
    /// The squares that the job has made so far.
    arrived: Vec<PathBuf>,
    /// Why the last job failed.
    problem: Option<String>,
    /// The last PDF that was written. It is cleared when the book changes.
    pdf: Option<(PathBuf, PdfNews)>,
}

#[derive(Clone, Serialize)]
pub struct PdfNews {
    path: String,
    pages: usize,
    warnings: Vec<String>,
}

#[derive(Serialize)]
pub struct Report {
    revision: u32,
    /// Whether the page began with no book, and so may open others.
    has_home: bool,
    is_working: bool,
    stage: String,
    done: u64,
    total: Option<u64>,
    arrived: usize,
    problem: Option<String>,
    pdf: Option<PdfNews>,
}

pub struct Session<'a> {
    pub folders: Folders,
    settings: &'a Settings,
    worker: &'a Worker,
    state: Mutex<State>,
    /// Held for the whole of a job or a change.
    turn: Mutex<()>,
}

pub fn explain(error: &anyhow::Error) -> String {
    let is_full = error.chain().any(|cause| cause.downcast_ref().is_some_and(atomic::is_disk_full));
    if is_full { DISK_FULL.into() } else { format!("{error:#}") }
}

impl<'a> Session<'a> {
    pub fn new(batch: Option<Snapshot>, settings: &'a Settings, worker: &'a Worker) -> Session<'a> {
        batch.iter().filter_map(|it| it.record.folder.as_deref()).for_each(folders::remember);
        let state = Mutex::new(State { book: batch.map(Arc::new), ..State::default() });
        Session { folders: Folders::default(), settings, worker, state, turn: Mutex::new(()) }
    }

    fn book(&self) -> Result<Arc<Snapshot>> {
        lock(&self.state).book.clone().context("no book is open")
    }

    pub fn status(&self) -> Report {
        let state = lock(&self.state);
        let bar = state.progress.as_ref().map(|progress| progress.bar());
        Report {
            revision: state.revision,
            has_home: self.settings.paths.is_empty() && self.settings.out.is_none(),
            is_working: state.is_working,
            stage: bar.as_ref().map(|bar| bar.message()).unwrap_or_default(),
            done: bar.as_ref().map_or(0, |bar| bar.position()),
            total: bar.and_then(|bar| bar.length()),
            arrived: state.arrived.len(),
            problem: state.problem.clone(),
            pdf: state.pdf.as_ref().map(|(_, news)| news.clone()),
        }
    }

    pub fn contents(&self) -> Option<Contents> {
        let state = lock(&self.state);
        let (book, can_undo, revision) =
            (state.book.clone()?, !state.undo.is_empty(), state.revision);
        drop(state);
        let mut contents = contents::contents(&book);
        (contents.can_undo, contents.revision) = (can_undo, revision);
        Some(contents)
    }

    /// The file behind a picture's address, and the size to show it at. A photo that has no square
    /// stands in for it.
    pub fn picture(&self, kind: &str, id: u32) -> Option<(PathBuf, u32)> {
        if kind == "new" {
            return Some((
                lock(&self.state).arrived.get(id as usize)?.clone(),
                SQUARE_PREVIEW_SIDE,
            ));
        }
        let book = self.book().ok()?;
        let photo = || Some(&book.record.photos[book.record.index_of(id)?].path);
        let path = match kind {
            "photo" => return Some((photo()?.clone(), PHOTO_PREVIEW_SIDE)),
            "stray" => &book.record.squares[book.plan.strays.get(id as usize)?.0].path,
            _ => {
                book.square(book.record.index_of(id)?).map(|square| &square.path).or_else(photo)?
            }
        };
        Some((path.clone(), SQUARE_PREVIEW_SIDE))
    }

    pub fn preview(&self, path: &Path, side: u32) -> Result<Vec<u8>> {
        self.worker.read(path, |photo| {
            let _memory = self.worker.reserve(photo.view_memory(side))?;
            encode(photo.view(side)?, Format::Jpeg, 85, &Tags::plain(&|_| stamp::SHEET.into()))
        })
    }

    pub fn pdf(&self) -> Option<PathBuf> {
        lock(&self.state).pdf.as_ref().map(|(path, _)| path.clone())
    }

    /// Shows the PDF's folder in the system's file manager.
    pub fn reveal(&self) -> Result<()> {
        let pdf = self.pdf().context("there is no PDF yet")?;
        open::that_detached(atomic::folder_of(&pdf)).context("cannot show the folder")
    }

    pub fn stop(&self) {
        lock(&self.state).progress.iter().for_each(|progress| progress.stop());
    }

    /// Accepts a job, which `run` must then be given. A double click starts only one.
    pub fn reserve(&self) -> Result<()> {
        let mut state = lock(&self.state);
        ensure!(!state.is_working, BUSY);
        (state.is_working, state.problem, state.arrived) = (true, None, Vec::new());
        state.progress = Some(Arc::new(Progress::new(false)));
        Ok(())
    }

    pub fn run(&self, job: Job) {
        let progress =
            lock(&self.state).progress.clone().unwrap_or_else(|| Arc::new(Progress::new(false)));
        let _turn = lock(&self.turn);
        let result = self.perform(job, &progress);
        let mut state = lock(&self.state);
        let is_reported =
            |error: &anyhow::Error| !progress.is_stopped() || explain(error) == DISK_FULL;
        state.problem = result.err().filter(is_reported).map(|error| harmless(&explain(&error)));
        (state.is_working, state.progress) = (false, None);
        state.revision += 1;
    }

    fn perform(&self, job: Job, progress: &Progress) -> Result<()> {
        let paths =
            |ids: &[u32]| ids.iter().map(|&id| self.folders.path(id)).collect::<Result<Vec<_>>>();
        match job {
            Job::Create { sources, within, title, inches } => {
                let (sources, within) = (paths(&sources)?, self.folders.path(within)?);
                let is_new = |path: &Path| path.symlink_metadata().is_err();
                let folder = folders::numbered(&within, &folders::name_for(&title), "", is_new);
                let recipe = on_paper(Recipe::default(), inches)?;
                let result = self.update(Some(&folder), &sources, progress, |book| {
                    let (format, names) = (Some(Format::Jpeg), Names::Date);
                    book.record.options =
                        Options { recipe, format, names, unique: true, ..Options::default() };
                    book.record.design.printing.title = Some(title.trim().into());
                    book.record.design.keeps_safe_margin = true;
                    Ok(())
                });
                // The new folder goes again, unless something was written to it.
                if result.is_err() {
                    let _ = fs::remove_dir(&folder);
                }
                result
            }
            Job::Open(id) => {
                let folder = self.folders.path(id)?;
                ensure!(
                    batch::read_record(&folder)?.is_some(),
                    "There is no book in {}. If it is on a drive, plug that in and try again.",
                    shown(&folder)
                );
                self.update(Some(&folder), &[], progress, |_| Ok(()))
            }
            Job::Update(added) => self.update(None, &paths(&added)?, progress, |_| Ok(())),
            Job::RemoveSource(at) => {
                let source = self.book()?.record.sources.iter().nth(at).cloned();
                self.update(None, &[], progress, |book| {
                    ensure!(
                        book.record.sources.len() > 1,
                        "A book needs at least one folder of photos."
                    );
                    book.record.sources.retain(|it| Some(it) != source.as_ref());
                    Ok(())
                })
            }
            Job::Resize(inches) => self.update(None, &[], progress, |book| {
                book.record.options.recipe = on_paper(book.record.options.recipe, inches)?;
                Ok(())
            }),
            Job::Pdf => self.write_pdf(progress).map(drop),
            Job::Close => {
                let mut state = lock(&self.state);
                (state.book, state.undo, state.pdf) = (None, Vec::new(), None);
                Ok(())
            }
        }
    }

    /// Locks the book in `folder`, or else the open one, for the time of `work`.
    fn with_book<T>(
        &self,
        folder: Option<&Path>,
        progress: &Progress,
        work: impl FnOnce(Book) -> Result<T>,
    ) -> Result<T> {
        let open = if folder.is_none() { Some(self.book()?) } else { None };
        let out = folder.map(Path::to_owned).or_else(|| open.as_ref()?.record.folder.clone());
        if let Some(out) = out.as_ref().filter(|out| open.is_some() && !out.is_dir()) {
            bail!(
                "The book's folder, {}, is not there. Plug in its drive and try again.",
                shown(out)
            );
        }
        let settings =
            Settings { out, square: None, prune: false, dry_run: false, ..self.settings.clone() };
        let mut book = Book::open(
            &settings,
            self.worker,
            progress,
            open.as_ref().map(|it| it.record.clone()),
        )?;
        // Squares beside their photos have no options but this run's.
        if let Some(open) = open.filter(|open| open.record.folder.is_none()) {
            book.record = open.record.clone();
        }
        book.use_options(&book.record.options.clone());
        work(book)
    }

    /// Searches the book's sources and those that are `added`, and makes what is missing.
    fn update(
        &self,
        folder: Option<&Path>,
        added: &[PathBuf],
        progress: &Progress,
        prepare: impl FnOnce(&mut Book) -> Result<()>,
    ) -> Result<()> {
        self.with_book(folder, progress, |mut book| {
            prepare(&mut book)?;
            book.use_options(&book.record.options.clone());
            book.look(&[book.sources(), added.to_vec()].concat())?;
            let passed_over = book.survey.passed_over.clone();
            let has_photos = |added: &PathBuf| {
                let added = batch::resolved(added);
                book.record.photos.iter().any(|photo| photo.path.starts_with(&added))
            };
            if !added.is_empty() && !added.iter().any(has_photos) {
                let advice = contents::advice_on_files(&passed_over).join(" ");
                let names = Vec::from_iter(added.iter().map(|it| shown(it))).join(" or ");
                bail!(
                    "There are no photos in {names}. Choose a folder that has some in it. {advice}"
                );
            }
            let has_guesses = book.record.squares.iter().any(|square| square.stamp.framing.guessed);
            let redo = if has_guesses && self.worker.detector().is_some() {
                Redo::Guessed
            } else {
                Redo::Nothing
            };
            let mut problems = Problems { passed_over, ..Problems::default() };
            let inputs = book.survey.inputs.clone();
            let plan = book.update(&inputs, redo, |outcome| self.note(&outcome, &mut problems));
            book.record.folder.iter().for_each(|folder| folders::remember(folder));
            if folder.is_some() {
                lock(&self.state).undo.clear();
            }
            self.keep(book, plan, problems)
        })
    }

    fn note(&self, outcome: &Outcome, problems: &mut Problems) {
        problems.note(outcome);
        if let (Status::Written, Some((square, _))) = (&outcome.status, &outcome.square) {
            lock(&self.state).arrived.push(square.clone());
        }
    }

    /// Shows the book as it is now, and returns the run's first error.
    fn keep(&self, mut book: Book, plan: Plan, problems: Problems) -> Result<()> {
        let error = book.changes.errors.drain(..).next();
        let snapshot = Snapshot::new(book, plan, problems);
        let mut state = lock(&self.state);
        if state.book.as_ref().is_none_or(|old| old.record != snapshot.record) {
            state.pdf = None;
            state.revision += 1;
        }
        state.book = Some(Arc::new(snapshot));
        error.map_or(Ok(()), Err)
    }

    pub fn change(&self, request: Request) -> Result<Option<Contents>> {
        ensure!(!lock(&self.state).is_working, BUSY);
        let _turn = lock(&self.turn);
        let progress = Arc::new(Progress::new(false));
        lock(&self.state).progress.get_or_insert_with(|| Arc::clone(&progress));
        let result = self.with_book(None, &progress, |book| self.apply(&request, book));
        lock(&self.state).progress.take_if(|it| Arc::ptr_eq(it, &progress));
        result.map(|()| self.contents())
    }

    fn apply(&self, request: &Request, mut book: Book) -> Result<()> {
        book.look(&[])?;
        let (plan, before) = (book.plan(), Decisions::of(&book.record));
        let mut problems = Problems { is_disk_full: false, ..self.book()?.problems.clone() };
        let changed = change::find_photos(request, &book.record, &plan).and_then(|photos| {
            if let (Change::Undo, Some(earlier)) = (&request.change, lock(&self.state).undo.last())
            {
                earlier.restore(&mut book.record);
            }
            change::apply(&request.change, &photos, &mut book, &plan, self.worker)?;
            book.use_options(&book.record.options.clone());
            book.choose(|_| ())?;
            Ok(photos)
        });
        let photos = match changed {
            Ok(photos) => HashSet::<usize>::from_iter(photos),
            Err(error) => {
                // The change is undone, but the page still gets the book's latest state.
                book.record.choices.clear();
                before.restore(&mut book.record);
                let plan = book.plan();
                self.keep(book, plan, problems)?;
                return Err(error);
            }
        };
        let mut state = lock(&self.state);
        match request.change {
            Change::Undo => _ = state.undo.pop(),
            _ => state.undo.extend(before.differing_from(&Decisions::of(&book.record))),
        }
        state.reviewed.extend(request.photos.iter().map(|&(id, _)| id));
        drop(state);

        // Squares that were missing already wait for Update, unless they are the ones changed.
        let after = book.plan();
        let is_due = |&at: &usize| {
            after.photos[at].make.is_some()
                && (plan.photos[at].make.is_none() || photos.contains(&at))
        };
        let input = |at: usize| Input { shown: book.record.photos[at].path.clone(), photo: Ok(at) };
        let inputs = Vec::from_iter((0..after.photos.len()).filter(is_due).map(input));
        let mut failure = None;
        let plan = book.update(&inputs, Redo::Nothing, |outcome| {
            problems.note(&outcome);
            failure = failure.take().or(outcome.error().map(str::to_owned));
        });
        let is_disk_full = problems.is_disk_full;
        self.keep(book, plan, problems)?;
        match failure {
            Some(_) if is_disk_full => bail!(DISK_FULL),
            Some(cause) => bail!("the choice is saved, but its square is not: {cause}"),
            None => Ok(()),
        }
    }

    /// To the file that `--pdf` names, or else into the book's folder.
    fn write_pdf(&self, progress: &Progress) -> Result<(PathBuf, pdf::Written)> {
        self.with_book(None, progress, |mut book| {
            book.look(&[])?;
            let (record, plan) = (&book.record, book.plan());
            let title = book.options.printing.or(&record.design.printing).title.unwrap_or_default();
            let beside = record.photos.first().map(|photo| atomic::folder_of(&photo.path));
            let folder = record.folder.as_deref().or(beside).context("the book has no photos")?;
            let is_usable = |path: &Path| pdf::check_target(path).is_ok();
            let named = || folders::numbered(folder, &folders::name_for(&title), ".pdf", is_usable);
            let path = self.settings.pdf.clone().unwrap_or_else(named);
            let written = print::write(&path, record, &book.options, &plan, progress)?;
            self.keep(book, plan, self.book()?.problems.clone())?;
            let news = PdfNews {
                path: shown(&path),
                pages: written.pages,
                warnings: written.warnings.clone(),
            };
            lock(&self.state).pdf = Some((path.clone(), news));
            Ok((path, written))
        })
    }

    /// Tells the terminal what was done, and writes the PDF that `--pdf` asked for.
    pub fn finish(&self) -> Result<()> {
        let Ok(book) = self.book() else { return Ok(()) };
        let reviewed = lock(&self.state).reviewed.len();
        let is_doubtful = |&at: &usize| {
            book.square(at).is_some_and(|it| !it.is_retouched && it.stamp.framing.rank() > 0)
        };
        let doubtful = book.plan.order.iter().filter(|at| is_doubtful(at)).count();
        say!("Reviewed {}, with {doubtful} still doubtful.", counted(reviewed, "photo"));
        if let Some(file) =
            book.choices_file.as_ref().filter(|_| reviewed > 0 && book.record.folder.is_some())
        {
            say!("To use these choices with another --out, add --choices {}", shown(file));
        }
        if self.settings.pdf.is_some() && !interrupt::happened() {
            let (path, written) = self.write_pdf(&Progress::new(true))?;
            print::announce(&path, &written);
        }
        Ok(())
    }
}

fn on_paper(recipe: Recipe, inches: f64) -> Result<Recipe> {
    let (least, most) = PAGE_INCHES.into_inner();
    ensure!(PAGE_INCHES.contains(&inches), "a page is from {least} to {most} inches wide");
    let size = OutputSize::Pixels((inches * f64::from(DEFAULT_DPI)).round() as u32);
    Ok(Recipe { size, dpi: Some(DEFAULT_DPI), paper_inches: Some(inches), ..recipe })
}
