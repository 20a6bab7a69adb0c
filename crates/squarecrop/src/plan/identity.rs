//! Which of the files that are there now are the record's photos, and whose each square is.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::{names, shots};
use crate::format::Format;
use crate::legacy;
use crate::metadata::Taken;
use crate::record::{PhotoFile, PhotoId, Record, SquareFile};
use crate::settings::Options;
use crate::stamp::name_digest;

/// What was found on disk.
pub struct Findings {
    /// Their ids are not set yet.
    pub photos: Vec<PhotoFile>,
    pub squares: Vec<SquareFile>,
    /// The record's photos that were not found, but may only be out of reach.
    pub unreachable: HashSet<PhotoId>,
    /// The pictures whose choices were made elsewhere since the last run.
    pub newly_chosen: HashSet<u64>,
}

/// Brings the record's photos and squares up to date, and returns the ids of the new photos. The
/// photos keep the order of `found`, and unreachable ones follow them.
///
/// `is_edit` says whether a new picture at an old one's path is an edit of it.
pub fn absorb(
    record: &mut Record,
    found: Findings,
    options: &Options,
    is_edit: impl Fn(&PhotoFile, &PhotoFile) -> bool,
) -> HashSet<PhotoId> {
    let (old, mut photos) = (std::mem::take(&mut record.photos), found.photos);
    let mut pairs = pair_pictures(&old, &photos);
    let mut is_paired = vec![false; old.len()];
    pairs.iter().flatten().for_each(|&at| is_paired[at] = true);
    let known: HashMap<u64, &PhotoFile> = old.iter().map(|it| (it.picture, it)).collect();
    let unpaired = old.iter().enumerate().filter(|&(at, _)| !is_paired[at]);
    let unpaired: HashMap<&Path, usize> = unpaired.map(|(at, it)| (&*it.path, at)).collect();

    let mut new_ids = HashSet::new();
    let mut moves: HashMap<u64, HashMap<&Path, PathBuf>> = HashMap::new();
    for (photo, pair) in photos.iter_mut().zip(&mut pairs) {
        if let (None, Some(&at)) = (*pair, unpaired.get(&*photo.path)) {
            let is_edit = !known.contains_key(&photo.picture) && is_edit(&old[at], photo);
            if is_edit && !found.newly_chosen.contains(&photo.picture) {
                carry_to_edit(record, &old[at], photo);
            }
            // Beside its photo, a square belongs to whichever photo has the name.
            if is_edit || record.folder.is_none() {
                (*pair, is_paired[at]) = (Some(at), true);
            }
        }
        let earlier = pair.map(|at| &old[at]);
        if let Some(same) = known.get(&photo.picture) {
            photo.file_time = same.file_time;
            if same.facts.appearance == photo.facts.appearance {
                (photo.shot, photo.sketch) = (same.shot, same.sketch.clone());
            }
        }
        if let Some(earlier) = earlier {
            (photo.id, photo.file_time) = (earlier.id, earlier.file_time);
            if earlier.path != photo.path {
                moves.entry(photo.picture).or_default().insert(&earlier.path, photo.path.clone());
            }
        } else {
            photo.id = record.next_id;
            record.next_id += 1;
            new_ids.insert(photo.id);
        }
    }
    for (picture, moves) in moves {
        if let Some(choice) = record.choices.get_mut(&picture) {
            let moved = |file: &PathBuf| moves.get(&**file).unwrap_or(file).clone();
            choice.only = choice.only.iter().map(moved).collect();
        }
    }

    // A missing source that all of its photos have left was renamed, not unplugged.
    let mut left: HashMap<PathBuf, bool> = HashMap::new();
    for (photo, &is_paired) in old.iter().zip(&is_paired) {
        if let Some(source) = record.source_of(&photo.path) {
            let has_left = is_paired && found.unreachable.contains(&photo.id);
            *left.entry(source.into()).or_insert(true) &= has_left;
        }
    }
    let has_photos: HashSet<&Path> =
        photos.iter().filter_map(|it| record.source_of(&it.path)).collect();
    left.retain(|source, have_all_left| *have_all_left && !has_photos.contains(&**source));
    record.sources.retain(|source| !left.contains_key(source));
    let waits = |(photo, is_paired): &(&PhotoFile, &bool)| {
        !**is_paired
            && found.unreachable.contains(&photo.id)
            && record.source_of(&photo.path).is_some()
    };
    photos.extend(old.iter().zip(&is_paired).filter(waits).map(|(photo, _)| photo.clone()));

    (record.photos, record.squares) = (photos, found.squares);
    legacy::match_squares(record, &options.recipe);
    adopt_squares(record, &new_ids);
    new_ids
}

/// For each new file, the old one that has its picture: at the same path, or else the likest.
fn pair_pictures(old: &[PhotoFile], new: &[PhotoFile]) -> Vec<Option<usize>> {
    let mut free: HashMap<(u64, &Path), usize> =
        old.iter().zip(0..).map(|(it, at)| ((it.picture, &*it.path), at)).collect();
    let mut pairs = Vec::from_iter(new.iter().map(|it| free.remove(&(it.picture, &*it.path))));
    let mut moved: HashMap<u64, (Vec<usize>, Vec<usize>)> = HashMap::new();
    free.into_iter().for_each(|((picture, _), at)| moved.entry(picture).or_default().0.push(at));
    for (at, photo) in new.iter().enumerate().filter(|&(at, _)| pairs[at].is_none()) {
        moved.entry(photo.picture).and_modify(|(_, to)| to.push(at));
    }
    for (from, to) in moved.into_values() {
        let likeness = |from: usize, to: usize| likeness(&old[from].path, &new[to].path);
        pair_off(from, to, likeness, |from, to| pairs[to] = Some(from));
    }
    pairs
}

/// How many names two paths share at their ends, and then at their starts.
fn likeness(a: &Path, b: &Path) -> (usize, usize) {
    let at_end = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    (at_end, a.iter().zip(b).take_while(|(a, b)| a == b).count())
}

/// Pairs items of two lists, the likest first.
fn pair_off<K: Ord>(
    mut left: Vec<usize>,
    right: Vec<usize>,
    likeness: impl Fn(usize, usize) -> K,
    mut pair: impl FnMut(usize, usize),
) {
    // Comparing every pair of thousands of identical files would take too long.
    const BATCH: usize = 256;
    left.sort();
    for (left, right) in left.chunks(BATCH).zip(right.chunks(BATCH)) {
        let mut all = Vec::from_iter(left.iter().flat_map(|&a| right.iter().map(move |&b| (a, b))));
        all.sort_by_cached_key(|&(a, b)| std::cmp::Reverse(likeness(a, b)));
        let (mut left_done, mut right_done) = (HashSet::new(), HashSet::new());
        for (a, b) in all {
            if !left_done.contains(&a) && right_done.insert(b) {
                left_done.insert(a);
                pair(a, b);
            }
        }
    }
}

fn carry_to_edit(record: &mut Record, old: &PhotoFile, new: &PhotoFile) {
    if let Some(choice) = record.choice(old) {
        let mut carried = old.carry(choice, new);
        carried.left_out = choice.leaves_out(&old.path);
        carried.only = carried.left_out.then(|| new.path.clone()).into_iter().collect();
        record.choices.insert(new.picture, carried);
    }
    if record.design.cover == Some(old.picture) {
        record.design.cover = Some(new.picture);
    }
}

/// Finds the photo of each square that has none: after a kill, a lost record or an upgrade.
fn adopt_squares(record: &mut Record, new_ids: &HashSet<PhotoId>) {
    let ids: HashSet<PhotoId> = record.photos.iter().map(|photo| photo.id).collect();
    for square in &mut record.squares {
        square.photo = square.photo.filter(|id| ids.contains(id));
    }
    let slot = |it: &SquareFile| {
        (
            names::size_in(&it.path).map(|it| it.to_string()),
            Format::named_by(&it.path).map(|it| it as u8),
        )
    };
    let mut filled: HashSet<_> = record.squares.iter().map(|it| (it.photo, slot(it))).collect();
    let mut by_picture: HashMap<u64, Vec<usize>> = HashMap::new();
    let mut orphans: HashMap<_, Vec<usize>> = HashMap::new();
    for (at, square) in record.squares.iter().enumerate().filter(|(_, it)| it.photo.is_none()) {
        if let Some(picture) = square.stamp.origin.photo.picture() {
            let folder = square.path.parent().filter(|_| record.folder.is_none());
            orphans
                .entry((picture, slot(square), square.is_retouched, folder))
                .or_default()
                .push(at);
        }
    }
    for (at, photo) in record.photos.iter().enumerate() {
        by_picture.entry(photo.picture).or_default().push(at);
    }
    let mut adopted = Vec::new();
    for ((picture, slot, is_retouched, folder), squares) in orphans {
        // A retouch that was saved under another name joins the square that it was made from.
        let is_free = |at: &usize| {
            let photo = &record.photos[*at];
            (is_retouched || !filled.contains(&(Some(photo.id), slot.clone())))
                && folder.is_none_or(|folder| photo.path.parent() == Some(folder))
        };
        let photos = by_picture.get(&picture).into_iter().flatten().copied().filter(is_free);
        let likeness = |square: usize, photo: usize| {
            let (square, photo) = (&record.squares[square].path, &record.photos[photo].path);
            let stem = names::stem(photo).to_string_lossy();
            let is_named =
                square.file_name().unwrap_or_default().to_string_lossy().contains(&*stem);
            let is_placed = square.parent() == Some(&record.square_folder(photo));
            (if is_named { stem.len() } else { 0 }, is_placed)
        };
        pair_off(squares, photos.collect(), likeness, |square, photo| {
            adopted.push((square, photo))
        });
    }
    for (square, photo) in adopted {
        let (square, photo) = (&mut record.squares[square], &mut record.photos[photo]);
        square.photo = Some(photo.id);
        filled.insert((square.photo, slot(square)));
        if new_ids.contains(&photo.id) {
            // The square's name has the time that the file had then.
            let named = names::date_in(&square.path).filter(|_| photo.facts.date.is_none());
            photo.file_time = named.map_or(photo.file_time, |local| Taken { local, offset: None });
            square.has_own_name = names::size_in(&square.path).is_none();
        }
        if record.folder.is_none() {
            let is_stem = |stem: &str| names::stem(&photo.path).to_string_lossy() == stem;
            square.has_own_name = square.stamp.origin.name == name_digest(&photo.path)
                && !names::may_be_square_of(&square.path, is_stem);
        }
    }
    if record.folder.is_none() {
        // The photo was saved again, and its square's stamp still has its name.
        let place = |path: &Path, name: u64| (path.parent().map(Path::to_owned), name);
        let is_orphan = |it: &&mut SquareFile| it.photo.is_none();
        let mut orphans = record.squares.iter_mut().filter(is_orphan).peekable();
        if orphans.peek().is_some() {
            let named =
                record.photos.iter().map(|it| (place(&it.path, name_digest(&it.path)), it.id));
            let named: HashMap<_, _> = named.collect();
            for square in orphans {
                let id = named.get(&place(&square.path, square.stamp.origin.name)).copied();
                square.photo = id.filter(|_| filled.insert((id, slot(square))));
            }
        }
    }
}

/// Follows files that were left out by path, and were moved while no record knew them.
pub fn follow_left_out(
    record: &mut Record,
    new_ids: &HashSet<PhotoId>,
    options: &Options,
    exists: impl Fn(&Path) -> bool,
) {
    let has_size = shots::size_test(record, options);
    let in_book: HashSet<_> =
        record.squares.iter().filter(|it| has_size(it)).map(|it| it.photo).collect();
    let mut by_picture: HashMap<u64, Vec<&PhotoFile>> = HashMap::new();
    record.photos.iter().for_each(|it| by_picture.entry(it.picture).or_default().push(it));
    for (picture, choice) in record.choices.iter_mut().filter(|(_, it)| !it.only.is_empty()) {
        let Some(files) = by_picture.get(picture) else { continue };
        let is_there = |path: &PathBuf| files.iter().any(|it| it.path == *path) || exists(path);
        let (mut only, gone): (BTreeSet<_>, BTreeSet<_>) =
            std::mem::take(&mut choice.only).into_iter().partition(is_there);
        for path in gone {
            let heirs = files.iter().filter(|it| {
                new_ids.contains(&it.id)
                    && !in_book.contains(&Some(it.id))
                    && !only.contains(&it.path)
            });
            only.extend(heirs.max_by_key(|it| likeness(&it.path, &path)).map(|it| it.path.clone()));
        }
        (choice.left_out, choice.only) = (choice.left_out && !only.is_empty(), only);
    }
}
