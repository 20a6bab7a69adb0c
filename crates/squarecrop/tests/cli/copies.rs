//! `--unique`.

use std::fs;

use image::{ImageFormat, Rgb, RgbImage, imageops};

use crate::desk::{Desk, shared};
use crate::photos;
use crate::print::dated;

/// Hills and a ball, with the camera and the ball where they were at that moment.
fn shot(camera: f32, ball: f32) -> RgbImage {
    RgbImage::from_fn(960, 720, |x, y| {
        let (x, y) = (x as f32 + camera, y as f32);
        let shade = |phase: f32| (128.0 + 90.0 * (x / 23.0 + phase).sin() * (y / 31.0).cos()) as u8;
        Rgb(if (x - ball).hypot(y - 400.0) < 12.0 { [250; 3] } else { [0.0, 0.5, 1.0].map(shade) })
    })
}

fn shrunk(picture: &RgbImage) -> Vec<u8> {
    let small = imageops::resize(picture, 480, 360, imageops::Triangle);
    photos::jpeg_encoder(&small).quality(60).encode().unwrap()
}

fn kept(desk: &Desk, arguments: &str) -> Vec<String> {
    let lines = desk.crop(&format!("{arguments} --unique --json")).json();
    let lines = lines.iter().filter(|line| line["reason"] != "duplicate");
    lines.map(|line| line["input"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_best_of_a_photo_s_copies_gets_the_square() {
    let (desk, picture) = (Desk::new(), shot(0.0, 300.0));
    desk.write("in/a-chat.jpg", &shrunk(&picture));
    desk.write("in/b (1).jpg", &dated(&picture, "2020:01:01 10:00:00"));
    desk.write("in/b.jpg", &desk.read("in/b (1).jpg"));
    desk.write("in/c.png", &photos::file(picture, ImageFormat::Png));
    desk.write("in/d.jpg", b"\xFF\xD8\xFF");
    // The second run has its signatures from the cache.
    for summary in ["1 square written", "1 already done"] {
        let run =
            desk.run("in 32 --unique --json --out book").exits(1).says("3 skipped as duplicate");
        assert_eq!(run.says(summary).json()[0]["duplicate_of"], "in/b.jpg");
    }
    assert_eq!(desk.squares("book"), ["b-32.jpg"]);
}

#[test]
fn two_shots_from_a_burst_are_not_copies() {
    let desk = Desk::new();
    desk.write("a.jpg", &photos::jpeg(&shot(0.0, 300.0)));
    desk.write("ball-moved.jpg", &photos::jpeg(&shot(0.0, 308.0)));
    desk.write("camera-moved.jpg", &photos::jpeg(&shot(3.0, 300.0)));
    desk.write("still-1.jpg", &dated(&shot(0.0, 600.0), "2020:01:01 10:00:00"));
    desk.write("still-2.jpg", &dated(&shot(0.01, 600.0), "2020:01:01 10:00:01"));
    assert_eq!(kept(&desk, ". 32").len(), 5);
}

#[test]
fn a_file_whose_date_was_corrected_is_still_a_copy() {
    let desk = Desk::new();
    desk.write("a.jpg", &dated(&shot(0.0, 600.0), "2000:01:01 00:00:00"));
    desk.write("b.jpg", &dated(&shot(0.0, 600.0), "2020:01:01 10:00:00"));
    assert_eq!(kept(&desk, ". 32").len(), 1);
}

#[test]
fn a_better_copy_that_arrives_later_takes_over_the_choice_and_the_square() {
    let (desk, picture) = (Desk::new(), shot(0.0, 300.0));
    desk.write("in/chat.jpg", &shrunk(&picture));
    desk.crop("in/chat.jpg 32 --out book --square 100,50,200");
    desk.write("in/best.jpg", &photos::jpeg(&picture));
    assert_eq!(
        desk.crop("in 32 --out book --unique --json").says("Squares removed").square(),
        [200, 100, 400]
    );
    assert!(desk.path("book/best-32.jpg").exists() && !desk.path("book/chat-32.jpg").exists());

    desk.crop("in/chat.jpg 32 --out book --square none");
    desk.crop("in 32 --out book --unique").says("1 already done").says("1 left out by choice");
    assert_eq!(desk.squares("book"), ["best-32.jpg"]);
}

#[test]
fn leaving_out_the_kept_copy_brings_in_no_other_now_or_later() {
    let (desk, picture) = (Desk::new(), shot(0.0, 300.0));
    desk.write("in/chat.jpg", &shrunk(&picture));
    desk.write("in/good.jpg", &photos::jpeg(&picture));
    desk.crop("in 32 --out book --unique");
    desk.crop("in/good.jpg --out book --square none");
    desk.write("in/best.jpg", &dated(&picture, "2020:01:01 10:00:00"));
    desk.write("in/lossless.png", &photos::file(picture, ImageFormat::Png));
    desk.crop("--out book").says("4 left out by choice");
    assert!(desk.squares("book").is_empty());
    desk.crop("in/good.jpg --out book --square auto");
    assert_eq!(desk.squares("book").len(), 1);
}

#[test]
fn leaving_out_one_of_two_identical_files_removes_only_that_one() {
    for (options, folder) in [("--out book", "book"), ("--out book --unique", "book"), ("", "in")] {
        for has_run in [true, false] {
            let desk = Desk::with(&["in/a.jpg"]);
            desk.write("in/copy.jpg", &desk.read("in/a.jpg"));
            if has_run {
                desk.crop(&format!("in 32 {options}"));
            }
            desk.crop(&format!("in/copy.jpg 32 {options} --square none"));
            desk.crop(&format!("in 32 {options}"));
            desk.rename("in/copy.jpg", "in/renamed.jpg");
            desk.crop(&format!("in 32 {options}")).says("1 left out by choice");
            let mut squares = desk.squares(folder);
            squares.retain(|name| name.contains("-32"));
            assert_eq!(squares, ["a-32.jpg"], "{options}, {has_run}");
        }
    }
}

#[test]
fn an_edit_is_kept_in_place_of_its_original() {
    let (desk, picture) = (Desk::new(), shot(0.0, 300.0));
    desk.write("in/beach.jpg", &dated(&picture, "2020:01:01 10:00:00"));
    desk.crop("in 32 --out book --unique");
    desk.write("in/beach-edited.jpg", &shrunk(&imageops::brighten(&picture, 40)));
    desk.write("in/IMG_7.jpg", &dated(&shot(9.0, 100.0), "2020:01:02 10:00:00"));
    desk.write("in/IMG_E7.jpg", &dated(&shot(30.0, 700.0), "2021:05:05 10:00:00"));
    desk.crop("--out book");
    assert_eq!(desk.squares("book"), ["IMG_7-32.jpg", "IMG_E7-32.jpg", "beach-edited-32.jpg"]);
}

#[test]
fn cards_that_differ_only_in_small_type_are_not_copies() {
    let card = |digit: [&str; 5]| {
        RgbImage::from_fn(1600, 1200, |x, y| {
            let row = digit.get((y / 2).wrapping_sub(300) as usize);
            let is_ink = row.and_then(|row| row.as_bytes().get((x / 2).wrapping_sub(400) as usize));
            Rgb(if is_ink == Some(&b'#') { [20; 3] } else { [240, 230, 210] })
        })
    };
    let (desk, three) = (Desk::new(), card(["###", "  #", "###", "  #", "###"]));
    desk.write("3.jpg", &photos::jpeg(&three));
    desk.write("3-saved-again.jpg", &photos::jpeg_encoder(&three).quality(70).encode().unwrap());
    desk.write("8.jpg", &photos::jpeg(&card(["###", "# #", "###", "# #", "###"])));
    assert_eq!(kept(&desk, ". 32"), ["./3.jpg", "./8.jpg"]);
}

#[test]
fn copies_are_found_among_many_photos_and_the_cache_shrinks_with_the_book() {
    let (desk, mut random) = (Desk::new(), fastrand::Rng::with_seed(3));
    for number in 0..100 {
        let cells = RgbImage::from_fn(4, 3, |_, _| Rgb([random.u8(..); 3]));
        let picture = imageops::resize(&cells, 64, 48, imageops::Triangle);
        desk.write(format!("in/{}/{number}.jpg", number / 10), &photos::jpeg(&picture));
        let copy = photos::jpeg_encoder(&picture).quality(80).encode().unwrap();
        desk.write(format!("in/{}/copy{number}.jpg", number / 10), &copy);
    }
    desk.crop("in 8 --out book --unique --crop centre").says("100 skipped as duplicate");
    let cached = || -> u64 {
        let files = fs::read_dir(desk.path(".cache/books")).unwrap();
        files.map(|file| file.unwrap().metadata().unwrap().len()).sum()
    };
    let before = cached();
    (1..10).for_each(|folder| fs::remove_dir_all(desk.path(format!("in/{folder}"))).unwrap());
    desk.write("in/new.jpg", &photos::jpeg(&photos::noise(60, 40)));
    desk.crop("--out book").says("10 skipped as duplicate");
    assert!(cached() < before / 8);
}

#[test]
#[ignore = "needs ../shared, libheif and ImageMagick"]
fn other_programs_copies_of_real_photos_are_found_and_no_others() {
    let desk = Desk::new();
    for name in ["heic/iphone-p3.HEIC", "bench/pixel-p3-ultrahdr-a.jpg"] {
        desk.write(name, &fs::read(shared(&format!("photos/{name}"))).unwrap());
    }
    let script = "mkdir copies; heif-convert -q 85 heic/* copies/exported.jpg; rm -f copies/*-*
        convert bench/* -auto-orient -resize 1600x1600 -strip -quality 70 copies/chat.jpg
        convert copies/chat.jpg -resize 640x640 -quality 60 copies/mail.webp";
    desk.shell(script).exits(0);
    assert_eq!(
        kept(&desk, ". 32 -n"),
        ["./bench/pixel-p3-ultrahdr-a.jpg", "./heic/iphone-p3.HEIC"]
    );
    let people = shared("photos/people");
    assert_eq!(kept(&desk, &format!("{} 32 -n", people.display())).len(), 29);
}
