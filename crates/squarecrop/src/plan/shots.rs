//! Which of a book's photos are copies of one shot, and which of each shot's copies is the best.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::Path;

use super::names;
use crate::record::{Record, SquareFile};
use crate::settings::{Options, OutputSize};
use crate::stamp::recipe_digest;

/// What editors add to the name of an edited copy: Google Photos in its commonest languages,
/// Lightroom and Android's galleries.
const EDIT_WORDS: [&str; 20] = [
    "edited",
    "edit",
    "bearbeitet",
    "modifié",
    "modifie\u{301}",
    "editado",
    "editada",
    "editat",
    "modificato",
    "bewerkt",
    "edytowane",
    "redigerad",
    "redigeret",
    "redigert",
    "muokattu",
    "изменено",
    "измененный",
    "編集済み",
    "已修改",
    "수정됨",
];

/// Whether a square has the size that the options ask for. In a book's folder, one that a person
/// has renamed is known by its pixels or its stamp.
pub fn size_test(record: &Record, options: &Options) -> impl Fn(&SquareFile) -> bool + use<> {
    let (size, recipe) = (options.recipe.size, recipe_digest(&options.recipe));
    let is_book = record.folder.is_some();
    move |square| {
        let named = names::size_in(&square.path);
        let has_side =
            named != Some(OutputSize::Max) && square.side.map(OutputSize::Pixels) == Some(size);
        named == Some(size) || is_book && (has_side || square.stamp.origin.recipe == recipe)
    }
}

/// The indices of each shot's photos, the best first. Without `--unique`, each photo is a shot.
pub fn group(record: &Record, options: &Options) -> Vec<Vec<usize>> {
    let photos = &record.photos;
    if !options.unique {
        return (0..photos.len()).map(|at| vec![at]).collect();
    }
    let is_distinct = |at: usize| record.choice(&photos[at]).is_some_and(|it| it.distinct);
    let own_key = |at: usize| {
        let (photo, is_distinct) = (&photos[at], is_distinct(at));
        let shot = photo.shot.filter(|_| !is_distinct).unwrap_or(photo.picture);
        (shot, is_distinct, photo.facts.deleted)
    };
    let (mut joined, mut is_edit) = (HashMap::new(), vec![false; photos.len()]);
    for (edit, original) in edited_pairs(record) {
        let is_apart = |at: usize| is_distinct(at) || photos[at].facts.deleted;
        if !is_apart(edit) && !is_apart(original) {
            is_edit[edit] = true;
            joined.entry(own_key(original)).or_insert(own_key(edit));
        }
    }
    let (mut groups, mut group_of): (Vec<Vec<usize>>, _) = (Vec::new(), HashMap::new());
    for at in 0..photos.len() {
        let key = own_key(at);
        let group = *group_of.entry(*joined.get(&key).unwrap_or(&key)).or_insert(groups.len());
        groups.resize_with(groups.len().max(group + 1), Vec::new);
        groups[group].push(at);
    }
    let (squares, has_size) = (record.squares_by_photo(), size_test(record, options));
    // Prefer the copy that a person has worked on. Of equal files, `a.jpg` comes before `a
    // (1).jpg`.
    let merit = |&at: &usize| {
        let photo = &photos[at];
        let mut own = squares[at].iter().map(|&square| &record.squares[square]);
        let work = (own.any(|it| it.is_retouched && has_size(it)), is_edit[at]);
        let quality = (photo.facts.upright.pixels(), photo.facts.date.is_some(), photo.is_heic);
        (Reverse((work, quality)), photo.picture)
    };
    for group in groups.iter_mut().filter(|group| group.len() > 1) {
        // Adding a rating makes a file longer, so all files of one picture count as having the
        // shortest one's length.
        let mut bytes = HashMap::new();
        for photo in group.iter().map(|&at| &photos[at]) {
            let least = bytes.entry(photo.picture).or_insert(photo.bytes);
            *least = photo.bytes.min(*least);
        }
        group.sort_by_cached_key(|at| {
            let ((rank, picture), photo) = (merit(at), &photos[*at]);
            (rank, Reverse(bytes[&picture]), photo.name().len(), photo.id)
        });
    }
    groups
}

/// Each edit with its original: in the same folder, and not dated apart.
fn edited_pairs(record: &Record) -> Vec<(usize, usize)> {
    let place = |path| (Path::parent(path), names::stem(path).to_string_lossy().to_lowercase());
    let mut by_place: HashMap<_, Vec<usize>> = HashMap::new();
    for (at, photo) in record.photos.iter().enumerate() {
        by_place.entry(place(&photo.path)).or_default().push(at);
    }
    let second = |at: usize| Some(record.photos[at].facts.date?.to_the_second());
    let mut pairs = Vec::new();
    for (edit, photo) in record.photos.iter().enumerate() {
        let (folder, stem) = place(&photo.path);
        let originals = original_stem(&stem).and_then(|stem| by_place.get(&(folder, stem)));
        let agrees = |&&at: &&usize| second(at).zip(second(edit)).is_none_or(|(a, b)| a == b);
        pairs.extend(originals.into_iter().flatten().filter(agrees).map(|&at| (edit, at)));
    }
    pairs
}

/// The stem of the photo that a file with this lower-case stem is an edit of.
fn original_stem(stem: &str) -> Option<String> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    if let Some(number) = stem.strip_prefix("img_e").filter(|rest| is_number(rest)) {
        return Some(format!("img_{number}"));
    }
    if let Some(original) = stem.strip_suffix("~2") {
        return Some(original.into());
    }
    // Takeout numbers both: `a(1)` and `a-edited(1)`.
    let number = stem.rfind('(').filter(|&at| is_number(stem[at + 1..].trim_end_matches(')')));
    let (stem, number) = stem.split_at(number.unwrap_or(stem.len()));
    let (original, word) = stem.rsplit_once(['-', '_', ' '])?;
    let is_edit = EDIT_WORDS.contains(&word.trim_matches(['(', ')']));
    is_edit.then(|| format!("{}{number}", original.trim_end_matches([' ', '-'])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_s_name_gives_its_original_s() {
        for (edit, original) in [
            ("beach-edited", Some("beach")),
            ("beach-modifié(1)", Some("beach(1)")),
            ("beach (edited)", Some("beach")),
            ("img_e0042", Some("img_0042")),
            ("pxl_1~2", Some("pxl_1")),
            ("beach-evening", None),
            ("img_easter", None),
        ] {
            assert_eq!(original_stem(edit).as_deref(), original, "{edit}");
        }
    }
}
