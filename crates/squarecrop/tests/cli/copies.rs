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
    assert_eq!(fs::read_dir(desk.path("book")).unwrap().count(), 1);
}

#[test]
fn two_shots_from_a_burst_are_not_copies() {
    let desk = Desk::new();
    desk.write("a.jpg", &photos::jpeg(&shot(0.0, 300.0)));
    desk.write("ball-moved.jpg", &photos::jpeg(&shot(0.0, 308.0)));
    desk.write("camera-moved.jpg", &photos::jpeg(&shot(3.0, 300.0)));
    desk.write("still-1.jpg", &dated(&shot(0.0, 600.0), "2020:01:01 10:00:00"));
    desk.write("still-2.jpg", &dated(&shot(0.0, 600.0), "2020:01:01 10:00:01"));
    assert_eq!(kept(&desk, ". 32").len(), 5);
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
    desk.crop("in 32 --out book --unique").says("1 left out by choice");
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
