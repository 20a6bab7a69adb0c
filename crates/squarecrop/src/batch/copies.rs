//! `--unique`: which photos are copies of one shot, and which of them is the best.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::Result;

use super::find::Found;
use super::threads;
use super::work::Worker;
use crate::choices::{Choice, Choices};
use crate::settings::{Settings, cache_folder};
use crate::signature::Signature;
use crate::{sidecar, stamp};

pub enum Role {
    /// With the choice that was made for it, or for one of its copies.
    Kept(Option<Choice>),
    CopyOf(PathBuf),
}

/// One for each file that was found.
pub fn roles(
    found: &[Found],
    choices: &Choices,
    settings: &Settings,
    worker: &Worker,
) -> Vec<Role> {
    let choice = |found: &Found| choices.get(&found.path, found.as_photo()?.1);
    let mut roles: Vec<Role> = found.iter().map(|found| Role::Kept(choice(found))).collect();
    if !settings.unique {
        return roles;
    }
    // A photo that has no signature cannot be decoded. It stays, to fail with its cause.
    let sign = |found: &Found| signature(&found.path, found.as_photo()?.1, settings, worker).ok();
    let signatures = threads::map("Copies: ", found, settings.jobs, sign);
    let mut best_first: Vec<(usize, &Signature)> = signatures
        .iter()
        .enumerate()
        .filter_map(|(index, it)| Some((index, it.as_ref()?)))
        .collect();
    best_first.sort_by_cached_key(|&(index, it)| Reverse(merit(&found[index].path, it)));

    let mut kept: Vec<(usize, &Signature)> = Vec::new();
    for (index, signature) in best_first {
        let Some(&(best, original)) = kept.iter().find(|(_, it)| it.is_same_shot(signature)) else {
            kept.push((index, signature));
            continue;
        };
        if let Role::Kept(inherited @ None) = &mut roles[best] {
            *inherited = choice(&found[index]).map(|choice| match choice {
                Choice::Square(square, turn) => {
                    Choice::Square(square.scaled(signature.size, original.size), turn)
                }
                other => other,
            });
        }
        roles[index] = Role::CopyOf(found[best].path.clone());
    }
    roles
}

/// The most pixels, then a date, then the phone's own HEIC, then the least compressed. Of equal
/// files, `a.jpg` comes before `a (1).jpg`.
fn merit(path: &Path, signature: &Signature) -> impl Ord + use<> {
    let is_dated = signature.taken.is_some() || sidecar::date(path).is_some();
    let bytes = path.metadata().map_or(0, |about| about.len());
    let name_length = path.file_name().unwrap_or_default().len();
    (signature.size.pixels(), is_dated, signature.is_heic, bytes, Reverse(name_length))
}

/// Cached, so that a finished batch is not decoded again.
fn signature(
    path: &Path,
    fingerprint: u64,
    settings: &Settings,
    worker: &Worker,
) -> Result<Signature> {
    // A fingerprint covers only parts of a file, so the key has its place and time as well.
    let modified = path.metadata()?.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    let key = stamp::digest(&[
        &fingerprint.to_le_bytes(),
        &modified.as_nanos().to_le_bytes(),
        std::path::absolute(path)?.as_os_str().as_encoded_bytes(),
    ]);
    let folder = cache_folder().map(|cache| cache.join("signatures-1"));
    let file = folder.as_ref().map(|folder| folder.join(format!("{key:016x}")));
    if let Some(known) = file.as_ref().and_then(|file| Signature::from_bytes(&fs::read(file).ok()?))
    {
        return Ok(known);
    }
    let signature = worker.read_as_stored(path, |photo| {
        let _memory = worker.reserve(photo.view_memory(Signature::VIEW_SIDE))?;
        Signature::of(photo)
    })?;
    if let (Some(folder), Some(file), false) = (folder, file, settings.dry_run) {
        // A cache that cannot be written costs only time.
        let _ = fs::create_dir_all(folder).and_then(|()| fs::write(file, signature.to_bytes()));
    }
    Ok(signature)
}
