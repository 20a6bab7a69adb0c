//! `--unique`: giving each new picture the number of the shot that it is a copy of.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, ensure};

use super::threads::{self, Progress};
use super::work::Worker;
use crate::geometry::Size;
use crate::record::{PhotoFile, Record};
use crate::signature::{Detail, MAX_NOISE, Signature};
use crate::{cache, legacy};

/// A photo that looks like more shots than this, as cards from one template do, is compared in
/// detail with the likest only. At worst a copy then gets a square too.
const MAX_COMPARED: usize = 32;
const MAX_DETAIL_CELLS: u64 = 128 << 20;

/// Does nothing if every picture has been compared before. `cache` keeps the signatures, so that
/// one new photo does not have all the others decoded again.
pub fn number_shots(
    record: &mut Record,
    cache: Option<&Path>,
    worker: &Worker,
    jobs: usize,
    progress: &Progress,
) -> Result<()> {
    if record.photos.iter().all(|photo| photo.shot.is_some()) {
        return Ok(());
    }
    let mut photos = Vec::from_iter(&record.photos);
    photos.sort_by_key(|it| (it.shot.is_none(), Reverse(it.facts.upright.pixels()), it.id));
    let mut pictures = HashSet::new();
    photos.retain(|photo| pictures.insert(photo.picture));
    let signatures = signatures(&photos, cache, worker, jobs, progress)?;

    let bar = progress.begin("Comparing", Some(photos.len()));
    let mut shots: HashMap<u64, u64> = HashMap::new();
    let (mut index, mut indexed) = (Index::new(&signatures), HashSet::new());
    let mut details = Details { worker, known: HashMap::new(), cells: 0 };
    for (at, (photo, signature)) in photos.iter().zip(&signatures).enumerate() {
        ensure!(!progress.is_stopped(), "stopped before any square was made");
        // A photo that has no signature cannot be decoded. It fails later, with its cause.
        let original = signature.as_ref().filter(|_| photo.shot.is_none()).and_then(|signature| {
            let mut alike = index.alike(signature).into_iter().take(MAX_COMPARED);
            alike.find(|&(other, it)| {
                it.is_same_moment(signature) || details.agree(photo, photos[other])
            })
        });
        let shot = photo.shot.or(original.map(|(other, _)| shots[&photos[other].picture]));
        let shot = shot.unwrap_or(photo.picture);
        shots.insert(photo.picture, shot);
        if signature.is_some() && indexed.insert(shot) {
            index.insert(at);
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    record.photos.iter_mut().for_each(|photo| photo.shot = Some(shots[&photo.picture]));
    Ok(())
}

fn signatures(
    photos: &[&PhotoFile],
    cache: Option<&Path>,
    worker: &Worker,
    jobs: usize,
    progress: &Progress,
) -> Result<Vec<Option<Signature>>> {
    let key = |photo: &PhotoFile| photo.picture ^ photo.facts.appearance;
    let file = cache.and_then(|cache| fs::read(cache).ok()).unwrap_or_default();
    // Each cache entry is a key, a length and the signature's bytes.
    let (mut cached, mut rest) = (HashMap::new(), &file[..]);
    while let Some((&[key @ .., low, high], after)) = rest.split_first_chunk::<10>()
        && let Some((bytes, after)) = after.split_at_checked(u16::from_le_bytes([low, high]).into())
    {
        cached.insert(u64::from_le_bytes(key), bytes);
        rest = after;
    }
    let from_cache = |photo: &&PhotoFile| Signature::from_bytes(cached.get(&key(photo))?);
    let mut signatures = Vec::from_iter(photos.iter().map(from_cache));
    let missing = Vec::from_iter((0..photos.len()).filter(|&at| signatures[at].is_none()));
    let sign = |&at: &usize| {
        let signature = worker.read_as_stored(&photos[at].path, |photo| {
            let _memory = worker.reserve(photo.view_memory(Signature::VIEW_SIDE))?;
            Signature::of(photo)
        });
        (at, signature.ok())
    };
    let bar = progress.begin("Finding copies", Some(missing.len()));
    threads::for_each(&missing, jobs, progress, sign, |(at, signature)| {
        signatures[at] = signature;
        bar.inc(1);
    });
    bar.finish_and_clear();
    // Only the book's present photos are written back, so the cache shrinks with the book.
    if let Some(cache) = cache.filter(|_| !worker.is_dry_run) {
        let mut file = Vec::new();
        for (photo, bytes) in photos
            .iter()
            .zip(&signatures)
            .filter_map(|(photo, it)| Some((photo, it.as_ref()?.to_bytes())))
        {
            file.extend(key(photo).to_le_bytes());
            file.extend((bytes.len() as u16).to_le_bytes());
            file.extend(bytes);
        }
        cache::write(cache, &file);
        legacy::remove_signature_cache();
    }
    Ok(signatures)
}

/// The detailed grids that have been made, up to a limit.
struct Details<'a> {
    worker: &'a Worker,
    known: HashMap<(u64, u32, u32), Option<Rc<Detail>>>,
    cells: u64,
}

impl Details<'_> {
    fn agree(&mut self, a: &PhotoFile, b: &PhotoFile) -> bool {
        let (a_size, b_size) = (a.facts.upright, b.facts.upright);
        let grid = Detail::grid(a_size, b_size);
        self.of(a, grid).zip(self.of(b, grid)).is_some_and(|(a, b)| a.matches(&b, a_size != b_size))
    }

    fn of(&mut self, photo: &PhotoFile, grid: Size) -> Option<Rc<Detail>> {
        if self.cells > MAX_DETAIL_CELLS {
            (self.known, self.cells) = Default::default();
        }
        let make = || {
            self.cells += grid.pixels();
            let detail = self.worker.read(&photo.path, |photo| {
                let _memory = self.worker.reserve(photo.view_memory(Detail::view_side(grid)))?;
                Detail::of(photo, grid)
            });
            detail.ok().map(Rc::new)
        };
        self.known.entry((photo.picture, grid.width, grid.height)).or_insert_with(make).clone()
    }
}

/// A k-d tree over the signatures' brightness cells, so that a photo is compared with few others.
struct Index<'a> {
    signatures: &'a [Option<Signature>],
    nodes: Vec<Node<'a>>,
}

enum Node<'a> {
    Leaf(Vec<(usize, &'a Signature)>),
    /// Signatures whose `cell` is at most `pivot` are in the node `dark`, the rest in the next.
    Split {
        cell: usize,
        pivot: u8,
        dark: usize,
    },
}

impl<'a> Index<'a> {
    const LEAF_SIZE: usize = 32;

    fn new(signatures: &'a [Option<Signature>]) -> Index<'a> {
        Index { signatures, nodes: vec![Node::Leaf(Vec::new())] }
    }

    fn insert(&mut self, at: usize) {
        let Some(signature) = &self.signatures[at] else { return };
        let (mut node, next) = (0, self.nodes.len());
        while let Node::Split { cell, pivot, dark } = self.nodes[node] {
            node = dark + usize::from(signature.brightness[cell] > pivot);
        }
        let Node::Leaf(leaf) = &mut self.nodes[node] else { return };
        leaf.push((at, signature));
        if leaf.len() % Index::LEAF_SIZE == 0
            && leaf.len().is_power_of_two()
            && let Some((cell, pivot)) = widest_cell(leaf)
        {
            let (dark, light) = leaf.drain(..).partition(|(_, it)| it.brightness[cell] <= pivot);
            self.nodes[node] = Node::Split { cell, pivot, dark: next };
            self.nodes.extend([Node::Leaf(dark), Node::Leaf(light)]);
        }
    }

    /// The signatures that may be of the same shot, the likest first.
    fn alike(&self, signature: &Signature) -> Vec<(usize, &'a Signature)> {
        let mut alike: Vec<(usize, &Signature)> = Vec::new();
        let mut nodes = vec![0];
        while let Some(node) = nodes.pop() {
            match &self.nodes[node] {
                Node::Leaf(leaf) => {
                    alike.extend(leaf.iter().filter(|(_, it)| it.may_be_same_shot(signature)))
                }
                &Node::Split { cell, pivot, dark } => {
                    let value = signature.brightness[cell];
                    nodes.extend((value.saturating_sub(MAX_NOISE) <= pivot).then_some(dark));
                    nodes.extend((value.saturating_add(MAX_NOISE) > pivot).then_some(dark + 1));
                }
            }
        }
        alike.sort_by_cached_key(|(_, other)| {
            let cells = signature.brightness.iter().zip(&other.brightness);
            cells.map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum::<u32>()
        });
        alike
    }
}

/// The cell whose brightness varies most, with its mean, unless it hardly varies.
fn widest_cell(leaf: &[(usize, &Signature)]) -> Option<(usize, u8)> {
    let mut sums = vec![(0_u64, 0_u64); leaf[0].1.brightness.len()];
    for (_, signature) in leaf {
        for ((sum, squares), &value) in sums.iter_mut().zip(&signature.brightness) {
            *sum += u64::from(value);
            *squares += u64::from(value).pow(2);
        }
    }
    let count = leaf.len() as u64;
    let variance = |&(sum, squares): &(u64, u64)| (squares - sum * sum / count) / count;
    let (cell, widest) = sums.iter().enumerate().max_by_key(|(_, sums)| variance(sums))?;
    (variance(widest) > u64::from(MAX_NOISE)).then_some((cell, (widest.0 / count) as u8))
}
