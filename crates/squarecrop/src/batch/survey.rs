//! Looking at the disk: which photos and squares there are now. A file whose length and times are
//! as the record has them is not opened.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use walkdir::{DirEntry, WalkDir};

use super::find::{self, Exclusions, FileState, Found, Listing, PassedOver, Root};
use super::threads::{self, Progress};
use super::work::Worker;
use crate::outcome::Status;
use crate::plan::identity::Findings;
use crate::plan::names;
use crate::record::{self, PhotoFile, Record, SquareFile};
use crate::settings::Options;
use crate::stamp::{Identity, Maker, Sample, Stamp};
use crate::{atomic, choices, decode, sidecar};

/// A file among those that were named or searched for.
#[derive(Clone)]
pub struct Input {
    pub shown: PathBuf,
    /// The photo's index in the record, or why it is not there.
    pub photo: Result<usize, Status>,
}

#[derive(Default)]
pub struct Survey {
    pub inputs: Vec<Input>,
    /// The `names::key` of each file that is not a square, in the folders where squares go.
    pub other_files: HashSet<Vec<u8>>,
    pub choices_files: BTreeSet<PathBuf>,
    /// Temporary files, which a killed run may have left.
    pub part_files: Vec<PathBuf>,
    pub passed_over: PassedOver,
}

enum Examined {
    Photo(PhotoFile),
    Square(SquareFile),
    /// A file that squarecrop made, but not a square of this book.
    Own,
    InCloud,
    Other,
    Failed(String),
}

struct Candidate {
    found: Found,
    /// The digest of its sidecars, if it may be a photo.
    sidecars: Option<u64>,
    may_be_square: bool,
    is_input: bool,
}

pub struct Surveyor<'a> {
    pub options: &'a Options,
    pub worker: &'a Worker,
    pub jobs: usize,
    pub progress: &'a Progress,
}

impl Surveyor<'_> {
    /// Searches the `roots`, which join the record's sources, and checks the record's other files.
    pub fn survey(&self, record: &mut Record, roots: &[Root]) -> Result<(Survey, Findings)> {
        let mut excluded = Exclusions::new(&self.options.excluded);
        let mut roots = roots.to_vec();
        // Exclusions do not apply to a folder that was named alone: `*old*` should not exclude
        // `Holdings`.
        if !matches!(&roots[..], [only] if only.is_folder) {
            roots.retain(|root| !excluded.matches(&root.shown));
        }
        let searched: HashSet<&Path> = roots.iter().map(|root| &*root.path).collect();
        if !roots.is_empty() {
            let is_named = |source: &Path| searched.iter().any(|it| it.starts_with(source));
            record.sources.retain(|source| !excluded.matches(source) || is_named(source));
        }
        roots.iter().filter(|it| it.path.exists()).for_each(|it| record.add_source(&it.path));

        let bar = self.progress.begin("Looking for photos", None);
        let mut listing = find::search(&roots, &mut excluded, &bar);
        bar.finish_and_clear();
        let mut survey = Survey::default();
        let mut candidates = found_candidates(&mut listing, record);
        let unreachable = add_known_photos(&mut candidates, record, &searched, &listing);
        add_squares(&mut candidates, record, &roots, &mut survey);
        let examined = self.examine_all(&candidates, record)?;

        let mut passed_over =
            PassedOver { unused_patterns: excluded.unused(), ..listing.passed_over };
        let mut findings = Findings {
            photos: Vec::new(),
            squares: Vec::new(),
            unreachable,
            newly_chosen: HashSet::new(),
        };
        let known: HashMap<&Path, _> = record.photos.iter().map(|it| (&*it.path, it.id)).collect();
        for (Candidate { found, is_input, .. }, examined) in candidates.into_iter().zip(examined) {
            let Found { shown, path, is_named, .. } = found;
            let photo = match examined {
                Examined::Photo(photo) => {
                    findings.photos.push(photo);
                    Some(Ok(findings.photos.len() - 1))
                }
                Examined::Square(square) => {
                    survey.other_files.remove(&names::key(&square.path));
                    findings.squares.push(square);
                    is_named.then_some(Err(Status::OwnFile))
                }
                Examined::Own => is_named.then_some(Err(Status::OwnFile)),
                Examined::Other => None,
                Examined::InCloud | Examined::Failed(_) if !is_input => {
                    findings.unreachable.extend(known.get(&*path));
                    None
                }
                Examined::Failed(_) | Examined::InCloud
                    if !is_named && decode::is_named_as_other_picture(&path) =>
                {
                    passed_over.unreadable.push(shown.clone());
                    None
                }
                Examined::InCloud => {
                    passed_over
                        .placeholders
                        .extend(decode::is_named_as_photo(&path).then(|| shown.clone()));
                    None
                }
                Examined::Failed(cause) => {
                    findings.unreachable.extend(known.get(&*path));
                    let counts = is_named || decode::is_named_as_photo(&path) || path.is_dir();
                    counts.then_some(Err(Status::Failed(cause)))
                }
            };
            survey.inputs.extend(photo.filter(|_| is_input).map(|photo| Input { shown, photo }));
        }
        (survey.passed_over, survey.choices_files) = (passed_over, listing.choices_files);
        Ok((survey, findings))
    }

    fn examine_all(&self, candidates: &[Candidate], record: &Record) -> Result<Vec<Examined>> {
        let squares: HashMap<&Path, _> = record.squares.iter().map(|it| (&*it.path, it)).collect();
        let photos: HashMap<&Path, _> = record.photos.iter().map(|it| (&*it.path, it)).collect();
        // Renaming a folder does not change the files in it.
        let revisions: HashMap<u64, _> = record.photos.iter().map(|it| (it.revision, it)).collect();
        let remembered = |candidate: &Candidate| {
            let Found { path, state, is_named, .. } = &candidate.found;
            let state = match state {
                Ok(state) => state,
                Err(cause) => return Some(Examined::Failed(cause.clone())),
            };
            let is_current = |revision| state.is_in_cloud || revision == state.revision;
            if let Some(&square) = squares.get(&**path).filter(|it| is_current(it.revision)) {
                return Some(Examined::Square(square.clone()));
            }
            let is_moved =
                |it: &&&PhotoFile| it.path.file_name() == path.file_name() && !it.path.exists();
            let photo =
                photos.get(&**path).or_else(|| revisions.get(&state.revision).filter(is_moved));
            let has_same_sidecars =
                |it: &PhotoFile| state.is_in_cloud || candidate.sidecars == Some(it.sidecars);
            match photo.filter(|it| is_current(it.revision) && has_same_sidecars(it)) {
                Some(&photo) => {
                    Some(Examined::Photo(PhotoFile { path: path.clone(), ..photo.clone() }))
                }
                None => (state.is_in_cloud && !is_named).then_some(Examined::InCloud),
            }
        };
        let mut examined = Vec::from_iter(candidates.iter().map(remembered));
        let unknown = Vec::from_iter((0..candidates.len()).filter(|&at| examined[at].is_none()));
        let read = |&at: &usize| {
            let earlier = squares.get(&*candidates[at].found.path).copied();
            self.examine(&candidates[at], earlier, record).unwrap_or_else(|error| match earlier {
                // A square that cannot be read now must not be taken for an original later.
                Some(square) => Examined::Square(SquareFile { revision: 0, ..square.clone() }),
                None => Examined::Failed(format!("{error:#}")),
            })
        };
        let results = threads::map("Reading", &unknown, self.jobs, self.progress, read)?;
        unknown.into_iter().zip(results).for_each(|(at, result)| examined[at] = Some(result));
        Ok(examined.into_iter().flatten().collect())
    }

    /// `earlier` is the square that the record has at this path.
    fn examine(
        &self,
        candidate: &Candidate,
        earlier: Option<&SquareFile>,
        record: &Record,
    ) -> Result<Examined> {
        let Found { path, state, .. } = &candidate.found;
        let revision = state.as_ref().map_or(0, |state| state.revision);
        if path.ends_with(choices::FILE_NAME) || path.ends_with(record::FILE_NAME) {
            return Ok(Examined::Own);
        }
        let sample = Sample::read(path)?;
        let reader = match decode::identify(&sample.bytes) {
            Err(_) if find::is_archive(path) => {
                bail!("an archive: unzip it, and name the folder instead")
            }
            Err(_) if find::photo_in_icloud(path).is_some() => {
                bail!("only in iCloud: choose Download Now on it in Finder")
            }
            reader => reader?,
        };
        if reader.is_container && decode::is_named_as_other_picture(path) {
            bail!("{}", decode::UNKNOWN_FORMAT);
        }
        let is_square_shaped = || {
            let size = self.worker.read_as_stored(path, |file| Ok(file.size));
            size.is_ok_and(|size| size.width == size.height)
        };
        Ok(match (sample.maker(), earlier, candidate.sidecars) {
            (Maker::Square(stamp), ..) if candidate.may_be_square && !path.is_symlink() => {
                let is_retouched = self.worker.shows_other_picture(path, &stamp)?;
                Examined::Square(match earlier.filter(|it| is_same_stamp(&it.stamp, &stamp)) {
                    Some(earlier) => SquareFile { revision, is_retouched, ..earlier.clone() },
                    None => {
                        let is_ours = earlier.map_or(record.is_unfinished, |it| !it.has_own_name);
                        let has_own_name = !is_ours && record.folder.is_some();
                        SquareFile {
                            path: path.clone(),
                            revision,
                            stamp,
                            photo: None,
                            side: self.worker.read_as_stored(path, |it| Ok(it.size.width)).ok(),
                            is_retouched,
                            has_own_name,
                        }
                    }
                })
            }
            // An editor saved it without its metadata.
            (Maker::Other, Some(earlier), _) if is_square_shaped() => {
                Examined::Square(SquareFile { revision, is_retouched: true, ..earlier.clone() })
            }
            (Maker::Other, _, Some(sidecars)) => Examined::Photo(self.worker.describe(
                path,
                &sample,
                reader.output,
                revision,
                sidecars,
            )?),
            (Maker::Other, _, None) => Examined::Other,
            _ => Examined::Own,
        })
    }
}

/// Whether two stamps match. For an old stamp, the record identifies the photo by its picture hash
/// while the file still uses a fingerprint.
fn is_same_stamp(recorded: &Stamp, in_file: &Stamp) -> bool {
    recorded == in_file
        || matches!(in_file.origin.photo, Identity::Fingerprint(_))
            && (recorded.picture, recorded.origin.recipe)
                == (in_file.picture, in_file.origin.recipe)
}

fn found_candidates(listing: &mut Listing, record: &Record) -> Vec<Candidate> {
    let candidate = |found: Found| {
        let revision = |path: &PathBuf| match found.is_named {
            true => FileState::at(path).ok().map(|state| state.revision),
            false => listing.sidecars.get(path).copied(),
        };
        let sidecars = match found.is_named || !listing.sidecars.is_empty() {
            true => {
                BTreeSet::from_iter(sidecar::candidates(&found.shown).iter().filter_map(revision))
            }
            false => BTreeSet::new(),
        };
        let sidecars = Some(sidecars.into_iter().fold(0, u64::wrapping_add));
        Candidate { found, sidecars, may_be_square: record.folder.is_none(), is_input: true }
    };
    std::mem::take(&mut listing.found).into_iter().map(candidate).collect()
}

/// Adds the record's photos that lie outside the search, and returns those that cannot be reached.
fn add_known_photos(
    candidates: &mut Vec<Candidate>,
    record: &mut Record,
    searched: &HashSet<&Path>,
    listing: &Listing,
) -> HashSet<record::PhotoId> {
    let found: HashSet<&Path> = candidates.iter().map(|it| &*it.found.path).collect();
    let failed = candidates.iter().filter(|it| it.found.state.is_err() && !it.found.is_named);
    let failed: HashSet<&Path> = failed.map(|it| &*it.found.path).collect();
    let in_icloud: HashSet<_> =
        listing.passed_over.placeholders.iter().map(|it| find::real_place(it)).collect();
    let (mut known, mut unreachable, mut gone) = (Vec::new(), HashSet::new(), Vec::new());
    for photo in record.photos.iter().filter(|photo| !found.contains(&*photo.path)) {
        let path = photo.path.clone();
        let lies_in = |folders: &HashSet<&Path>| path.ancestors().any(|it| folders.contains(it));
        if lies_in(&failed) || in_icloud.contains(&path) {
            unreachable.insert(photo.id);
        } else if !lies_in(searched) && record.source_of(&path).is_some() {
            match FileState::at(&path) {
                Ok(state) => {
                    let found =
                        Found { shown: path.clone(), path, is_named: false, state: Ok(state) };
                    let sidecars = Some(photo.sidecars);
                    known.push(Candidate {
                        found,
                        sidecars,
                        may_be_square: false,
                        is_input: false,
                    });
                }
                // A photo that was named alone is gone, if its folder is still there.
                Err(error)
                    if error.kind() == ErrorKind::NotFound
                        && record.sources.contains(&path)
                        && atomic::folder_of(&path).exists() =>
                {
                    gone.push(path)
                }
                Err(_) => _ = unreachable.insert(photo.id),
            }
        }
    }
    gone.iter().for_each(|path| _ = record.sources.remove(path));
    candidates.extend(known);
    unreachable
}

/// Lists the folders where squares go, and adds the files in them that may be this book's squares.
fn add_squares(
    candidates: &mut Vec<Candidate>,
    record: &Record,
    roots: &[Root],
    survey: &mut Survey,
) {
    let mut at_path: HashMap<PathBuf, usize> = HashMap::new();
    let (mut photo_folders, mut named_stems) = (BTreeMap::new(), HashSet::new());
    for (at, Candidate { found, .. }) in candidates.iter().enumerate() {
        let folder = atomic::folder_of(&found.path);
        if !photo_folders.contains_key(folder) {
            photo_folders.insert(folder.to_owned(), record.square_folder(&found.path));
        }
        if found.is_named {
            named_stems.insert(names::stem(&found.path).to_string_lossy().into_owned());
        }
        at_path.insert(found.path.clone(), at);
    }
    let folders: BTreeSet<&PathBuf> = photo_folders.values().chain(&record.folder).collect();
    // The book's other sub-folders hold the squares of folders that were renamed or deleted.
    let whole_book = record.folder.as_ref().filter(|_| roots.iter().any(|root| root.is_folder));
    let is_another_s = |entry: &DirEntry| {
        let holds = |name| entry.path().join(name).exists();
        entry.file_type().is_dir()
            && (folders.contains(&entry.path().to_owned())
                || find::is_hidden(entry)
                || record.sources.contains(entry.path())
                || holds(record::FILE_NAME)
                || holds(choices::FILE_NAME))
    };
    let mut paths: BTreeSet<PathBuf> = record.squares.iter().map(|it| it.path.clone()).collect();
    for folder in &folders {
        let depth = if whole_book.is_some() { usize::MAX } else { 1 };
        let mut entries = WalkDir::new(folder).min_depth(1).max_depth(depth).into_iter();
        while let Some(entry) = entries.next() {
            let Ok(entry) = entry else { continue };
            let path = entry.path();
            if whole_book.is_some() && is_another_s(&entry) {
                entries.skip_current_dir();
            }
            if atomic::is_part(path) {
                survey.part_files.push(path.into());
            }
            // A large folder must not slow down the cropping of one photo in it.
            let is_relevant = whole_book.is_some()
                || record.folder.is_some() && names::size_in(path).is_some()
                || names::may_be_square_of(path, |stem| named_stems.contains(stem));
            if is_relevant
                && entry.file_type().is_file()
                && decode::is_named_as_photo(path)
                && !find::is_hidden(&entry)
            {
                paths.insert(path.into());
            }
            if names::size_in(path).is_some() {
                survey.other_files.insert(names::key(path));
            }
        }
    }
    for path in paths {
        if let Some(&at) = at_path.get(&path) {
            candidates[at].may_be_square = true;
        } else if let Some(about) = path.symlink_metadata().ok().filter(|about| about.is_file()) {
            let found = Found {
                shown: path.clone(),
                path,
                is_named: false,
                state: Ok(FileState::of(&about)),
            };
            candidates.push(Candidate {
                found,
                sidecars: None,
                may_be_square: true,
                is_input: false,
            });
        }
    }
}
