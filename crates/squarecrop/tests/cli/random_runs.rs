//! Random weeks of a parent's changes, against one rule: each wanted photo has one right square,
//! and nothing that was decided is lost.

use std::collections::{BTreeMap, BTreeSet};

use exif::Tag;
use fastrand::Rng;
use image::{Rgb, RgbImage};
use serde_json::json;

use crate::desk::{Desk, RECORD};
use crate::edited::retouch;
use crate::photos::{self, ascii, assert_colour};

/// What the parent believes about one file.
#[derive(Clone)]
struct Photo {
    /// Files with the same number are identical, but for their tags.
    picture: u8,
    edits: u8,
    day: u8,
    note: u32,
    crop: Option<[i64; 3]>,
    is_left_out: bool,
    /// Its square as the last run left it.
    square: Option<String>,
    is_retouched: bool,
}

impl Photo {
    fn colour(&self) -> [u8; 3] {
        [20 + 15 * (self.picture % 14), 20 + 15 * (self.picture / 14), 20 + 15 * self.edits]
    }

    fn file(&self) -> Vec<u8> {
        let date = format!("2020:{:02}:{:02} 10:00:00", 1 + self.picture % 12, self.day);
        let tags = [
            (Tag::DateTimeOriginal, ascii(&date)),
            (Tag::ImageDescription, ascii(&self.note.to_string())),
        ];
        let picture = RgbImage::from_pixel(48, 32, Rgb(self.colour()));
        photos::jpeg_encoder(&picture).exif_data(&photos::exif(&tags, None)).encode().unwrap()
    }
}

struct Parent {
    desk: Desk,
    random: Rng,
    options: &'static str,
    photos: BTreeMap<String, Photo>,
    pictures: u8,
    /// The squares of deleted photos, which may be their only copies.
    orphans: BTreeSet<String>,
    /// Deleted files whose pictures other files still have. Their squares may be reused.
    spares: usize,
    retouches: BTreeMap<String, Vec<u8>>,
    story: Vec<String>,
}

impl Parent {
    /// Few names, so that they clash and are swapped.
    fn free_name(&mut self) -> String {
        loop {
            let folder = ["", "mum/", "dad/", "dad/trip/"][self.random.usize(..4)];
            let name = format!("in/{folder}{}.jpg", self.random.char('a'..='h'));
            if !self.photos.contains_key(&name) {
                return name;
            }
        }
    }

    fn twins(&self, picture: u8) -> Vec<String> {
        let twins = self.photos.iter().filter(|(_, photo)| photo.picture == picture);
        twins.map(|(name, _)| name.clone()).collect()
    }

    fn save(&mut self, name: &str, photo: Photo) {
        self.desk.write(name, &photo.file());
        self.photos.insert(name.into(), photo);
    }

    fn add(&mut self) {
        let (name, picture) = (self.free_name(), self.pictures);
        self.pictures += 1;
        // No two pictures have one time, which would make one an edit of the other.
        let (day, crop, square) = (1 + picture / 12, None, None);
        let photo = Photo {
            picture,
            edits: 0,
            day,
            note: 0,
            crop,
            is_left_out: false,
            square,
            is_retouched: false,
        };
        self.story.push(format!("add {name}"));
        self.save(&name, photo);
    }

    fn change_something(&mut self) {
        let Some(name) = self.random.choice(self.photos.keys()).cloned() else { return self.add() };
        let mut photo = self.photos[&name].clone();
        let twins = self.twins(photo.picture);
        let is_alone = twins.len() == 1;
        let actions = [
            "add", "copy", "rename", "rename", "tag", "date", "edit", "delete", "crop", "none",
            "auto", "retouch", "forget",
        ];
        let action = actions[self.random.usize(..actions.len())];
        // Which of two identical files is which, or what an edit is of, shows only step by step.
        let needs_runs =
            !is_alone || ["copy", "edit", "delete", "retouch", "forget"].contains(&action);
        if needs_runs {
            self.run_and_check();
            photo = self.photos[&name].clone();
        }
        self.story.push(format!("{action} {name}"));
        match action {
            "add" if self.photos.len() < 12 => self.add(),
            "copy" if !photo.is_retouched && self.photos.len() < 12 => {
                photo.is_left_out = twins.iter().all(|it| self.photos[it].is_left_out);
                let name = self.free_name();
                self.story.push(format!("to {name}"));
                self.save(&name, photo);
            }
            "rename" => {
                let new = self.free_name();
                self.story.push(format!("to {new}"));
                self.desk.rename(&name, &new);
                self.photos.remove(&name);
                self.photos.insert(new, photo);
            }
            "tag" => self.save(&name, Photo { note: photo.note * 7 % 1000 + 1, ..photo }),
            "date" => {
                let day = self.random.u8(10..29);
                self.save(&name, Photo { day, ..photo });
            }
            "edit" if is_alone && !photo.is_retouched && photo.edits < 14 => {
                self.save(&name, Photo { edits: photo.edits + 1, ..photo });
            }
            "delete" => {
                self.desk.remove(&name);
                self.photos.remove(&name);
                self.spares += usize::from(!is_alone);
                self.orphans.extend(photo.square.filter(|_| is_alone && !photo.is_retouched));
            }
            "crop" | "auto" if !photo.is_retouched => {
                let crop =
                    (action == "crop").then(|| [self.random.i64(0..20), self.random.i64(0..8), 24]);
                let value = crop.map_or("auto".into(), |[x, y, side]| format!("{x},{y},{side}"));
                self.desk.crop(&format!("{name} --out book --square {value}"));
                twins.iter().for_each(|it| self.photos.get_mut(it).unwrap().crop = crop);
                self.photos.get_mut(&name).unwrap().is_left_out = false;
            }
            "none" if !photo.is_retouched => {
                self.desk.crop(&format!("{name} --out book --square none"));
                self.photos.get_mut(&name).unwrap().is_left_out = true;
            }
            "retouch" if is_alone && photo.square.is_some() => {
                let square = photo.square.unwrap();
                retouch(&self.desk, &square);
                self.retouches.insert(square.clone(), self.desk.read(&square));
                self.photos.get_mut(&name).unwrap().is_retouched = true;
            }
            "forget" if !self.photos.is_empty() => {
                self.desk.remove(&format!("book/{RECORD}"));
                self.desk.crop(self.options);
            }
            _ => {}
        }
        if needs_runs {
            self.run_and_check();
        }
    }

    fn run_and_check(&mut self) {
        let is_pruning = self.random.u8(..5) == 0;
        let options = if self.random.bool() { self.options } else { "--out book" };
        let command = format!("{options} --json {}", if is_pruning { "--prune" } else { "" });
        self.story.push(command.clone());
        let lines = self.desk.crop(&command).json();
        let story = self.story.join("\n");
        if is_pruning {
            (self.orphans, self.spares) = (BTreeSet::new(), 0);
        }
        assert_eq!(lines.len(), self.photos.len(), "{story}");
        let mut expected = BTreeSet::from_iter(self.retouches.keys().chain(&self.orphans).cloned());
        for (name, photo) in &mut self.photos {
            let is_own =
                |line: &&serde_json::Value| line["input"].as_str().unwrap().ends_with(name);
            let line = lines.iter().find(is_own).unwrap();
            let square = line["output"].as_str().map(String::from);
            let case = format!("{story}\n{line}");
            assert_eq!(square.is_none(), photo.is_left_out, "{case}");
            if photo.is_retouched {
                assert_eq!((&square, &line["reason"]), (&photo.square, &json!("edited")), "{case}");
            } else if let Some(square) = &square {
                assert!(expected.insert(square.clone()), "{case}");
                assert_eq!(line["square"], json!(photo.crop.unwrap_or([8, 0, 32])), "{case}");
                assert_colour(&self.desk.picture(square), 12, 12, photo.colour(), &case);
                let stem = name.strip_prefix("in/").unwrap().strip_suffix(".jpg").unwrap();
                let start = match self.options.contains("date") {
                    true => format!(
                        "book/2020-{:02}-{:02}_100000_{}-",
                        1 + photo.picture % 12,
                        photo.day,
                        &stem[stem.len() - 1..]
                    ),
                    false => format!("book/{stem}-"),
                };
                assert!(square.starts_with(&start), "not named {start}: {case}");
            }
            photo.square = square;
        }
        let found =
            BTreeSet::from_iter(self.desk.squares("book").iter().map(|it| format!("book/{it}")));
        assert!(
            found.is_superset(&expected) && found.len() <= expected.len() + self.spares,
            "{story}\n{found:?}\n{expected:?}"
        );
        assert!(
            self.retouches.iter().all(|(name, bytes)| self.desk.read(name) == *bytes),
            "{story}"
        );
    }
}

fn live(seed: u64) {
    let options = ["in 16 --out book --crop centre", "in 16 --out book --crop centre --names date"];
    let (photos, orphans, retouches, story) = Default::default();
    let (desk, random, options) = (Desk::new(), Rng::with_seed(seed), options[seed as usize % 2]);
    let mut parent =
        Parent { desk, random, options, photos, pictures: 0, orphans, spares: 0, retouches, story };
    parent.story.push(format!("seed {seed}"));
    (0..5).for_each(|_| parent.add());
    parent.desk.crop(options);
    for _ in 0..40 {
        parent.change_something();
    }
    parent.run_and_check();
    let run = parent.desk.crop(options).says("0 squares written");
    assert!(!run.stderr.contains("renamed"), "{}", run.stderr);
}

/// `SEEDS=500` tries more.
#[test]
fn each_wanted_photo_has_one_right_square_and_nothing_decided_is_lost() {
    (0..std::env::var("SEEDS").map_or(6, |seeds| seeds.parse().unwrap())).for_each(live);
}
