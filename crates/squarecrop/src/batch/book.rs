//! A book while one run has it: its record is brought up to date, and then its folder.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::civil::Time;

use super::copies;
use super::find::{self, FileState, Root};
use super::store::Store;
use super::survey::{Input, Survey, Surveyor};
use super::threads::{self, Progress};
use super::work::{Checked, Made, Worker};
use crate::outcome::{Outcome, Status};
use crate::plan::decide::Chooser;
use crate::plan::{self, Placement, Plan, Redo, Stray, Verdict, identity, names};
use crate::record::{PhotoFile, Record, SquareFile};
use crate::settings::{Crop, Options, Settings};
use crate::text::harmless;
use crate::{atomic, legacy, retouch};

pub struct Book<'a> {
    pub record: Record,
    pub survey: Survey,
    /// The options for this run. The book does not remember them when `--square` is given.
    pub options: Options,
    pub changes: Changes,
    /// Whether the record knows too little of the book to be saved.
    is_partial: bool,
    store: Store,
    settings: &'a Settings,
    worker: &'a Worker,
    progress: &'a Progress,
}

/// What a run did to squares, besides making them.
#[derive(Default)]
pub struct Changes {
    pub renamed: usize,
    /// The squares that were removed: those of duplicates and of left-out photos, and those
    /// replaced by another format.
    pub removed: Vec<PathBuf>,
    pub pruned: Vec<PathBuf>,
    pub errors: Vec<anyhow::Error>,
}

/// A photo whose square was due, and the square that was made. There is none if the one to be
/// replaced turned out to be retouched.
type Attempt = (usize, Option<Made>);

impl<'a> Book<'a> {
    /// Locks the book and reads its record. `fallback` serves if it has none on disk.
    pub fn open(
        settings: &'a Settings,
        worker: &'a Worker,
        progress: &'a Progress,
        fallback: Option<Record>,
    ) -> Result<Book<'a>> {
        let (store, record) = Store::open(settings, progress)?;
        let options = settings.options.clone();
        let record = record.or(fallback).unwrap_or_else(|| {
            let mut record = Record::new(store.folder().map(Path::to_owned));
            record.options = options.clone();
            record
        });
        let (survey, changes) = Default::default();
        Ok(Book {
            record,
            survey,
            options,
            changes,
            is_partial: false,
            store,
            settings,
            worker,
            progress,
        })
    }

    /// Sets this run's options, with what the book's design adds to them.
    pub fn use_options(&mut self, options: &Options) {
        self.options = options.clone();
        if self.record.design.keeps_safe_margin {
            self.options.recipe = options.recipe.with_safe_margin();
        }
    }

    /// The book's own sources that are there, to search them all.
    pub fn sources(&self) -> Vec<PathBuf> {
        self.record.sources.iter().filter(|source| source.exists()).cloned().collect()
    }

    /// Searches `paths`, and brings the record up to date with what is on disk.
    pub fn look(&mut self, paths: &[PathBuf]) -> Result<()> {
        let Book { record, options, store, worker, progress, .. } = self;
        let jobs = self.settings.jobs;
        if record.folder.is_none() && !paths.is_empty() {
            // Only a book in a folder of its own gathers sources from run to run.
            record.sources.clear();
        }
        let roots = Vec::from_iter(paths.iter().map(|path| Root::new(path, &record.sources)));
        let (mut survey, mut findings) =
            Surveyor { options, worker, jobs, progress }.survey(record, &roots)?;
        store.read_choices(options, &survey.choices_files, &roots)?;
        let recorded = record.choices.clone();
        store.apply_choices(record, options, &findings.photos)?;
        let is_new = |picture: &u64| recorded.get(picture) != record.choices.get(picture);
        findings.newly_chosen = record.choices.keys().copied().filter(is_new).collect();
        let new_ids =
            identity::absorb(record, findings, options, |old, new| worker.is_edit(old, new));
        identity::follow_left_out(record, &new_ids, options, Path::exists);
        if options.unique {
            let cache = store.cache_file("signatures");
            copies::number_shots(record, cache.as_deref(), worker, jobs, progress)?;
        }
        let mut chooser = Chooser::new(record, options);
        chooser.keep_old_shots_out(&store.migrated);
        chooser.settle();
        survey
            .other_files
            .extend(self.settings.sheet.iter().map(|it| names::key(&find::real_place(it))));
        let is_used =
            |source: &&PathBuf| record.photos.iter().any(|it| it.path.starts_with(source));
        let missing =
            record.sources.iter().filter(|source| record.folder.is_some() && !source.exists());
        survey.passed_over.missing = missing.filter(is_used).cloned().collect();
        self.survey = survey;
        self.set_aside_unknown_squares();
        self.sketch_undated_photos()
    }

    /// A few photos that are named do not show what a book with no record holds. Its other squares
    /// are then left alone, and it gets its record only when its photos are named.
    fn set_aside_unknown_squares(&mut self) {
        let Record { folder, sources, squares, .. } = &mut self.record;
        let unknown = squares.iter().filter(|square| square.photo.is_none()).count();
        let tolerated =
            if self.settings.square.is_some() { 0 } else { (squares.len() - unknown) / 2 };
        self.is_partial = folder.is_some()
            && !self.store.has_record()
            && unknown > tolerated
            && !sources.iter().any(|source| source.is_dir());
        if self.is_partial {
            let unknown = squares.extract_if(.., |square| square.photo.is_none());
            self.survey.other_files.extend(unknown.map(|square| names::key(&square.path)));
        }
    }

    /// Making a square sketches its photo. This is for those whose square or choice is older.
    fn sketch_undated_photos(&mut self) -> Result<()> {
        let (record, squares) = (&self.record, self.record.squares_by_photo());
        let is_due = |&at: &usize| {
            let photo = &record.photos[at];
            photo.sketch.is_none()
                && photo.facts.date.is_none_or(|date| date.local.time() == Time::midnight())
                && (!squares[at].is_empty() || record.choice(photo).is_some())
                && FileState::at(&photo.path).is_ok_and(|state| !state.is_in_cloud)
        };
        let is_kept = record.folder.is_some() && !self.settings.dry_run;
        let due = Vec::from_iter((0..record.photos.len()).filter(|at| is_kept && is_due(at)));
        let sketch = |&at: &usize| self.worker.sketch(&record.photos[at].path).ok();
        let sketches = threads::map("Reading", &due, self.settings.jobs, self.progress, sketch)?;
        due.into_iter().zip(sketches).for_each(|(at, it)| self.record.photos[at].sketch = it);
        Ok(())
    }

    /// Changes the choices, and writes them down before any square is touched.
    pub fn choose<T>(&mut self, change: impl FnOnce(&mut Chooser) -> T) -> Result<T> {
        let result = change(&mut Chooser::new(&mut self.record, &self.options));
        Chooser::new(&mut self.record, &self.options).settle();
        if !self.settings.dry_run {
            self.store.save_choices(&self.record, &self.options)?;
        }
        Ok(result)
    }

    pub fn choices_file(&self, photo: &PhotoFile) -> PathBuf {
        self.store.choices_file(&self.options, &photo.path)
    }

    pub fn plan(&self) -> Plan {
        self.plan_with(Redo::Nothing)
    }

    fn plan_with(&self, redo: Redo) -> Plan {
        plan::plan(&self.record, &self.options, &self.survey.other_files, redo)
    }

    /// Makes the squares that `inputs` lack, and hands over each one's outcome in their order.
    /// Squares are renamed and removed throughout the book. Returns the plan for what is left.
    pub fn update(
        &mut self,
        inputs: &[Input],
        redo: Redo,
        mut finished: impl FnMut(Outcome),
    ) -> Plan {
        let Settings { prune, dry_run, .. } = *self.settings;
        let mut plan = self.plan_with(redo);
        if !dry_run {
            self.survey.part_files.iter().for_each(|part| atomic::remove_if_abandoned(part));
            // Failing to save the choices is only a warning: this run decided nothing new, so the
            // next run can work them out again.
            if let Err(error) = self.store.save_choices(&self.record, &self.options) {
                say!("warning: {}", harmless(&format!("{error:#}")));
            }
        }
        let has_steps = |it: &plan::Planned| it.make.is_some() || it.rename.is_some();
        self.record.is_unfinished = plan.photos.iter().any(has_steps);
        if self.record.is_unfinished && !dry_run && !self.is_partial && self.record.folder.is_some()
        {
            // A failure is reported when the record is saved again.
            let _ = self.store.save_record(&self.record);
        }

        // Removing comes first where it can, since it frees names and space.
        if self.remove_unwanted(&plan, |verdict| verdict == Verdict::LeftOut) {
            plan = self.plan_with(redo);
        }
        if prune && self.prune(&plan, |_, stray| stray != Stray::OtherSize) {
            plan = self.plan_with(redo);
        }
        // Squares that swap names go by way of a spare name, so it may take more than one round.
        for _ in 0..4 {
            if !self.rename(&plan, inputs) {
                break;
            }
            plan = self.plan_with(redo);
        }
        if self.make(&plan, inputs, &mut finished) || redo != Redo::Nothing {
            plan = self.plan();
        }
        if self.remove_unwanted(&plan, |_| true) {
            plan = self.plan();
        }
        if prune && !self.progress.is_stopped() && self.prune(&plan, |_, _| true) {
            plan = self.plan();
        }
        self.record.is_unfinished = false;
        if !dry_run
            && !self.is_partial
            && let Err(error) = self.store.save_record(&self.record)
        {
            self.changes.errors.push(error);
        }
        plan
    }

    /// Whether any of the `inputs` has a square that the face model should place.
    fn wants_model(&self, plan: &Plan, inputs: &[Input]) -> bool {
        // A finished square that was placed without the model also counts, so that the model is
        // already cached for `--force`.
        let wants = |planned: &plan::Planned| match (&planned.make, planned.square) {
            (Some(make), _) => matches!(make.placement, Placement::Automatic(_)),
            (None, Some(at)) => {
                planned.verdict == Verdict::Wanted && self.record.squares[at].stamp.framing.guessed
            }
            (None, None) => false,
        };
        let mut photos = inputs.iter().filter_map(|input| input.photo.as_ref().ok());
        self.options.recipe.crop == Crop::Faces && photos.any(|&at| wants(&plan.photos[at]))
    }

    fn rename(&mut self, plan: &Plan, inputs: &[Input]) -> bool {
        // Options that hold for one photo only must not rename the rest.
        let is_for_all = self.settings.square.is_none();
        let named: HashSet<usize> = inputs.iter().filter_map(|it| it.photo.clone().ok()).collect();
        let before = self.changes.renamed;
        for (at, planned) in plan.photos.iter().enumerate() {
            let (Some(square), Some(to)) = (planned.square, &planned.rename) else { continue };
            let from = self.record.squares[square].path.clone();
            // A square that cannot be renamed is still the right square, and the next run tries again.
            if (is_for_all || named.contains(&at))
                && self.worker.rename(&mut self.record.squares[square], to).is_ok()
            {
                self.changes.renamed += 1;
                self.remove_empty_folders(&from);
            }
        }
        self.changes.renamed > before
    }

    fn make(&mut self, plan: &Plan, inputs: &[Input], finished: &mut impl FnMut(Outcome)) -> bool {
        // Finished squares take no time, and counting them would spoil the estimate.
        let is_slow = |input: &Input| {
            input
                .photo
                .as_ref()
                .is_ok_and(|&at| plan.photos[at].make.is_some() || self.worker.draws_thumbnails())
        };
        if self.wants_model(plan, inputs) {
            self.progress.begin("Getting the face model", Some(0));
            self.worker.detector();
        }
        let bar = self
            .progress
            .begin("Making squares", Some(inputs.iter().filter(|it| is_slow(it)).count()));
        let mut shown = Vec::from_iter(self.record.photos.iter().map(|photo| &*photo.path));
        for input in inputs {
            input.photo.iter().for_each(|&at| shown[at] = &input.shown);
        }
        let perform = |input: &Input| {
            let attempt = input.photo.clone().map(|at| self.perform(plan, at, &shown));
            let result = match attempt {
                Err(status) => (Outcome::new(&input.shown, status), None),
                Ok(Ok(done)) => done,
                Ok(Err(error)) if error.downcast_ref().is_some_and(atomic::is_disk_full) => {
                    self.progress.stop();
                    (Outcome::new(&input.shown, Status::DiskFull(format!("{error:#}"))), None)
                }
                Ok(Err(error)) => {
                    (Outcome::new(&input.shown, Status::Failed(format!("{error:#}"))), None)
                }
            };
            if is_slow(input) {
                bar.inc(1);
            }
            result
        };
        let mut updates = Vec::new();
        let jobs = if bar.length() == Some(0) { 1 } else { self.settings.jobs };
        threads::for_each(inputs, jobs, self.progress, perform, |(outcome, update)| {
            updates.extend(update);
            finished(outcome);
        });
        bar.finish_and_clear();

        let has_changed = !updates.is_empty();
        for (photo, update) in updates {
            let replaced = plan.photos[photo].make.as_ref().and_then(|make| make.replaces);
            match (update, replaced.map(|at| &mut self.record.squares[at])) {
                (None, old) => old.into_iter().for_each(|old| old.is_retouched = true),
                (Some(Made { square, sketch, .. }), old) => {
                    self.record.photos[photo].sketch = sketch;
                    match old {
                        Some(old) => *old = SquareFile { has_own_name: old.has_own_name, ..square },
                        None => self.record.squares.push(square),
                    }
                }
            }
        }
        has_changed
    }

    fn perform(
        &self,
        plan: &Plan,
        at: usize,
        shown: &[&Path],
    ) -> Result<(Outcome, Option<Attempt>)> {
        let (photo, planned, recipe) =
            (&self.record.photos[at], &plan.photos[at], &self.options.recipe);
        let with_square = |status, square: &SquareFile| Outcome {
            square: Some((self.shown_square(&square.path, shown[at]), square.stamp.framing)),
            ..Outcome::new(shown[at], status)
        };
        let kept = |square: &SquareFile| {
            let how =
                if square.stamp.picture.is_some() { retouch::EDITED } else { legacy::UNPROVEN };
            with_square(Status::Edited(how), square)
        };
        let square = planned.square.map(|at| &self.record.squares[at]);
        let mut update = None;
        let mut outcome = match (&planned.make, square, planned.verdict) {
            (Some(make), ..) => {
                let old = make.replaces.map(|at| &self.record.squares[at]);
                let checked =
                    old.map(|old| self.worker.check(old, self.photo_of(old))).transpose()?;
                let replaced = match (checked, old) {
                    (Some(Checked::Untouched(hash)), _) => Some(hash),
                    (Some(Checked::Retouched), Some(old)) => {
                        return Ok((kept(old), Some((at, None))));
                    }
                    _ => None,
                };
                let earlier = square.map(|square| &*square.path);
                let mut made = self.worker.make(photo, make, recipe, earlier, replaced)?;
                let status =
                    if self.settings.dry_run { Status::WouldWrite } else { Status::Written };
                let outcome = Outcome {
                    thumbnail: made.thumbnail.take(),
                    ..with_square(status, &made.square)
                };
                update = Some((at, Some(made)));
                outcome
            }
            (_, Some(square), Verdict::Wanted | Verdict::LeftOut | Verdict::CopyOf(_))
                if square.is_retouched =>
            {
                kept(square)
            }
            (_, Some(square), Verdict::Wanted) => with_square(Status::AlreadyDone, square),
            (.., Verdict::CopyOf(best)) => {
                Outcome::new(shown[at], Status::Duplicate(shown[best].into()))
            }
            (.., Verdict::Deleted) => Outcome::new(shown[at], Status::Deleted),
            (.., Verdict::NotSelected) => Outcome::new(shown[at], Status::NotSelected),
            (.., Verdict::TooSmall) => Outcome::new(shown[at], Status::TooSmall),
            (.., Verdict::LeftOut | Verdict::Wanted) => Outcome::new(shown[at], Status::LeftOut),
        };
        if update.is_none() && (outcome.square.is_some() || outcome.status == Status::TooSmall) {
            outcome.thumbnail = self.worker.thumbnail(photo, recipe, outcome.framing())?;
        }
        Ok((outcome, update))
    }

    /// The photo that a square was made from. It is needed only to check a square from release
    /// 0.1.0.
    fn photo_of(&self, square: &SquareFile) -> Option<&PhotoFile> {
        let id = square.photo.filter(|_| square.stamp.picture.is_none())?;
        Some(&self.record.photos[self.record.index_of(id)?])
    }

    /// A square's path as the user would spell it, given its `photo`'s.
    fn shown_square(&self, square: &Path, photo: &Path) -> PathBuf {
        match (&self.settings.out, &self.record.folder) {
            (Some(out), Some(folder)) => out.join(square.strip_prefix(folder).unwrap_or(square)),
            _ => photo.with_file_name(square.file_name().unwrap_or_default()),
        }
    }

    pub fn shown_stray(&self, square: &SquareFile) -> PathBuf {
        self.shown_square(&square.path, &square.path)
    }

    fn remove_unwanted(&mut self, plan: &Plan, is_due: impl Fn(Verdict) -> bool) -> bool {
        let is_finished = |at: usize| plan.photos[at].make.is_none();
        let due = plan.photos.iter().enumerate().filter(|&(at, planned)| {
            is_due(planned.verdict)
                && match planned.verdict {
                    Verdict::CopyOf(best) => is_finished(best),
                    _ => is_finished(at),
                }
        });
        let squares: BTreeSet<usize> =
            due.flat_map(|(_, planned)| &planned.remove).copied().collect();
        let removed = self.remove(&squares);
        self.changes.removed.extend(removed);
        !squares.is_empty()
    }

    /// A square of another size stays until its photo has a finished one.
    pub fn prune(&mut self, plan: &Plan, is_due: impl Fn(&SquareFile, Stray) -> bool) -> bool {
        let waiting =
            self.record.photos.iter().zip(&plan.photos).filter(|(_, it)| it.make.is_some());
        let waiting: HashSet<_> = waiting.map(|(photo, _)| Some(photo.id)).collect();
        let due = plan.strays.iter().filter(|&&(at, stray)| {
            let square = &self.record.squares[at];
            is_due(square, stray)
                && !square.is_retouched
                && !(stray == Stray::OtherSize && waiting.contains(&square.photo))
        });
        let squares: BTreeSet<usize> = due.map(|&(at, _)| at).collect();
        let pruned = self.remove(&squares);
        self.changes.pruned.extend(pruned);
        !squares.is_empty()
    }

    /// Returns the paths of those that went. The indices of the record's squares change.
    fn remove(&mut self, squares: &BTreeSet<usize>) -> Vec<PathBuf> {
        let (mut gone, mut paths) = (HashSet::new(), Vec::new());
        for &at in squares {
            let square = &self.record.squares[at];
            match self.worker.remove(square, self.photo_of(square)) {
                Ok(true) => {
                    self.remove_empty_folders(&square.path);
                    paths.push(self.shown_stray(square));
                    gone.insert(square.path.clone());
                }
                Ok(false) => self.record.squares[at].is_retouched = true,
                Err(error) => self.changes.errors.push(error),
            }
        }
        self.record.squares.retain(|square| !gone.contains(&square.path));
        paths
    }

    /// Removes the book's sub-folders that the square at this path was the last thing in.
    fn remove_empty_folders(&self, square: &Path) {
        let Some(book) = self.record.folder.as_ref().filter(|_| !self.settings.dry_run) else {
            return;
        };
        let folders =
            square.ancestors().skip(1).take_while(|it| it.starts_with(book) && it != book);
        let _ = folders.into_iter().try_for_each(fs::remove_dir);
    }
}
