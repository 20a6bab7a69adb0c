//! Unusual files from phones, scanners and editors. All show one picture.

use exif::Tag;

use crate::desk::{Desk, Run, shared};
use crate::photos::{self, ascii, assert_quarters, quarters};

/// A point in each quarter, and its colour.
const POINTS: [(u32, u32, [u8; 3]); 4] = [
    (26, 28, [206, 28, 37]),
    (48, 28, [18, 152, 63]),
    (16, 48, [29, 67, 200]),
    (48, 48, [215, 179, 27]),
];

fn crop_all() -> Desk {
    let desk = Desk::new();
    let mut command = desk.squarecrop("--size 64 --crop centre --format png --out .");
    Run::of(command.arg(shared("photos/hard"))).exits(0).says("28 squares written");
    desk
}

#[test]
#[ignore = "needs ../shared"]
fn every_hard_file_gives_the_picture() {
    let desk = crop_all();
    let reference = desk.picture("palette-64.png");
    for name in desk.files().iter().filter(|name| !name.contains('/') && !name.starts_with("fax")) {
        let square = desk.picture(name);
        let allowed = match name.trim_end_matches("-64.png") {
            "cmyk-untagged" => 40,
            // The first is shaded more strongly, and eight bits of Lab are coarse in deep blue.
            "tiled-lzw" | "lab" => 25,
            "hlg" => 12,
            _ => 5,
        };
        for (x, y, expected) in POINTS {
            let found = square[(x, y)].0;
            let is_close = found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= allowed);
            assert!(is_close, "{name}: {found:?} should be {expected:?}");
        }
        assert!(
            allowed > 12 && !name.starts_with("lab")
                || photos::likeness(&square, &reference) > 28.0,
            "{name}"
        );
    }
    let fax = desk.picture("fax3-64.png");
    assert_eq!([fax[(26, 28)][0], fax[(48, 28)][0]], [0, 255]);
    assert!(fax == desk.picture("fax3-2d-64.png"));
}

#[test]
#[ignore = "needs ../shared"]
fn every_hard_date_is_found() {
    let desk = crop_all();
    for (name, date) in [
        ("exif-in-text", "2016-05-04 12:30:00"),
        ("xmp-sidecar", "1998-07-12 15:00:00"),
        ("takeout/old", "2019-06-01 12:00:00"),
        ("takeout/new", "2019-06-02 12:00:00"),
        ("takeout/new-edited", "2019-06-02 12:00:00"),
        ("takeout/new(1)", "2019-06-03 12:00:00"),
        ("takeout/old(1)", "2019-06-04 12:00:00"),
        ("takeout/holiday_by_the_sea_with_everyone", "2019-06-05 12:00:00"),
        ("takeout/a_very_long_name_for_the_picnic_by_the_lake_201", "2019-06-06 12:00:00"),
    ] {
        let exif = photos::exif_of(&desk.read(&format!("{name}-64.png")));
        assert_eq!(photos::text(&exif, Tag::DateTimeOriginal), date, "{name}");
    }
}

#[test]
fn a_sidecar_turns_only_a_photo_that_may_still_need_it_and_flags_it() {
    let upright = quarters(80, 120);
    let sideways = image::imageops::rotate270(&upright);
    let exif = photos::exif(&[(Tag::Orientation, exif::Value::Short(vec![1]))], None);
    let sized = r#"<a tiff:Orientation="6" tiff:ImageWidth="120" tiff:ImageLength="80"/>"#;
    let bare = "<tiff:Orientation>6</tiff:Orientation>";
    for (photo, sidecar, is_turned) in [
        (photos::jpeg(&sideways), bare, true),
        (photos::jpeg(&sideways), sized, true),
        (photos::jpeg(&upright), sized, false),
        (photos::jpeg_encoder(&upright).exif_data(&exif).encode().unwrap(), bare, false),
    ] {
        let desk = Desk::new();
        desk.write("a.jpg", &photo);
        desk.write("a.jpg.xmp", sidecar.as_bytes());
        let run = desk.crop("a.jpg 64 --crop centre --json");
        assert_quarters(&desk.picture("a-64.jpg"), sidecar);
        assert_eq!(run.json()[0]["flag"] == "turned_by_sidecar", is_turned);
    }
}

#[test]
fn the_credit_is_kept() {
    let credit = [(Tag::Artist, ascii("Zoë's school")), (Tag::Copyright, ascii("© 2020"))];
    let desk = Desk::new();
    let exif = photos::exif(&credit, None);
    desk.write(
        "a.jpg",
        &photos::jpeg_encoder(&quarters(60, 40)).exif_data(&exif).encode().unwrap(),
    );
    for (ending, _) in photos::FORMATS {
        desk.crop(&format!("a.jpg 32 --format {ending}"));
        let kept = photos::exif_of(&desk.read(&format!("a-32.{ending}")));
        for (tag, value) in &credit {
            assert_eq!(photos::text(&kept, *tag), value.display_as(*tag).to_string());
        }
    }
}

#[test]
fn pixels_that_are_not_square_are_stretched() {
    let desk = Desk::new();
    desk.write(
        "a.jpg",
        &photos::jpeg_encoder(&quarters(120, 40)).density(1, 200, 100).encode().unwrap(),
    );
    assert_eq!(desk.crop("a.jpg 32 --crop centre --json").square(), [20, 0, 80]);
    assert_quarters(&desk.picture("a-32.jpg"), "stretched");
}
