//! A book that stays right as its photos change.

use std::fs;
use std::path::Path;

use image::{ImageFormat, Rgb, RgbImage, imageops};

use crate::desk::{Desk, RECORD, Run, shared};
use crate::edited::retouch;
use crate::photos::{self, noise, quarters};
use crate::print::dated;

fn xmp(property: &str) -> Vec<u8> {
    let names = r#"xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:exif="http://ns.adobe.com/exif/1.0/""#;
    format!("<rdf:RDF {names}><rdf:Description {property}/></rdf:RDF>").into()
}

#[test]
fn a_renamed_folder_takes_its_squares_and_choices_along() {
    let desk = Desk::with(&["in/2020/a.jpg", "in/2020/b.jpg"]);
    desk.crop("in 32 --out book");
    desk.crop("in/2020/a.jpg --out book --square 1,2,30").says("1 square written");
    desk.crop("in/2020/b.jpg --out book --square none");
    desk.rename("in/2020", "in/Summer");
    desk.rename("in", "Photos");
    desk.crop("Photos 32 --out book --dry-run").says("1 would be renamed");
    let run = desk.crop("Photos 32 --out book --json").says("0 squares written").says("1 renamed");
    assert_eq!((run.square(), desk.squares("book")), ([1, 2, 30], vec!["Summer/a-32.jpg".into()]));
    assert!(!desk.path("book/2020").exists());
    desk.crop("--out book").says("1 left out by choice");
}

#[test]
fn beside_its_photo_a_square_follows_a_new_name_too() {
    let desk = Desk::with(&["in/a.jpg", "in/b.jpg"]);
    desk.crop("in 32");
    desk.rename("in/a.jpg", "in/c.jpg");
    desk.remove("in/b.jpg");
    desk.crop("in 32").says("0 squares written").says("1 no longer wanted");
    desk.crop("in 16");
    desk.crop("in 32 --prune");
    assert_eq!(desk.squares("in"), ["c-16.jpg", "c-32.jpg", "c.jpg"]);
}

#[test]
fn a_better_date_that_arrives_later_renames_the_square() {
    let desk = Desk::with(&["in/a.jpg"]);
    desk.crop("in 32 --out book --names date");
    let by_file_time = desk.squares("book");
    fs::File::options()
        .write(true)
        .open(desk.path("in/a.jpg"))
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    desk.crop("--out book").says("1 already done");
    assert_eq!(desk.squares("book"), by_file_time);
    desk.write("in/a.jpg.json", br#"{"photoTakenTime": {"timestamp": "1559390400"}}"#);
    desk.crop("--out book");
    assert_eq!(desk.squares("book"), ["2019-06-01_120000_a-32.jpg"]);
    let exif = photos::exif_of(&desk.read("book/2019-06-01_120000_a-32.jpg"));
    assert_eq!(photos::text(&exif, exif::Tag::DateTimeOriginal), "2019-06-01 12:00:00");
}

#[test]
fn scans_that_differ_only_in_their_middle_are_two_photos_and_an_edit_is_noticed() {
    let scan = |shade: u8| {
        let mut page = RgbImage::from_pixel(300, 400, Rgb([255; 3]));
        imageops::overlay(
            &mut page,
            &imageops::brighten(&quarters(200, 100), shade.into()),
            50,
            40,
        );
        photos::file(page, ImageFormat::Tiff)
    };
    let desk = Desk::new();
    desk.write("in/a.tif", &scan(0));
    desk.write("in/b.tif", &scan(9));
    desk.crop("in 32 --out book");
    desk.crop("in/a.tif --out book --square none");
    desk.crop("in/b.tif --out book --square 50,40,100");
    desk.write("in/b.tif", &scan(30));
    let run = desk.crop("--out book --json").says("1 square written, 1 left out by choice");
    assert_eq!(run.json()[1]["square"], serde_json::json!([50, 40, 100]));
    assert_eq!(desk.squares("book"), ["b-32.tif"]);
}

#[test]
fn another_photo_of_the_same_name_and_day_is_no_edit() {
    let desk = Desk::new();
    for picture in [quarters(60, 40), noise(60, 40)] {
        desk.write("card/1.jpg", &dated(&picture, "2000:01:01 00:00:00"));
        desk.crop("card 32 --out book");
    }
    assert_eq!(desk.squares("book").len(), 2);
}

#[test]
fn squares_that_may_be_the_only_copy_stay_until_they_are_pruned() {
    let desk = Desk::with(&["in/gone.jpg", "in/kept.jpg", "in/old/excluded.jpg", "in/touched.jpg"]);
    desk.crop("in 16 --out book");
    desk.crop("in 32 --out book --format png");
    retouch(&desk, "book/touched-16.jpg");
    desk.write("book/original.jpg", &photos::jpeg(&noise(32, 32)));
    desk.remove("in/gone.jpg");
    desk.crop("in 32 --out book --exclude old")
        .says("5 no longer wanted")
        .says("the retouch is not carried over:\n  book/touched-16.jpg");
    let before = desk.squares("book");
    assert!(before.contains(&"kept-32.jpg".into()) && !before.contains(&"kept-32.png".into()));
    desk.crop("--out book --prune --dry-run").says("would be pruned:\n").says("book/gone-32.png");
    assert_eq!(desk.squares("book"), before);
    desk.crop("--out book --prune").says("5 pruned");
    assert_eq!(
        desk.squares("book"),
        ["kept-32.jpg", "original.jpg", "touched-16.jpg", "touched-32.jpg"]
    );
}

#[test]
fn an_unplugged_drive_or_a_broken_photo_costs_no_square() {
    let desk = Desk::with(&["card/a.jpg", "in/b.jpg"]);
    desk.crop("card in 32 --out book");
    desk.rename("card", "unplugged");
    desk.run("--out book --prune").exits(1).says("plug in the drive");
    desk.write("in/b.jpg", b"");
    desk.run("in 32 --out book --prune").exits(1);
    desk.run("typo 64 --out book --prune").exits(1);
    assert_eq!(desk.squares("book"), ["a-32.jpg", "b-32.jpg"]);
    desk.run("in 32 --out book --prune --exclude card").exits(1).says("1 pruned");
}

#[test]
fn a_retouch_that_was_saved_with_no_metadata_is_still_that_photo_s_square() {
    for (options, square) in [
        ("--out book", "book/a-32.jpg"),
        ("--out in/book", "in/book/a-32.jpg"),
        ("", "in/a-32.jpg"),
    ] {
        let desk = Desk::with(&["in/a.jpg"]);
        desk.crop(&format!("in 32 {options}"));
        desk.write(square, &photos::jpeg(&noise(32, 32)));
        let files = desk.files();
        desk.crop(&format!("in 32 {options} --force --prune"))
            .says("0 squares written, 1 kept as edited");
        assert_eq!(desk.files(), files);
    }
}

#[test]
fn a_square_that_a_person_renamed_keeps_that_name() {
    let desk = Desk::with(&["in/a.jpg"]);
    desk.crop("in 32 --out book");
    desk.rename("book/a-32.jpg", "book/cover.jpg");
    desk.crop("--out book").says("1 already done");
    desk.crop("in/a.jpg --out book --square 0,0,20").says("1 square written");
    assert_eq!(desk.squares("book"), ["cover.jpg"]);
}

#[test]
fn choices_made_beside_the_photos_carry_into_a_book_and_outlast_their_file() {
    let desk = Desk::with(&["in/a.jpg", "in/sub/b.jpg"]);
    desk.crop("in/a.jpg 16 --square 1,2,30");
    desk.crop("in/sub/b.jpg 16 --square none");
    for lost in ["in/sub", "book", "in"] {
        let run = desk.crop("in 32 --out book --json").says("1 left out by choice");
        assert_eq!(run.square(), [1, 2, 30]);
        desk.remove(&format!("{lost}/squarecrop-choices.json"));
    }
    desk.crop("in 8 --out other --choices book/squarecrop-choices.json").says("1 left out");
}

#[test]
fn dates_and_stars_select_photos_and_deleted_ones_are_passed_over() {
    let desk = Desk::new();
    for (at, date) in ["2018:12:31", "2019:01:01", "2019:06:30", "2019:07:01"].iter().enumerate() {
        desk.write(
            format!("in/{at}.jpg"),
            &dated(&quarters(60 + at as u32, 40), &format!("{date} 23:59:59")),
        );
    }
    desk.write("in/2.jpg.xmp", &xmp(r#"xmp:Rating="4""#));
    desk.write(
        "in/3.jpg.json",
        br#"{"photoTakenTime": {"timestamp": "1562025599"}, "trashed": true}"#,
    );
    for (options, expected) in [
        ("", "012"),
        ("--from 2019", "12"),
        ("--to 2019-06", "012"),
        ("--from 2019 --to 2019-06-29", "1"),
        ("--rating 4", "2"),
        ("--rating 5", ""),
    ] {
        let run = desk.crop(&format!("in 32 --dry-run {options}")).says("1 skipped as deleted");
        assert_eq!(
            String::from_iter(run.stdout.lines().map(|line| &line[3..4])),
            expected,
            "{options}"
        );
    }
}

#[test]
#[cfg(unix)]
fn two_batches_into_one_folder_take_turns() {
    let desk = Desk::new();
    for (number, folder) in (0..60).zip(["mum", "dad"].iter().cycle()) {
        desk.write(format!("{folder}/{}.jpg", number / 2), &photos::jpeg(&noise(40 + number, 40)));
    }
    desk.shell("for it in mum dad; do $0 $it 16 --out book --crop centre & done; wait").exits(0);
    assert_eq!(desk.squares("book").len(), 60);
    desk.crop("--out book").says("0 squares written, 60 already done");
}

#[test]
#[cfg(unix)]
fn a_kill_while_the_record_is_written_loses_nothing() {
    let desk = Desk::with(&["in/a.jpg", "in/b.jpg", "in/c.jpg"]);
    desk.crop("in 16 --out book");
    let record = desk.read(&format!("book/{RECORD}"));
    desk.rename("in/a.jpg", "in/d.jpg");
    // The system ends a program that writes past this size.
    assert_eq!(desk.shell("ulimit -c 0; ulimit -f 1; exec $0 --out book --offline").code, None);
    assert_eq!(desk.read(&format!("book/{RECORD}")), record);
    desk.crop("--out book").says("3 already done");
    assert_eq!(desk.squares("book"), ["b-16.jpg", "c-16.jpg", "d-16.jpg"]);
}

#[test]
fn a_damaged_or_later_record_stops_the_run_and_is_never_overwritten() {
    for (text, cause) in [("{\"version\": 1", "EOF"), ("{\"version\": 2}", "it is version 2")] {
        let desk = Desk::with(&["in/a.jpg"]);
        desk.write(format!("book/{RECORD}"), text.as_bytes());
        for arguments in ["in 32 --out book", "--out book"] {
            desk.run(arguments).exits(1).says(cause).says("Move that file away");
        }
        assert_eq!(desk.read(&format!("book/{RECORD}")), text.as_bytes());
    }
}

fn copy_folder(from: &Path, desk: &Desk) {
    for entry in walkdir::WalkDir::new(from).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            desk.write(entry.path().strip_prefix(from).unwrap(), &fs::read(entry.path()).unwrap());
        }
    }
}

/// Small photos, with what a release made of them.
pub fn frozen(name: &str) -> Desk {
    let desk = Desk::new();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen").join(name), &desk);
    desk
}

#[test]
fn the_squares_of_earlier_releases_join_a_book_and_follow_their_photos() {
    for (release, squares) in [("0.1.0", 4), ("0.2.0", 3)] {
        let desk = frozen(release);
        for name in desk.files() {
            let is_square = name.contains('-');
            desk.rename(&name, &format!("{}/{name}", if is_square { "book" } else { "in" }));
        }
        desk.crop("in 24 --out book").says(&format!("0 squares written, {squares} already done"));
        let count = desk.squares("book").len();
        // A byte more gives the file another fingerprint.
        desk.write("in/new.png", &[desk.read("in/png.png"), vec![0]].concat());
        desk.remove("in/png.png");
        let run = desk.crop("--out book --json").says("0 squares written").says("1 renamed");
        assert_eq!(desk.squares("book").len(), count);
        assert!(release == "0.1.0" || run.json()[1]["square"] == serde_json::json!([20, 0, 30]));
    }
}

#[test]
fn a_dated_book_of_0_2_0_keeps_its_names_its_crop_and_its_left_out_shot() {
    let desk = frozen("0.2.0-book");
    let squares = desk.squares("book");
    for command in ["in 24 --out book --names date --unique", "--out book --prune"] {
        let run = desk.crop(&format!("{command} --json"));
        let run = run.says("0 squares written, 3 already done").says("2 left out by choice");
        assert_eq!((run.square(), &desk.squares("book")), ([10, 0, 30], &squares));
    }
}

#[test]
fn a_choice_for_one_photo_of_a_book_with_no_record_remakes_its_own_square() {
    let desk = frozen("0.2.0-book");
    let squares = desk.squares("book");
    assert_eq!(desk.crop("in/sub/b.jpg --out book --square 0,0,20 --json").square(), [0, 0, 20]);
    assert_eq!(desk.squares("book"), squares);
    desk.crop("in 24 --out book --names date --unique").says("3 already done");
    assert_eq!(desk.squares("book"), squares);
}

#[test]
fn naming_one_photo_does_not_prune_the_squares_of_its_neighbours() {
    let desk = Desk::with(&["a.jpg", "a.jpeg", "b.jpg"]);
    desk.crop(". 32");
    let files = desk.files();
    desk.crop("a.jpg b-32.jpg 32 --prune");
    assert_eq!(desk.files(), files);
}

#[test]
fn one_photo_of_a_book_with_no_record_is_not_taken_for_all_of_it() {
    let desk = frozen("0.2.0-book");
    let squares = desk.squares("book");
    desk.crop("in/a.jpg --out book --square 0,0,20");
    desk.run("--out book --prune").exits(2).says("name them");
    desk.crop("in/a.jpg 24 --out book --names date --prune");
    assert_eq!(desk.squares("book"), squares);
}

#[test]
fn a_copy_that_is_left_out_stays_so_alone_when_the_book_moves_or_its_choices_are_shared() {
    let desk = Desk::with(&["old/in/a.jpg"]);
    desk.write("old/in/b.jpg", &desk.read("old/in/a.jpg"));
    desk.crop("old/in 32 --out old/book");
    desk.crop("old/in/a.jpg --out old/book --square none");
    desk.rename("old", "new");
    desk.crop("--out new/book");
    desk.crop("new/in 32 --out print --unique --choices new/book/squarecrop-choices.json");
    desk.crop("--out new/book");
    assert_eq!([desk.squares("new/book"), desk.squares("print")], [["b-32.jpg"], ["b-32.jpg"]]);
}

#[test]
fn a_shot_is_left_out_whatever_squares_its_copies_have_at_another_size() {
    let desk = Desk::with(&["in/a.jpg"]);
    desk.write("in/a2.jpg", &desk.read("in/a.jpg"));
    desk.crop("in 16 --out book");
    desk.crop("in 32 --out book --unique");
    desk.crop("in/a.jpg --out book --square none");
    assert_eq!(desk.squares("book"), ["a-16.jpg", "a2-16.jpg"]);
}

#[test]
fn an_unplugged_card_is_not_forgotten_because_some_of_its_photos_were_copied() {
    let desk = Desk::with(&["card/a.jpg", "card/b.jpg", "in/c.jpg"]);
    desk.crop("card in 32 --out book");
    desk.write("in/a.jpg", &desk.read("card/a.jpg"));
    desk.rename("card", "unplugged");
    desk.run("--out book --prune").exits(1).says("plug in the drive");
    assert_eq!(desk.squares("book"), ["a-32.jpg", "b-32.jpg", "c-32.jpg"]);
}

#[test]
fn a_retouch_under_another_name_is_the_square_that_prints_or_the_pdf_says_why_not() {
    let desk = Desk::with(&["in/a.jpg"]);
    desk.crop("in 10cm --dpi 10 --out book");
    desk.write("book/a-39-edited.jpg", &desk.read("book/a-39.jpg"));
    retouch(&desk, "book/a-39-edited.jpg");
    desk.crop("--out book --pdf b.pdf").says("1 kept as edited");
    let retouched = desk.read("book/a-39-edited.jpg");
    assert!(photos::find(&desk.read("b.pdf"), &retouched[retouched.len() - 200..]).is_some());
    desk.crop("--out book --size 12cm --pdf b.pdf").says("to another size: a-39-edited.jpg");
}

#[test]
fn an_undated_photo_keeps_its_latest_choices_through_an_edit_and_back() {
    let desk = Desk::with(&["in/a.jpg"]);
    let original = desk.read("in/a.jpg");
    desk.crop("in 32 --out book");
    desk.crop("in/a.jpg --out book --square 0,0,20");
    desk.remove(&format!("book/{RECORD}"));
    desk.crop("in 32 --out book");
    desk.write("in/a.jpg", &photos::jpeg(&imageops::brighten(&quarters(60, 40), 9)));
    assert_eq!(desk.crop("--out book --json").square(), [0, 0, 20]);
    desk.crop("in/a.jpg --out book --square none");
    desk.write("in/a.jpg", &original);
    desk.crop("--out book").says("1 left out by choice");
    assert!(desk.squares("book").is_empty());
}

#[test]
fn the_record_of_0_3_0_opens_in_another_place_and_its_hashes_still_hold() {
    let desk = frozen("0.3.0");
    let squares = desk.squares("book");
    // The choices are in the record too.
    desk.remove("book/squarecrop-choices.json");
    let run = desk.crop("--out book --json --prune --pdf book.pdf --bleed 0");
    let run = run.says("0 squares written, 3 already done").says("2 left out").says("of 2 pages");
    assert_eq!((run.square(), desk.squares("book")), ([10, 0, 30], squares));
    let choices = frozen("0.3.0").read("book/squarecrop-choices.json");
    assert_eq!(desk.read("book/squarecrop-choices.json"), choices);
}

#[test]
fn the_options_marks_and_own_choices_file_of_a_0_3_0_book_hold() {
    let desk = frozen("0.3.0-options");
    let record = || {
        let bytes = desk.read(&format!("book/{RECORD}"));
        let mut record: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
        record["options"]["choices"].take();
        let facts = record["photos"].as_array().unwrap().iter().map(|it| it["facts"].clone());
        (record["options"].clone(), record["design"].clone(), Vec::from_iter(facts))
    };
    let (files, before) = (desk.files(), record());
    let run = desk.crop("--out book --prune").says("0 squares written, 3 already done");
    run.says("1 kept as edited").says("1 left out by choice");
    assert_eq!((desk.files(), record()), (files, before));

    desk.crop("in/a.jpg --out book --square 0,0,40").says("1 square written");
    let choices = String::from_utf8(desk.read("mine.json")).unwrap();
    for kept in [r#""distinct":true"#, r#""away.jpg","square":[1,2,30]"#, "twin.jpg\"]"] {
        assert!(choices.contains(kept), "{kept} is not in {choices}");
    }
}

#[test]
fn a_pdf_has_the_book_s_pages_in_date_order_and_no_photo_that_was_left_out() {
    let desk = Desk::new();
    for (width, name, year) in [(60, "a", 2021), (61, "b", 2019), (62, "c", 2020)] {
        desk.write(
            format!("in/{name}.jpg"),
            &dated(&noise(width, 40), &format!("{year}:01:01 10:00:00")),
        );
    }
    desk.crop("in/c.jpg --out book --square none");
    desk.crop("in 1in --out book --pdf book.pdf --title Ours").says("PDF of 3 pages: book.pdf");
    let pdf = desk.read("book.pdf");
    let place = |name: &str| {
        let square = desk.read(name);
        photos::find(&pdf, &square[square.len() - 500..]).unwrap()
    };
    assert!(place("book/b-300.jpg") < place("book/a-300.jpg"));
    desk.crop("in 1in --out book").says("0 squares written");
    desk.crop("--out book --pdf book.pdf --per-page 4")
        .says("0 squares written")
        .says("PDF of 1 page:");
}

#[test]
#[ignore = "needs ../shared"]
fn the_hard_cases_get_their_names_and_their_order() {
    let names = |path: &str, options: &str| {
        let desk = Desk::new();
        let mut command =
            desk.squarecrop(&format!("--size 64 --out book --names date --offline {options}"));
        let run = Run::of(command.arg(shared(&format!("photos/hard/{path}")))).exits(0);
        (desk.squares("book"), run.stderr)
    };
    for (path, options, expected) in [
        ("time-zones", "", &["first", "second"][..]),
        ("same-second", "", &["IMG_170431-", "IMG_170431 (1)-"]),
        ("edited-pair", "--unique", &["beach-edited"]),
        ("takeout-bin", "", &["kept"]),
        ("same-length", "--unique", &["_a-", "_b-"]),
        ("clock-corrected.jpg", "", &["2012-07-14_162000_clock"]),
        ("IMG-20190611-WA0001.jpg", "", &["2019-06-11_"]),
    ] {
        let (names, _) = names(path, options);
        assert_eq!(names.len(), expected.len(), "{names:?}");
        assert!(names.iter().zip(expected).all(|(name, part)| name.contains(part)), "{names:?}");
    }
    assert!(names("pages.tif", "").1.contains("pages.tif: 3 pages"));
}
