//! What squares are called, and that no original suffers for it.

use image::ImageFormat;

use crate::desk::Desk;
use crate::photos::{self, quarters};

#[test]
fn a_square_is_written_beside_its_photo_and_its_path_is_printed() {
    let desk = Desk::with(&["face.jpg"]);
    assert_eq!(desk.crop("face.jpg 400").stdout, "face-400.jpg\n");
    assert_eq!(desk.picture("face-400.jpg").dimensions(), (400, 400));
}

#[test]
fn dots_and_other_alphabets_survive() {
    let desk =
        Desk::with(&["a.200.jpg", "a.300.jpg", "my.photo.v2.jpg", "x.jpg", "宝宝 一岁.jpeg"]);
    desk.crop("./x.jpg . 32");
    for name in
        ["a.200-32.jpg", "a.300-32.jpg", "my.photo.v2-32.jpg", "x-32.jpg", "宝宝 一岁-32.jpeg"]
    {
        assert_eq!(desk.picture(name).width(), 32);
    }
    assert_eq!(desk.files().len(), 10);
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_utf8_keeps_its_bytes() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    let desk = Desk::new();
    for name in [b"caf\xE9.jpg", b"caf\xE8.jpg"] {
        desk.write(OsStr::from_bytes(name), &photos::jpeg(&quarters(60, 40)));
    }
    assert_eq!(desk.crop(". 32 --json").json().len(), 2);
    for name in [b"caf\xE9-32.jpg", b"caf\xE8-32.jpg"] {
        assert!(desk.path(OsStr::from_bytes(name)).is_file());
    }
}

#[test]
#[cfg(unix)]
fn names_as_long_as_can_be_are_shortened_and_stay_apart() {
    let stem = "宝".repeat(83);
    let desk = Desk::with(&[&format!("{stem}a.jpg"), &format!("{stem}b.jpg")]);
    desk.crop(". 32").says("2 squares written");
    desk.crop(". 32").says("2 already done");
    assert_eq!(desk.files().len(), 4);
}

#[test]
#[cfg(unix)]
fn a_name_cannot_give_orders_to_the_terminal() {
    let desk = Desk::with(&["a\x1b[2J\n.jpg"]);
    desk.write("b\x1b]0;title\x07.jpg", b"");
    let run = desk.run(". 100").exits(1);
    assert_eq!(run.stdout.lines().count(), 1);
    assert!(!(run.stdout + &run.stderr).contains(['\x1b', '\x07']));
}

#[test]
fn an_original_named_like_a_square_is_never_overwritten() {
    let desk = Desk::with(&["face-32.jpg", "face.jpg"]);
    let originals = ["face-32.jpg", "face.jpg"].map(|name| desk.read(name));
    for arguments in ["face.jpg 32", "face.jpg 32 --force", ". 32 --force", ". 32 --force --out ."]
    {
        desk.crop(arguments);
        assert_eq!(["face-32.jpg", "face.jpg"].map(|name| desk.read(name)), originals);
    }
    assert_eq!(desk.files(), ["face-32-32.jpg", "face-32.jpg", "face-jpg-32.jpg", "face.jpg"]);
}

#[test]
#[cfg(unix)]
fn nothing_is_written_through_a_link_that_has_the_square_s_name() {
    let desk = Desk::with(&["a.jpg", "b.jpg"]);
    let original = desk.read("a.jpg");
    desk.shell("ln -s a.jpg a-32.jpg; ln -s nowhere.jpg b-32.jpg").exits(0);
    desk.crop("a.jpg b.jpg 32 --force");
    assert_eq!(desk.read("a.jpg"), original);
    assert_eq!(desk.files(), ["a-jpg-32.jpg", "a.jpg", "b-jpg-32.jpg", "b.jpg"]);
}

#[test]
fn photos_that_would_share_a_name_get_one_each_and_keep_it() {
    let desk = Desk::with(&["a.jpg"]);
    desk.write("a.png", &photos::file(quarters(50, 40), ImageFormat::Png));
    desk.crop(". 32 --format jpeg");
    assert_eq!(desk.files(), ["a-32.jpg", "a-png-32.jpg", "a.jpg", "a.png"]);
    assert_eq!(desk.crop("a.png 32 --format jpeg --force").stdout, "a-png-32.jpg\n");
}

#[test]
fn another_phone_s_photo_of_the_same_name_does_not_replace_a_square() {
    let desk = Desk::with(&["dad/IMG_1.jpg", "mum/IMG_1.jpg"]);
    desk.crop("mum 32 --out book");
    let first = desk.read("book/IMG_1-32.jpg");
    desk.crop("dad 32 --out book --force").says("1 square written");
    assert_eq!(desk.read("book/IMG_1-32.jpg"), first);
    desk.crop("dad mum 32 --out book").says("2 already done");
}

#[test]
fn names_that_differ_only_in_case_stay_apart_on_any_disk() {
    let desk = Desk::with(&["one/a.jpg", "two/A.JPG"]);
    desk.crop("one two 32 --out book");
    assert_eq!(desk.files()[..2], ["book/A-jpg-32.JPG", "book/a-32.jpg"]);
}

#[test]
fn the_next_memory_card_s_photo_does_not_replace_a_square() {
    let desk = Desk::with(&["card/IMG_1.jpg"]);
    desk.crop("card 32 --out book");
    let first = desk.read("book/IMG_1-32.jpg");
    desk.write("card/IMG_1.jpg", &photos::jpeg(&photos::noise(60, 40)));
    desk.crop("card 32 --out book").says("1 square written");
    assert_eq!(desk.read("book/IMG_1-32.jpg"), first);
}

#[test]
fn a_rare_ending_of_jpeg_becomes_the_usual_one() {
    let desk = Desk::with(&["a.jpg"]);
    std::fs::rename(desk.path("a.jpg"), desk.path("a.jfif")).unwrap();
    assert_eq!(desk.crop("a.jfif 32").stdout, "a-32.jpg\n");
}
