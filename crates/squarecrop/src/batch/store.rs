//! Where a book's record and choices are kept, and the lock that gives one run at a time a book.
//!
//! The choices are written to their own file as well as to the record, so that people can read
//! them and other books can share them. What that file says comes first.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::find::{self, Root};
use super::threads::Progress;
use crate::choices::{self, Choice, Choices, ChoicesFile};
use crate::record::{self, PhotoFile, Record};
use crate::settings::{Options, Settings};
use crate::text::shown;
use crate::{atomic, cache, folder_lock, legacy, stamp};

pub struct Store {
    /// The book's folder, resolved.
    folder: Option<PathBuf>,
    /// Names this book's files in the cache. A lone photo has none.
    key: Option<u64>,
    _lock: Option<File>,
    /// The record as it is on disk.
    saved: Option<Record>,
    files: BTreeMap<PathBuf, ChoicesFile>,
    /// The pictures whose choices are already in their own choices file, in the current format.
    filed: BTreeSet<u64>,
    /// The pictures whose choices came from a version 1 file.
    pub migrated: BTreeSet<u64>,
    /// The record's choices when they were last read or written.
    synced: Choices,
}

/// The record of the book in `folder`, if there is one.
pub fn read_record(folder: &Path) -> Result<Option<Record>> {
    let mut record = Record::read(&folder.join(record::FILE_NAME))?;
    record.iter_mut().for_each(|it| it.relocate(&find::resolved(folder), Path::exists));
    Ok(record)
}

impl Store {
    /// Waits for any other run that is writing to the book.
    ///
    /// Squares that lie beside their photos have a record only in the cache, to save time.
    pub fn open(settings: &Settings, progress: &Progress) -> Result<(Store, Option<Record>)> {
        let (mut lock, mut saved) = (None, None);
        let mut places = BTreeSet::new();
        if let Some(out) = &settings.out {
            if !settings.dry_run {
                fs::create_dir_all(out).with_context(|| format!("cannot make {}", shown(out)))?;
                lock = take_lock(out, progress)?;
            }
            saved = read_record(out)?;
            places.insert(find::resolved(out));
        } else {
            let folders = settings
                .paths
                .iter()
                .map(|it| if it.is_dir() { it } else { atomic::folder_of(it) });
            places.extend(BTreeSet::from_iter(folders).into_iter().map(find::resolved));
        }
        let folder = settings.out.as_ref().and(places.first().cloned());
        let kind =
            [folder.is_some(), folder.is_none() && settings.paths.iter().all(|it| it.is_dir())]
                .map(u8::from);
        let is_lone_photo =
            folder.is_none() && matches!(&settings.paths[..], [only] if !only.is_dir());
        let parts = places.iter().map(|place| place.as_os_str().as_encoded_bytes());
        let key =
            (!is_lone_photo).then(|| stamp::digest(&Vec::from_iter(parts.chain([&kind[..]]))));
        let (files, filed, migrated, synced) = Default::default();
        let mut store = Store { folder, key, _lock: lock, saved, files, filed, migrated, synced };
        if store.folder.is_none() {
            store.saved = store.cache_file("json").and_then(|it| Record::read(&it).ok()?);
        }
        let record = store.saved.clone();
        Ok((store, record))
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn has_record(&self) -> bool {
        self.saved.is_some()
    }

    pub fn cache_file(&self, ending: &str) -> Option<PathBuf> {
        cache::file(self.key?, ending)
    }

    /// The file that this photo's choice is written to.
    pub fn choices_file(&self, options: &Options, photo: &Path) -> PathBuf {
        let in_book = || Some(self.folder.as_ref()?.join(choices::FILE_NAME));
        options
            .choices
            .clone()
            .or_else(in_book)
            .unwrap_or_else(|| photo.with_file_name(choices::FILE_NAME))
    }

    /// Reads the choices files, also those `beside` the photos unless `--choices` names one.
    pub fn read_choices(
        &mut self,
        options: &Options,
        beside: &BTreeSet<PathBuf>,
        roots: &[Root],
    ) -> Result<()> {
        let named = roots.iter().filter(|root| !root.is_folder);
        let named = named.map(|root| root.path.with_file_name(choices::FILE_NAME));
        let mut paths: BTreeSet<PathBuf> = named.chain(beside.iter().cloned()).collect();
        paths.retain(|_| options.choices.is_none());
        if options.choices.is_some() || self.folder.is_some() {
            paths.insert(self.choices_file(options, Path::new("")));
        }
        for path in paths {
            self.files.insert(path.clone(), ChoicesFile::read(&path)?);
        }
        Ok(())
    }

    /// Puts the files' choices into the record. A photo's own file overrules the record, and the
    /// other files only fill gaps, as for a photo that was moved.
    pub fn apply_choices(
        &mut self,
        record: &mut Record,
        options: &Options,
        photos: &[PhotoFile],
    ) -> Result<()> {
        if self.folder.is_none() {
            record.choices.clear();
        }
        let mut own_files: BTreeMap<PathBuf, BTreeSet<u64>> = BTreeMap::new();
        for photo in photos.iter().chain(&record.photos) {
            own_files
                .entry(self.choices_file(options, &photo.path))
                .or_default()
                .insert(photo.picture);
        }
        for path in own_files
            .keys()
            .filter(|path| !self.files.contains_key(*path))
            .cloned()
            .collect::<Vec<_>>()
        {
            self.files.insert(path.clone(), ChoicesFile::read(&path)?);
        }
        let mut own = Choices::new();
        for (path, file) in &self.files {
            let old = legacy::match_choices(&file.unmatched, photos);
            self.migrated.extend(old.iter().map(|(_, picture, _)| picture));
            let old = old.iter().map(|(_, picture, choice)| (picture, choice));
            for (&picture, choice) in file.photos.iter().chain(old) {
                if !own_files.get(path).is_some_and(|pictures| pictures.contains(&picture)) {
                    record.choices.entry(picture).or_insert_with(|| choice.clone());
                } else if own
                    .get(&picture)
                    .is_none_or(|first: &Choice| choice.left_out && !first.left_out)
                {
                    own.insert(picture, choice.clone());
                    self.filed.extend(file.photos.contains_key(&picture).then_some(picture));
                }
            }
        }
        self.synced = record.choices.clone();
        self.synced.extend(own.clone());
        for (picture, mut choice) in own {
            // The record's paths have followed a book that was moved, and the file's have not.
            if let Some(recorded) = record.choices.get(&picture)
                && recorded.only.len() == choice.only.len()
                && !choice.only.iter().any(|path| path.exists())
            {
                choice.only = recorded.only.clone();
            }
            record.choices.insert(picture, choice);
        }
        Ok(())
    }

    /// Writes each choice that has changed, or that its photo's file lacks.
    pub fn save_choices(&mut self, record: &Record, options: &Options) -> Result<()> {
        let mut changes: BTreeMap<PathBuf, Choices> = BTreeMap::new();
        for photo in &record.photos {
            let Some(choice) = record.choice(photo) else { continue };
            if !self.filed.contains(&photo.picture)
                || self.synced.get(&photo.picture) != Some(choice)
            {
                let path = self.choices_file(options, &photo.path);
                changes.entry(path).or_default().insert(photo.picture, choice.clone());
            }
        }
        for (path, changed) in changes {
            ChoicesFile::update(&path, self.folder.as_deref(), |file| {
                for (fingerprint, picture, _) in
                    legacy::match_choices(&file.unmatched, &record.photos)
                {
                    if changed.contains_key(&picture) {
                        file.unmatched.remove(&fingerprint);
                    }
                }
                file.photos.extend(changed.clone());
            })?;
            self.filed.extend(changed.into_keys());
        }
        self.synced = record.choices.clone();
        Ok(())
    }

    pub fn save_record(&mut self, record: &Record) -> Result<()> {
        let is_worth_keeping = self.saved.is_some() || !record.photos.is_empty();
        if !is_worth_keeping || self.saved.as_ref() == Some(record) {
            return Ok(());
        }
        let bytes = serde_json::to_vec(record)?;
        if let Some(path) = self.folder.as_ref().map(|folder| folder.join(record::FILE_NAME)) {
            atomic::write(&path, &bytes, |_| true)
                .with_context(|| format!("cannot write {}", shown(&path)))?;
        } else if let Some(path) = self.cache_file("json") {
            cache::write(&path, &bytes);
        }
        self.saved = Some(record.clone());
        Ok(())
    }
}

fn take_lock(folder: &Path, progress: &Progress) -> Result<Option<File>> {
    let mut has_waited = false;
    folder_lock::take(folder, || {
        if !std::mem::replace(&mut has_waited, true) {
            say!("Waiting for another squarecrop that is working on {}.", shown(folder));
            progress.begin("Waiting for another squarecrop", Some(0));
        }
        ensure!(!progress.is_stopped(), "stopped while another squarecrop was working on the book");
        Ok(())
    })
}
