//! Squares that a person chose, and the file that remembers them.

use std::fs;

use image::ImageFormat;
use serde_json::json;

use crate::desk::{Desk, Run};
use crate::photos::{self, BLUE, GREEN, RED, WHITE, YELLOW, assert_colour, quarters};

const FILE: &str = "squarecrop-choices.json";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("in/a.png", &photos::file(quarters(300, 200), ImageFormat::Png));
    desk
}

#[track_caller]
fn assert_chosen(desk: &Desk, run: Run, square: [i64; 3], colour: [u8; 3]) {
    let line = &run.json()[0];
    assert_eq!((run.square(), &line["placed"]), (square, &json!("chosen")));
    assert_colour(&desk.picture(line["output"].as_str().unwrap()), 8, 8, colour, "chosen");
}

#[test]
fn a_choice_survives_force_another_size_or_format_and_renaming() {
    for out in ["", "--out book"] {
        let desk = desk();
        let crop = |arguments: &str| desk.crop(&format!("{arguments} --json {out}"));
        crop("in 32");
        assert_chosen(&desk, crop("in/a.png 32 --square 200,0,90"), [200, 0, 90], GREEN);
        crop("in 32").says("1 already done");
        for options in ["32 --force", "1cm --format jpeg", "max --crop whole", "40 --no-resize"] {
            assert_chosen(&desk, crop(&format!("in {options}")), [200, 0, 90], GREEN);
        }
        fs::rename(desk.path("in/a.png"), desk.path("in/picnic.png")).unwrap();
        assert_chosen(&desk, crop("in 48"), [200, 0, 90], GREEN);
        assert!(desk.path(if out.is_empty() { "in" } else { "book" }).join(FILE).is_file());
    }
}

#[test]
fn a_named_file_carries_choices_to_another_folder() {
    let desk = desk();
    desk.crop("in/a.png 32 --out check --square 0,110,80 --choices mine.json");
    let run = desk.crop("in 64 --out print --choices mine.json --json");
    assert_chosen(&desk, run, [0, 110, 80], BLUE);
    desk.crop("in 16 --choices mien.json").says("there are no choices in mien.json");
}

#[test]
fn auto_forgets_a_choice_at_every_size_and_a_lost_file_does_not() {
    let desk = desk();
    let automatic = desk.crop("in 32 --json").square();
    desk.crop("in/a.png 32 --square 200,0,90");
    desk.crop("in 48");
    fs::remove_file(desk.path("in").join(FILE)).unwrap();
    assert_chosen(&desk, desk.crop("in 32 --force --json"), [200, 0, 90], GREEN);
    assert_eq!(desk.crop("in/a.png 32 --square auto --json").square(), automatic);
    assert_eq!(desk.crop("in 48 --json").square(), automatic);
}

#[test]
fn a_photo_that_was_left_out_stays_out_and_loses_its_square() {
    let desk = desk();
    desk.crop("in 32 --out book");
    desk.crop("in/a.png 48 --out book --square none");
    desk.crop("in 32 --out book --dry-run").says("would be removed");
    assert!(desk.path("book/a-32.png").exists());
    for options in ["32", "32 --force", "20cm"] {
        let run =
            desk.crop(&format!("in {options} --out book --json")).says("1 left out by choice");
        assert_eq!(run.json()[0]["reason"], "left_out");
        assert_eq!(desk.files(), [&format!("book/{FILE}"), "in/a.png"]);
    }
    desk.crop("in/a.png 32 --out book --square auto").says("1 square written");
}

#[test]
fn a_chosen_square_may_overhang_but_not_miss_its_photo() {
    let desk = desk();
    desk.crop("in/a.png 40 --square -50,-100,400 --fill white");
    for (x, y, colour) in [(20, 8, WHITE), (3, 20, WHITE), (6, 11, RED), (33, 28, YELLOW)] {
        assert_colour(&desk.picture("in/a-40.png"), x, y, colour, "overhanging");
    }
    let saved = desk.read(&format!("in/{FILE}"));
    for (arguments, words) in [
        ("in/a.png --square 300,0,50", "outside the photo, which is 300x200"),
        ("in/a.png --square 1,2", "X,Y,SIDE"),
        ("in/a.png --square 0,0,0", "X,Y,SIDE"),
        ("in/a.png --square 0,0,2000000000", "at most 400000"),
        ("in --square 0,0,9", "for one photo"),
        ("in/a-40.png --square 0,0,9", "name the original"),
    ] {
        desk.run(arguments).exits(2).says(words);
    }
    desk.crop("in/a.png 40 --square 0,0,9 --dry-run");
    assert_eq!(desk.read(&format!("in/{FILE}")), saved);
}

#[test]
fn any_square_that_touches_its_photo_can_be_cut() {
    let desk = Desk::with(&["a.jpg"]);
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..40 {
        let side = [1, 16, random.i32(1..90), 400_000][random.usize(..4)];
        let (x, y) = (random.i32(1 - side..60), random.i32(1 - side..40));
        desk.crop(&format!("a.jpg 16 --square {x},{y},{side} --sheet s.html"));
        assert_eq!(desk.picture("a-16.jpg").dimensions(), (16, 16));
    }
}

/// The fingerprint is part of the format, so the file is written out, not made by the program.
const VERSION_1: &str = r#"{
  "version": 1,
  "photos": {
    "d7f5a8a58a741526": {"name":"png.png","square":[20,0,40],"turn":90}
  }
}
"#;

#[test]
fn version_1_is_read_in_any_spelling_and_turns_the_square() {
    for text in [VERSION_1.to_owned(), format!("\u{FEFF}{}\r\n", VERSION_1.replace('\n', "\r\n"))] {
        let desk = Desk::new();
        let photo = include_bytes!("../frozen/0.1.0/png.png");
        desk.write("a.png", photo);
        desk.write(FILE, text.as_bytes());
        assert_eq!(desk.crop("a.png max --json").square(), [20, 0, 40]);
        let cut = image::imageops::crop_imm(&photos::decode(photo), 20, 0, 40, 40).to_image();
        assert!(desk.picture("a-max.png") == image::imageops::rotate90(&cut));
    }
}

#[test]
fn a_damaged_file_stops_the_batch_and_is_never_overwritten() {
    for (text, cause) in [
        (&VERSION_1[..50], "EOF while parsing"),
        ("", "EOF while parsing"),
        (&VERSION_1.replace(": 1", ": 3"), "it is version 3"),
        (&VERSION_1.replace("turn", "trun"), "unknown field `trun`"),
        (&VERSION_1.replace(":90", ":45"), "a turn is 0, 90, 180 or 270"),
        (&VERSION_1.replace(",40]", ",-4]"), "must be above 0"),
        (r#"{"version": 1, "photos": {"a.png": {}}}"#, "not a photo's hash"),
    ] {
        let desk = desk();
        desk.write(format!("in/{FILE}"), text.as_bytes());
        for arguments in ["in 32 --force", "in/a.png 32 --square 0,0,9"] {
            desk.run(arguments).exits(1).says(FILE).says(cause);
        }
        assert_eq!((desk.files().len(), desk.read(&format!("in/{FILE}"))), (2, text.into()));
    }
}

#[test]
#[cfg(unix)]
fn scripts_that_choose_at_the_same_time_lose_nothing() {
    let names = ["a.jpg", "b.jpg", "c.jpg", "d.jpg", "e.jpg", "f.jpg", "g.jpg", "h.jpg"];
    let desk = Desk::with(&names);
    desk.shell("for photo in ?.jpg; do $0 $photo 16 --square 1,2,30 & done; wait").exits(0);
    let saved: serde_json::Value = serde_json::from_slice(&desk.read(FILE)).unwrap();
    assert_eq!(saved["photos"].as_object().unwrap().len(), names.len());
}
