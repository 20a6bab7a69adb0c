//! Unusual files from phones, scanners and editors. All show one picture.

use exif::Tag;
use image::{Rgb, RgbImage, imageops};

use crate::desk::{Desk, Run, shared};
use crate::photos::{self, BLUE, WHITE, ascii, assert_colour, assert_quarters, quarters};

/// A point in each quarter, and its colour.
const POINTS: [(u32, u32, [u8; 3]); 4] = [
    (26, 28, [206, 28, 37]),
    (48, 28, [18, 152, 63]),
    (16, 48, [29, 67, 200]),
    (48, 48, [215, 179, 27]),
];

/// The same points as vips converts them from CMYK, which cannot show the picture's blue.
const INK_BY_VIPS: [[u8; 3]; 4] = [[208, 39, 47], [23, 153, 67], [40, 79, 150], [212, 179, 36]];

/// The files that show the picture, each in an unusual coding.
const CODINGS: [&str; 21] = [
    "chroma-422.heic",
    "chroma-444.heic",
    "cicp-p3.png",
    "cmyk-untagged.jpg",
    "dpi-300.jpg",
    "exif-in-text.png",
    "extra-channel.tif",
    "fax3-2d.tif",
    "fax3.tif",
    "gama-chrm.png",
    "gama-linear.png",
    "hlg.heic",
    "lab.tif",
    "palette.tif",
    "planar-tiled.tif",
    "pq.heic",
    "pq.png",
    "tiled-lzw.tif",
    "unequal-dpi.tif",
    "xmp-orientation.jpg",
    "xmp-sidecar.jpg",
];

fn crop_all(names: &[&str]) -> Desk {
    let desk = Desk::new();
    let mut command = desk.squarecrop("--size 64 --crop centre --format png --out .");
    Run::of(command.args(names.iter().map(|name| shared("photos/hard").join(name)))).exits(0);
    desk
}

#[test]
#[ignore = "needs ../shared"]
fn every_hard_file_gives_the_picture() {
    let desk = crop_all(&CODINGS);
    let reference = desk.picture("palette-64.png");
    let squares = desk.files().into_iter().filter(|name| name.ends_with(".png"));
    let squares: Vec<String> = squares.collect();
    assert_eq!(squares.len(), CODINGS.len());
    for name in squares.iter().filter(|name| !name.starts_with("fax")) {
        let square = desk.picture(name);
        let allowed = match name.trim_end_matches("-64.png") {
            "cmyk-untagged" => 25,
            // The first is shaded more strongly, and eight bits of Lab are coarse in deep blue.
            "tiled-lzw" | "lab" => 25,
            "hlg" => 12,
            _ => 5,
        };
        for ((x, y, colour), ink) in POINTS.into_iter().zip(INK_BY_VIPS) {
            let expected = if name.starts_with("cmyk") { ink } else { colour };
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
    let desk = crop_all(&["."]);
    for (name, date) in [
        ("exif-in-text", "2016-05-04 12:30:00"),
        ("xmp-sidecar", "1998-07-12 15:00:00"),
        ("xmp-date-colons", "2023-08-20 12:49:58"),
        ("xmp-date-year", "1975-01-01 00:00:00"),
        ("xmp-date-month", "1975-06-01 00:00:00"),
        ("iptc-date", "1987-04-19 10:30:00"),
        ("clock-corrected", "2012-07-14 16:20:00"),
        ("takeout-no-ending/picnic", "2019-06-07 12:00:00"),
        ("takeout-no-ending/picnic(1)", "2019-06-08 12:00:00"),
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

fn with_exif(picture: &RgbImage, fields: &[(Tag, exif::Value)]) -> Vec<u8> {
    photos::jpeg_encoder(picture).exif_data(&photos::exif(fields, None)).encode().unwrap()
}

fn hard_square(name: &str) -> [i64; 3] {
    let desk = Desk::new();
    let mut command = desk.squarecrop("--size 64 --out . --offline --json");
    Run::of(command.arg(shared("photos/hard").join(name))).exits(0).square()
}

#[test]
#[ignore = "needs ../shared"]
fn a_black_mount_a_recorded_crop_and_a_marked_pet_place_the_square() {
    for (name, left, top) in [("black-margin.jpg", 80, 60), ("xmp-crop.jpg", 200, 150)] {
        let [x, y, side] = hard_square(name);
        let is_inside = x >= left && y >= top && x + side <= left + 200 && y + side <= top + 150;
        assert!(is_inside && side > 140, "{name}: {x},{y},{side}");
    }
    let [x, _, side] = hard_square("xmp-region.jpg");
    assert!(x <= 365 && 415 <= x + side, "{x},{side}");
}

#[test]
fn a_dark_or_grey_margin_is_no_part_of_the_square_but_the_night_is() {
    let desk = Desk::new();
    for shade in [6, 70, 150] {
        let mut page = RgbImage::from_pixel(500, 400, Rgb([shade; 3]));
        imageops::overlay(&mut page, &quarters(300, 200), 150, 60);
        desk.write(format!("{shade}.jpg"), &photos::jpeg(&page));
        let [x, y, side] = desk.crop(&format!("{shade}.jpg 32 --json")).square();
        assert!(x >= 150 && y >= 60 && x + side <= 450 && y + side <= 260 && side > 190, "{shade}");
    }
    let moon = |x: u32, y: u32| x.abs_diff(250).pow(2) + y.abs_diff(200).pow(2) < 90 * 90;
    let night = RgbImage::from_fn(500, 400, |x, y| Rgb([if moon(x, y) { 200 } else { 6 }; 3]));
    desk.write("moon.jpg", &photos::jpeg(&night));
    let run = desk.crop("moon.jpg 32 --json");
    assert!(run.square()[2] == 400 && run.json()[0]["flag"].is_null());
}

#[test]
fn what_a_recorded_crop_removed_never_shows_however_the_photo_is_stored() {
    // Upright, the crop keeps the blue quarter. Stored on its side, that is at the bottom right.
    let stored = imageops::rotate270(&quarters(400, 200));
    let crop = |applied: &str| {
        format!(
            r#"<rdf:Description crs:HasCrop="True" crs:AlreadyApplied="{applied}"
               crs:CropLeft="0.52" crs:CropTop="0.52" crs:CropRight="1" crs:CropBottom="1"/>"#
        )
    };
    let desk = Desk::new();
    for (name, applied) in [("a.jpg", "False"), ("b.jpg", "True")] {
        desk.write(name, &with_exif(&stored, &[(Tag::Orientation, exif::Value::Short(vec![6]))]));
        desk.write(format!("{name}.xmp"), crop(applied).as_bytes());
    }
    for (mode, corner) in [("faces", BLUE), ("centre", BLUE), ("whole", WHITE)] {
        desk.crop(&format!("a.jpg 64 --crop {mode} --fill white --format png"));
        assert_colour(&desk.picture("a-64.png"), 32, 32, BLUE, mode);
        assert_colour(&desk.picture("a-64.png"), 60, 3, corner, mode);
    }
    desk.crop("b.jpg 64 --crop centre");
    assert_quarters(&desk.picture("b-64.jpg"), "the crop is already applied");
}

#[test]
fn a_marked_face_is_kept_whole_unless_the_photo_was_cropped_since() {
    let stored = RgbImage::from_pixel(150, 450, Rgb(BLUE));
    for (width, height, [x, y], is_kept) in
        [(150, 450, [0.5, 0.1], true), (450, 150, [0.9, 0.5], true), (400, 300, [0.9, 0.1], false)]
    {
        let desk = Desk::new();
        desk.write(
            "a.jpg",
            &with_exif(&stored, &[(Tag::Orientation, exif::Value::Short(vec![6]))]),
        );
        let xmp = format!(
            r#"<mwg-rs:Regions><mwg-rs:AppliedToDimensions stDim:w="{width}" stDim:h="{height}"/>
            <mwg-rs:RegionList><rdf:Bag><rdf:li><rdf:Description mwg-rs:Type="Face">
            <mwg-rs:Area stArea:x="{x}" stArea:y="{y}" stArea:w="0.1" stArea:h="0.1"/>
            </rdf:Description></rdf:li></rdf:Bag></mwg-rs:RegionList></mwg-rs:Regions>"#
        );
        desk.write("a.jpg.xmp", xmp.as_bytes());
        let [left, ..] = desk.crop("a.jpg 32 --json").square();
        assert_eq!(left > 280, is_kept, "{width}x{height}: {left}");
    }
}

#[test]
fn a_caption_that_a_person_wrote_is_kept_and_a_camera_s_is_not() {
    let title =
        "<dc:description><rdf:Alt><rdf:li>Sea &amp; sand</rdf:li></rdf:Alt></dc:description>";
    let takeout = r#"{"description": "At Gran", "photoTakenTime": {"timestamp": "1559390400"}}"#;
    for (own, sidecar, text, expected) in [
        ("First day", "none", "", Some("First day")),
        ("OLYMPUS DIGITAL CAMERA   ", "none", "", None),
        ("First day", "a.xmp", title, Some("Sea & sand")),
        ("SONY DSC", "a.jpg.json", takeout, Some("At Gran")),
    ] {
        let desk = Desk::new();
        desk.write("a.jpg", &with_exif(&quarters(60, 40), &[(Tag::ImageDescription, ascii(own))]));
        desk.write(sidecar, text.as_bytes());
        desk.crop("a.jpg 32");
        let exif = photos::exif_of(&desk.read("a-32.jpg"));
        let kept = exif.get_field(Tag::ImageDescription, exif::In::PRIMARY);
        assert_eq!(
            kept.map(|field| field.display_value().to_string()),
            expected.map(|text| format!("{text:?}"))
        );
    }
}

#[test]
#[ignore = "needs exiftool"]
fn stars_and_iptc_are_read_wherever_exiftool_and_takeout_write_them() {
    let desk = Desk::with(&["in/exif.jpg", "in/sidecar.jpg", "in/takeout.jpg", "in/unstarred.jpg"]);
    for (ending, format) in photos::FORMATS {
        desk.write(format!("in/xmp.{ending}"), &photos::file(quarters(90, 40), format));
    }
    desk.write(
        "in/takeout.jpg.json",
        br#"{"favorited": true, "photoTakenTime": {"timestamp": 9}}"#,
    );
    desk.write("in/sidecar.xmp", b"<xmp:Rating>4</xmp:Rating>");
    desk.write("in/unstarred.jpg.xmp", b"<xmp:Rating>0</xmp:Rating>");
    let script = "exiftool -overwrite_original -XMP:Rating=4 in/xmp.* in/unstarred.jpg -execute \
        -overwrite_original -EXIF:Rating=4 in/exif.jpg -execute \
        -overwrite_original -IPTC:DateCreated=1987:04:19 -IPTC:Caption-Abstract=Sea in/xmp.tiff";
    desk.shell(script).exits(0);
    let run = desk.crop("in 32 --out book --rating 4");
    assert!(run.stdout.lines().count() == 7 && !run.stdout.contains("unstarred"), "{}", run.stdout);
    let exif = photos::exif_of(&desk.read("book/xmp-32.tiff"));
    assert_eq!(photos::text(&exif, Tag::DateTimeOriginal), "1987-04-19 00:00:00");
    assert_eq!(photos::text(&exif, Tag::ImageDescription), "\"Sea\"");
}
