//! Converts what releases 0.1.0 and 0.2.0 wrote to the current formats.
//!
//! Those releases identified a photo by a fingerprint of parts of its file, and kept no record.
//! Their squares and choices are linked to the photo's picture hash when the photo is first seen.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use walkdir::WalkDir;

use crate::choices::{Choice, Choices};
use crate::crop::Cropper;
use crate::decode::Photo;
use crate::encode::{Tags, encode};
use crate::format::Format;
use crate::framing::{Flag, Placed};
use crate::plan::names;
use crate::record::{PhotoFile, Record};
use crate::retouch;
use crate::settings::{
    Crop, DEFAULT_DPI, Group, Names, Options, OutputSize, Recipe, Small, cache_folder,
};
use crate::stamp::{self, Identity, Maker, Sample, Stamp, recipe_digest};

pub const UNPROVEN: &str = "its square, made by squarecrop 0.1.0, may have been changed since";

pub fn fingerprint(sample: &Sample) -> u64 {
    stamp::digest(&[&sample.length.to_le_bytes(), &sample.bytes])
}

struct ByFingerprint<'a>(HashMap<u64, Vec<&'a PhotoFile>>);

impl<'a> ByFingerprint<'a> {
    fn new(photos: &'a [PhotoFile]) -> ByFingerprint<'a> {
        let mut map: HashMap<u64, Vec<_>> = HashMap::new();
        photos.iter().for_each(|photo| map.entry(photo.fingerprint).or_default().push(photo));
        ByFingerprint(map)
    }

    /// Different scans can share a fingerprint. Then the name tells them apart.
    fn get(&self, key: u64, is_named: impl Fn(&PhotoFile) -> bool) -> Option<&'a PhotoFile> {
        let photos = self.0.get(&key)?;
        let named = photos.iter().filter(|it| is_named(it)).max_by_key(|it| it.name().len());
        named.or(photos.first()).copied()
    }
}

/// The choices of a version 1 file whose photos are known, each with its fingerprint and picture.
pub fn match_choices(unmatched: &Choices, photos: &[PhotoFile]) -> Vec<(u64, u64, Choice)> {
    if unmatched.is_empty() {
        return Vec::new();
    }
    let photos = ByFingerprint::new(photos);
    let matched = |(&key, choice): (&u64, &Choice)| {
        let photo = photos.get(key, |photo| photo.name() == choice.name)?;
        let orientation = choice.square.map(|_| photo.orientation);
        Some((key, photo.picture, Choice { orientation, ..choice.clone() }))
    };
    unmatched.iter().filter_map(matched).collect()
}

/// Rewrites the record's copy of each old stamp to name its photo's picture. The files stay as
/// they are.
pub fn match_squares(record: &mut Record, recipe: &Recipe) {
    let photos = ByFingerprint::new(&record.photos);
    for square in &mut record.squares {
        let Identity::Fingerprint(key) = square.stamp.origin.photo else { continue };
        let name = square.path.file_name().unwrap_or_default().to_string_lossy();
        let is_named = |photo: &PhotoFile| {
            name.contains(&*photo.path.file_stem().unwrap_or_default().to_string_lossy())
        };
        let stamp = &mut square.stamp;
        if let Some(PhotoFile { picture, facts, .. }) = photos.get(key, is_named) {
            let (picture, appearance, tags) = (*picture, facts.appearance, facts.tags);
            stamp.origin.photo = Identity::Picture { picture, appearance, tags };
        }
        // Version 1 does not say that a square was centred, but its options do.
        let size = recipe.output_side(stamp.framing.square.side);
        if stamp.picture.is_none()
            && first_release_recipe(size, stamp.origin.recipe)
                .is_some_and(|used| used.crop == Crop::Centre)
        {
            stamp.framing.placed = Placed::Centre;
        }
    }
}

/// Older releases defaulted to `--group cut`. A square of theirs that cut nobody counts as
/// finished, so an upgrade does not move it.
pub fn is_finished_under_old_default(stamp: &Stamp, recipe: &Recipe) -> bool {
    recipe.group == Group::Fit
        && !matches!(stamp.framing.flag, Some(Flag::FacesLeftOut | Flag::HeadCut))
        && stamp.origin.recipe == recipe_digest(&Recipe { group: Group::Cut, ..*recipe })
}

/// The options of a book that has no record, as far as one of its squares shows them.
pub fn guess_options(book: &Path) -> Option<Options> {
    WalkDir::new(book).sort_by_file_name().into_iter().flatten().find_map(|file| {
        let size = names::size_in(file.path())?;
        let Maker::Square(Stamp { origin, .. }) = stamp::maker_of(file.path()) else { return None };
        let trim_inches = stamp::trim_of(origin.rules) as f64 / 25_400.0;
        let plain = Recipe { size, trim_inches, ..Recipe::default() };
        let on_paper = Recipe { dpi: Some(DEFAULT_DPI), ..plain };
        let was_used = |group| recipe_digest(&Recipe { group, ..on_paper }) == origin.recipe;
        let recipe = if was_used(Group::Fit) || was_used(Group::Cut) { on_paper } else { plain };
        let names = if names::date_in(file.path()).is_some() { Names::Date } else { Names::Photo };
        Some(Options { recipe, names, ..Options::default() })
    })
}

/// The stamp of 0.1.0 has no digest of the picture, but it says enough to make the picture again.
pub fn first_release_picture(
    photo: &Photo,
    stamp: &Stamp,
    size: u32,
    format: Format,
) -> Result<Option<u64>> {
    let Some(recipe) = first_release_recipe(size, stamp.origin.recipe) else { return Ok(None) };
    if stamp.framing.square.check_against(photo.upright()).is_err() {
        return Ok(None);
    }
    let picture = Cropper::new(photo, &recipe).cut(stamp.framing)?;
    let file = encode(picture, format, recipe.quality, &Tags::plain(&|_| stamp::SHEET.into()))?;
    Ok(retouch::shown_picture(&file))
}

/// The options of 0.1.0 that have this digest. There are only 800 to try.
fn first_release_recipe(size: u32, digest: u64) -> Option<Recipe> {
    let recipe = |quality, switches: u8| Recipe {
        size: OutputSize::Pixels(size),
        crop: if switches & 1 == 0 { Crop::Faces } else { Crop::Centre },
        group: Group::Cut,
        resize: switches & 2 == 0,
        small: if switches & 4 == 0 { Small::Enlarge } else { Small::Pad },
        quality,
        ..Recipe::default()
    };
    let mut all = (1..=100).rev().flat_map(|quality| (0..8).map(move |it| recipe(quality, it)));
    all.find(|recipe| recipe_digest(recipe) == digest)
}

/// 0.2.0 cached a signature for every version of every file, and never removed one.
pub fn remove_signature_cache() {
    if let Some(cache) = cache_folder() {
        let _ = fs::remove_dir_all(cache.join("signatures-1"));
    }
}
