//! What a book should hold, and the steps from what it does hold. Nothing here touches a file.
//!
//! `identity` ties the files that were found to the record, `decide` changes its choices, and
//! `plan` reads the result.

pub mod decide;
pub mod identity;
pub mod names;
pub mod order;
pub mod shots;

use std::collections::HashSet;
use std::path::PathBuf;

use crate::choices::Position;
use crate::format::Format;
use crate::framing::{Framing, Placed};
use crate::geometry::{Square, Turn};
use crate::legacy;
use crate::metadata::Taken;
use crate::record::{PhotoFile, Record, SquareFile};
use crate::settings::{Names, Options};
use crate::stamp::{self, Identity, Origin, Stamp};

/// Photos and squares are given by their index in the record.
pub struct Plan {
    /// One for each photo.
    pub photos: Vec<Planned>,
    /// Every photo, in the book's order.
    pub order: Vec<usize>,
    /// Squares that the book does not want, and that stay until they are pruned.
    pub strays: Vec<(usize, Stray)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wanted,
    LeftOut,
    CopyOf(usize),
    Deleted,
    NotSelected,
    TooSmall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stray {
    /// Its photo is gone or excluded.
    NoPhoto,
    NotWanted,
    OtherSize,
    /// Its photo has another square.
    Spare,
}

impl Stray {
    pub fn explanation(self) -> &'static str {
        match self {
            Stray::NoPhoto => "its photo is gone or excluded",
            Stray::NotWanted => "its photo is not in the book",
            Stray::OtherSize => "made at another size",
            Stray::Spare => "its photo has another square",
        }
    }
}

/// Which finished squares are made again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Redo {
    Nothing,
    /// Those that were placed without the face model.
    Guessed,
    All,
}

pub struct Planned {
    pub verdict: Verdict,
    /// The copy that stands for its shot, even if the whole shot is left out.
    pub best: usize,
    /// The corrected date, or the photo's own, or a copy's. `None` if it goes by the file's time.
    pub date: Option<Taken>,
    /// The most stars that any of its copies has.
    pub rating: Option<i8>,
    pub caption: Option<String>,
    pub position: Position,
    /// The square that stands for it now.
    pub square: Option<usize>,
    /// Where that square belongs, if it is elsewhere.
    pub rename: Option<PathBuf>,
    pub make: Option<Make>,
    /// Squares to remove, once the photo or its better copy has a finished one.
    pub remove: Vec<usize>,
}

pub struct Make {
    pub path: PathBuf,
    /// The square that is at `path` now.
    pub replaces: Option<usize>,
    pub format: Format,
    pub origin: Origin,
    pub placement: Placement,
    /// To be written in place of the photo's own.
    pub date: Option<Taken>,
}

#[derive(Clone, Copy)]
pub enum Placement {
    /// The square is placed automatically. Holds the model's earlier framing, for a run that has no
    /// model.
    Automatic(Option<Framing>),
    Chosen(Square, Turn),
}

/// `other_files` has the `names::key` of each file that is not a square, where squares may go.
pub fn plan(
    record: &Record,
    options: &Options,
    other_files: &HashSet<Vec<u8>>,
    redo: Redo,
) -> Plan {
    let mut photos = judge(record, options);
    let (order, prefixes) = arrange(record, options, &photos);
    let strays = sort_squares(record, options, &mut photos);
    let mut planner = Planner {
        record,
        options,
        other_files,
        taken: record.squares.iter().map(|square| names::key(&square.path)).collect(),
        recipe: stamp::recipe_digest(&options.recipe),
        redo,
    };
    let wanted = (0..photos.len()).filter(|&at| photos[at].verdict == Verdict::Wanted);
    let mut wanted = Vec::from_iter(wanted);
    // Of `a.heic` and `a.jpg`, the one that keeps its format gets the plain name.
    wanted.sort_by_cached_key(|&at| {
        let photo = &record.photos[at];
        (photos[at].square.is_none(), Format::named_by(&photo.path) != Some(planner.format(photo)))
    });
    let mut of_copies: Vec<Vec<usize>> = vec![Vec::new(); photos.len()];
    for planned in &photos {
        if let Verdict::CopyOf(best) = planned.verdict {
            of_copies[best].extend(&planned.remove);
        }
    }
    for at in wanted {
        planner.add_steps(&record.photos[at], &mut photos[at], &prefixes[at], &of_copies[at]);
    }
    Plan { photos, order, strays }
}

/// Each photo's verdict, with what is known about its shot.
fn judge(record: &Record, options: &Options) -> Vec<Planned> {
    let selection = options.selection.and(record.design.selection);
    let mut planned: Vec<Option<Planned>> = record.photos.iter().map(|_| None).collect();
    for shot in shots::group(record, options) {
        let copies = || shot.iter().map(|&at| &record.photos[at]);
        let kept = shot.iter().copied().find(|&at| !record.is_left_out(&record.photos[at]));
        let shot_date = copies().find_map(|copy| copy.facts.date);
        let shot_caption = copies().find_map(|copy| copy.facts.caption.as_ref());
        let rating = copies().filter_map(|copy| copy.facts.rating).max();
        for (&at, photo) in shot.iter().zip(copies()) {
            let choice = record.choice(photo);
            let date = choice.and_then(|it| it.date).or(photo.facts.date).or(shot_date);
            let shown_date = date.unwrap_or(photo.file_time);
            let is_small = options.recipe.skips_as_small(photo.facts.upright.short());
            let verdict = match kept {
                _ if record.is_left_out(photo) => Verdict::LeftOut,
                _ if photo.facts.deleted => Verdict::Deleted,
                Some(kept) if kept != at => Verdict::CopyOf(kept),
                _ if !selection.takes(shown_date.local.date(), rating) => Verdict::NotSelected,
                _ if is_small && record.crop(photo).is_none() => Verdict::TooSmall,
                _ => Verdict::Wanted,
            };
            let by_date =
                || Position { date: shown_date, name: names::sort_name(&photo.path), step: 0.0 };
            planned[at] = Some(Planned {
                verdict,
                best: kept.unwrap_or(shot[0]),
                date,
                rating,
                caption: choice.and_then(|it| it.caption.as_ref()).or(shot_caption).cloned(),
                position: choice.and_then(|it| it.position.clone()).unwrap_or_else(by_date),
                square: None,
                rename: None,
                make: None,
                remove: Vec::new(),
            });
        }
    }
    planned.into_iter().flatten().collect()
}

/// The book's order, and the start of each photo's square's name.
fn arrange(record: &Record, options: &Options, photos: &[Planned]) -> (Vec<usize>, Vec<String>) {
    let order = order::arrange(&Vec::from_iter(photos.iter().map(|it| &it.position)));
    let mut prefixes = vec![String::new(); photos.len()];
    if options.names == Names::Date {
        let wanted = || order.iter().filter(|(at, _)| photos[*at].verdict == Verdict::Wanted);
        let timed = Vec::from_iter(wanted().map(|&(at, time)| (time, &*record.photos[at].path)));
        wanted().zip(names::date_prefixes(&timed)).for_each(|((at, _), it)| prefixes[*at] = it);
    }
    (order.into_iter().map(|(at, _)| at).collect(), prefixes)
}

/// Gives each photo the square that stands for it and those that go, and returns the strays.
///
/// Beside the photos, squares of several sizes and formats are what was asked for, so they are
/// neither replaced nor strays.
fn sort_squares(record: &Record, options: &Options, photos: &mut [Planned]) -> Vec<(usize, Stray)> {
    let (has_size, is_book) = (shots::size_test(record, options), record.folder.is_some());
    let mut strays = Vec::new();
    for ((own, planned), photo) in
        record.squares_by_photo().into_iter().zip(photos).zip(&record.photos)
    {
        let format = Some(options.format.unwrap_or(photo.format));
        let has_format = |at: usize| Format::named_by(&record.squares[at].path) == format;
        let is_current = |&at: &usize| has_size(&record.squares[at]) && (is_book || has_format(at));
        let (mut current, others): (Vec<_>, Vec<_>) = own.into_iter().partition(is_current);
        strays.extend(others.into_iter().filter(|_| is_book).map(|at| (at, Stray::OtherSize)));
        current.sort_by_key(|&at| (!record.squares[at].is_retouched, !has_format(at)));
        planned.square = current.first().copied();
        let has_retouch = planned.square.is_some_and(|at| record.squares[at].is_retouched);
        for at in current {
            let square = &record.squares[at];
            let is_ours = !square.is_retouched && !square.has_own_name;
            match planned.verdict {
                Verdict::Wanted if is_ours && !has_format(at) && !has_retouch => {
                    planned.remove.push(at)
                }
                Verdict::Wanted if planned.square == Some(at) => {}
                Verdict::Wanted => strays.push((at, Stray::Spare)),
                Verdict::LeftOut | Verdict::CopyOf(_) if !square.is_retouched => {
                    planned.remove.push(at)
                }
                _ => strays.push((at, Stray::NotWanted)),
            }
        }
    }
    let pictures: HashSet<u64> = record.photos.iter().map(|photo| photo.picture).collect();
    for (at, square) in record.squares.iter().enumerate().filter(|(_, it)| it.photo.is_none()) {
        let Origin { name, photo, .. } = square.stamp.origin;
        // A square that was only met beside a named photo may well have a photo of its own.
        let is_searched = || record.source_of(&square.path).is_some_and(|it| it != square.path);
        match photo.picture().is_some_and(|picture| pictures.contains(&picture)) {
            true if is_book => strays.push((at, Stray::Spare)),
            false if is_book || name != 0 && is_searched() => strays.push((at, Stray::NoPhoto)),
            _ => {}
        }
    }
    strays
}

struct Planner<'a> {
    record: &'a Record,
    options: &'a Options,
    other_files: &'a HashSet<Vec<u8>>,
    /// The names of the squares that exist or are planned.
    taken: HashSet<Vec<u8>>,
    recipe: u64,
    redo: Redo,
}

impl Planner<'_> {
    fn format(&self, photo: &PhotoFile) -> Format {
        self.options.format.unwrap_or(photo.format)
    }

    /// `of_copies` are the squares of its worse copies, whose names it may take over.
    fn add_steps(
        &mut self,
        photo: &PhotoFile,
        planned: &mut Planned,
        prefix: &str,
        of_copies: &[usize],
    ) {
        let (squares, format) = (&self.record.squares, self.format(photo));
        let earlier = planned.square.map(|at| &squares[at]);
        if earlier.is_some_and(|square| square.is_retouched) {
            return;
        }
        let own = planned.square.filter(|&at| Format::named_by(&squares[at].path) == Some(format));
        let (path, replaces) = match own {
            Some(at) if squares[at].has_own_name => (squares[at].path.clone(), own),
            Some(at) => {
                let (name, _) = self.claim(photo, prefix, &[at]);
                planned.rename = (name != squares[at].path).then_some(name);
                (squares[at].path.clone(), own)
            }
            None => match self.claim(photo, prefix, of_copies) {
                (_, Some(at)) => (squares[at].path.clone(), Some(at)),
                free => free,
            },
        };
        let date = planned.date.filter(|&date| Some(date) != photo.facts.date);
        let origin = self.origin(photo, date);
        let crop = self.record.crop(photo);
        if own.is_some_and(|at| self.is_finished(&squares[at].stamp, origin, crop)) {
            return;
        }
        let placement = match crop {
            Some((square, turn)) => Placement::Chosen(square, turn),
            None => Placement::Automatic(earlier.and_then(|it| placed_by_model(it, origin))),
        };
        planned.make = Some(Make { path, replaces, format, origin, placement, date });
    }

    /// The first name that is free, or that one of the `usable` squares has.
    fn claim(
        &mut self,
        photo: &PhotoFile,
        prefix: &str,
        usable: &[usize],
    ) -> (PathBuf, Option<usize>) {
        let folder = match (&self.record.folder, self.options.names) {
            (Some(folder), Names::Date) => folder.clone(),
            _ => self.record.square_folder(&photo.path),
        };
        let (format, size) = (self.format(photo), self.options.recipe.size);
        let key_of = |at: usize| names::key(&self.record.squares[at].path);
        let mut attempts =
            (0..).map(|it| folder.join(names::square_name(prefix, &photo.path, format, size, it)));
        let claim = |path: PathBuf| {
            let key = names::key(&path);
            let square = usable.iter().copied().find(|&at| key_of(at) == key);
            let is_ours =
                square.is_some() || !self.other_files.contains(&key) && self.taken.insert(key);
            is_ours.then_some((path, square))
        };
        attempts.find_map(claim).expect("the attempts never end")
    }

    fn origin(&self, photo: &PhotoFile, date: Option<Taken>) -> Origin {
        let PhotoFile { picture, facts, .. } = photo;
        let with_date =
            |it: Taken| stamp::digest(&[&facts.tags.to_le_bytes(), it.to_string().as_bytes()]);
        let tags = date.map_or(facts.tags, with_date);
        Origin {
            name: if self.record.folder.is_some() { 0 } else { stamp::name_digest(&photo.path) },
            photo: Identity::Picture { picture: *picture, appearance: facts.appearance, tags },
            recipe: self.recipe,
            rules: stamp::rules_digest(&self.options.recipe),
        }
    }

    fn is_finished(&self, stamp: &Stamp, origin: Origin, crop: Option<(Square, Turn)>) -> bool {
        let Framing { square, turn, placed, guessed, .. } = stamp.framing;
        (self.redo == Redo::Nothing || self.redo == Redo::Guessed && !guessed)
            && stamp.origin.photo == origin.photo
            && crop == (placed == Placed::Chosen).then_some((square, turn))
            && (stamp.origin.recipe == origin.recipe
                || legacy::is_finished_under_old_default(stamp, &self.options.recipe))
    }
}

fn placed_by_model(square: &SquareFile, origin: Origin) -> Option<Framing> {
    let Stamp { origin: earlier, framing, .. } = square.stamp;
    // The framing is marked as a guess, to be redone with the model, if the changed rules could
    // have placed it elsewhere.
    let is_group = framing.placed == Placed::Group || framing.flag.is_some();
    // The rules only concern heads. A square with none, once marked, would move in the next run.
    let has_heads = framing.placed != Placed::Interest;
    let guessed = framing.guessed
        || has_heads && stamp::trim_of(earlier.rules) != stamp::trim_of(origin.rules)
        || has_heads && is_group && earlier.rules != origin.rules;
    let is_usable = framing.used_model() && earlier.photo.pixels() == origin.photo.pixels();
    is_usable.then_some(Framing { guessed, ..framing })
}
