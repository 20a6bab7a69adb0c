//! Changes to a record's choices: those that a person makes, and those that follow from them.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use super::shots;
use crate::choices::Choice;
use crate::framing::Placed;
use crate::geometry::{Square, Turn};
use crate::record::Record;
use crate::settings::Options;

/// Makes choices for photos, which are given by their index in the record.
pub struct Chooser<'a> {
    record: &'a mut Record,
    is_unique: bool,
    shots: Vec<Vec<usize>>,
    shot_of: Vec<usize>,
    by_picture: HashMap<u64, Vec<usize>>,
}

impl<'a> Chooser<'a> {
    pub fn new(record: &'a mut Record, options: &Options) -> Chooser<'a> {
        let shots = shots::group(record, options);
        let mut shot_of = vec![0; record.photos.len()];
        let mut by_picture: HashMap<u64, Vec<usize>> = HashMap::new();
        for (shot, photos) in shots.iter().enumerate() {
            for &photo in photos {
                shot_of[photo] = shot;
                by_picture.entry(record.photos[photo].picture).or_default().push(photo);
            }
        }
        Chooser { record, is_unique: options.unique, shots, shot_of, by_picture }
    }

    /// The photos that a choice for this one concerns, itself included.
    pub fn related(&self, photo: usize) -> BTreeSet<usize> {
        let twins = &self.by_picture[&self.record.photos[photo].picture];
        self.shots[self.shot_of[photo]].iter().chain(twins).copied().collect()
    }

    /// Changes the choice of each copy, so that it holds whichever of them is kept later.
    pub fn change(&mut self, photo: usize, change: impl Fn(&mut Choice)) {
        for copy in self.related(photo) {
            change(self.record.choice_mut(copy));
        }
    }

    /// `None` goes back to the automatic square.
    pub fn crop(&mut self, photo: usize, crop: Option<(Square, Turn)>) {
        let turn = crop.map_or(Turn::NONE, |(_, turn)| turn);
        let chosen = Choice { square: crop.map(|(square, _)| square), turn, ..Choice::default() };
        for copy in self.related(photo).into_iter().chain([photo]) {
            let Choice { square, turn, orientation, .. } =
                self.record.photos[photo].carry(&chosen, &self.record.photos[copy]);
            let choice = self.record.choice_mut(copy);
            (choice.square, choice.turn, choice.orientation) = (square, turn, orientation);
        }
    }

    /// Only this file, unless it is the copy that `--unique` kept: the next best must not take its
    /// place. Its chosen square is kept, for when it is put back.
    pub fn leave_out(&mut self, photo: usize) {
        let shot = self.shots[self.shot_of[photo]].clone();
        let kept = shot.iter().find(|&&at| !self.record.is_left_out(&self.record.photos[at]));
        if self.is_unique && kept == Some(&photo) && (shot.len() > 1 || self.is_searched(photo)) {
            return self.leave_out_shot(&shot);
        }
        let path = self.record.photos[photo].path.clone();
        let choice = self.record.choice_mut(photo);
        if !choice.leaves_out(&path) {
            choice.left_out = true;
            choice.only.insert(path);
        }
    }

    /// In 0.2.0, leaving out the best copy left out its shot. Where that is why the other copies
    /// have no square, it stays so. `migrated` are the pictures that have such old choices.
    pub fn keep_old_shots_out(&mut self, migrated: &BTreeSet<u64>) {
        let squares = self.record.squares_by_photo();
        for shot in Vec::from_iter(self.shots.iter().filter(|shot| shot.len() > 1).cloned()) {
            let best = &self.record.photos[shot[0]];
            if migrated.contains(&best.picture)
                && self.record.is_left_out(best)
                && shot[1..].iter().all(|&at| squares[at].is_empty())
            {
                self.leave_out_shot(&shot);
            }
        }
    }

    fn leave_out_shot(&mut self, shot: &[usize]) {
        for &copy in shot {
            let choice = self.record.choice_mut(copy);
            (choice.left_out, choice.with_copies) = (true, true);
            choice.only.clear();
        }
    }

    /// A file that was only named alone may have copies that have not been seen yet.
    fn is_searched(&self, photo: usize) -> bool {
        let path = &self.record.photos[photo].path;
        self.record.source_of(path).is_some_and(|source| source != path)
    }

    pub fn put_back(&mut self, photo: usize) {
        let shot = self.shots[self.shot_of[photo]].clone();
        let is_whole_shot_out = self.is_out_with_copies(&shot);
        for file in if is_whole_shot_out { shot } else { vec![photo] } {
            let photos = &self.record.photos;
            let twins = self.by_picture[&photos[file].picture].iter().filter(|&&at| at != file);
            let still_out = twins.map(|&at| &photos[at]).filter(|it| self.record.is_left_out(it));
            let only: BTreeSet<PathBuf> = still_out.map(|it| it.path.clone()).collect();
            let choice = self.record.choice_mut(file);
            (choice.left_out, choice.with_copies, choice.only) = (!only.is_empty(), false, only);
        }
    }

    fn is_out_with_copies(&self, shot: &[usize]) -> bool {
        let choice = |&at: &usize| self.record.choice(&self.record.photos[at]);
        shot.iter().filter_map(choice).any(|choice| choice.left_out && choice.with_copies)
    }

    /// Draws the consequences of the choices so far. Doing it twice changes nothing more.
    pub fn settle(&mut self) {
        self.recover_crops();
        for shot in std::mem::take(&mut self.shots) {
            self.share_choice(&shot);
            let is_out = |&at: &usize| self.record.is_left_out(&self.record.photos[at]);
            let (best, is_searched) = (&self.record.photos[shot[0]], self.is_searched(shot[0]));
            if self.is_unique && self.is_out_with_copies(&shot) {
                self.leave_out_shot(&shot);
            } else if is_searched && self.by_picture[&best.picture].iter().all(is_out) {
                // No copy of this picture is wanted, so copies that arrive later are left out too.
                self.record.choice_mut(shot[0]).only.clear();
            }
            self.shots.push(shot);
        }
    }

    /// A square's stamp holds its crop too, which stands in for a choices file that was lost.
    fn recover_crops(&mut self) {
        for (at, squares) in self.record.squares_by_photo().into_iter().enumerate() {
            let photo = &self.record.photos[at];
            let pixels = Some((photo.picture, photo.facts.appearance));
            let mut stamps = squares.into_iter().map(|square| self.record.squares[square].stamp);
            let chosen = stamps.find(|stamp| {
                stamp.framing.placed == Placed::Chosen && stamp.origin.photo.pixels() == pixels
            });
            if let (None, Some(stamp)) = (self.record.choice(photo), chosen) {
                let orientation = Some(photo.orientation);
                let choice = self.record.choice_mut(at);
                (choice.square, choice.turn) = (Some(stamp.framing.square), stamp.framing.turn);
                choice.orientation = orientation;
            }
        }
    }

    /// A copy with no choice of its own takes another copy's, except for the choice to leave it
    /// out.
    fn share_choice(&mut self, shot: &[usize]) {
        let Record { photos, choices, .. } = &mut *self.record;
        let worth_sharing = |&at: &usize| {
            let choice = choices.get(&photos[at].picture)?;
            let (name, only) = Default::default();
            let choice =
                Choice { name, left_out: false, only, with_copies: false, ..choice.clone() };
            (choice != Choice::default()).then_some((at, choice))
        };
        let Some((donor, choice)) = shot.iter().find_map(worth_sharing) else { return };
        for photo in shot.iter().map(|&at| &photos[at]) {
            choices.entry(photo.picture).or_insert_with(|| photos[donor].carry(&choice, photo));
        }
    }
}
