//! Sizes on paper, fitted photos, scans, and the order of a book.

use std::time::{Duration, UNIX_EPOCH};

use exif::Tag;
use image::{ImageFormat, Rgb, RgbImage, imageops};
use serde_json::{Value, json};

use crate::desk::{Desk, Run, shared, shared_model};
use crate::photos::{self, BLUE, FORMATS, RED, WHITE, YELLOW, ascii, assert_colour, quarters};

#[test]
fn a_size_on_paper_sets_the_pixels_and_the_file_s_resolution() {
    let desk = Desk::with(&["a.jpg"]);
    for (size, pixels) in
        [("2cm", 236), ("20MM", 236), ("2x2cm", 236), ("0,5in", 150), ("1in --dpi 72", 72)]
    {
        let run = desk.crop(&format!("a.jpg {size} --force"));
        assert_eq!(run.stdout, format!("a-{pixels}.jpg\n"));
        assert_eq!(desk.picture(run.stdout.trim()).width(), pixels);
    }
    for (ending, _) in FORMATS {
        desk.crop(&format!("a.jpg 32 --dpi 240 --format {ending}"));
        let exif = photos::exif_of(&desk.read(&format!("a-32.{ending}")));
        assert_eq!(photos::text(&exif, Tag::XResolution), "240");
        assert_eq!(photos::text(&exif, Tag::ResolutionUnit), "inch");
    }
    assert!(photos::find(&desk.read("a-32.jpg"), b"JFIF\0\x01\x01\x01\0\xF0\0\xF0").is_some());
    assert!(photos::find(&desk.read("a-32.png"), b"pHYs\0\0\x24\xE9\0\0\x24\xE9\x01").is_some());
}

#[test]
fn max_keeps_the_square_s_own_pixels_unless_it_is_a_folder() {
    let desk = Desk::with(&["a.jpg", "Max/b.jpg", "Mia/c.jpg"]);
    assert_eq!(desk.crop("Mia Max --dry-run").stdout, "Mia/c-800.jpg\nMax/b-800.jpg\n");
    desk.crop("a.jpg --size max");
    assert_eq!(desk.picture("a-max.jpg").dimensions(), (40, 40));
}

#[test]
fn only_a_photo_below_200_dpi_is_warned_about() {
    let desk = Desk::new();
    desk.write("fair.jpg", &photos::jpeg(&quarters(300, 200)));
    desk.write("poor.jpg", &photos::jpeg(&quarters(300, 199)));
    let run =
        desk.crop(". 1in --crop centre --json").says("poor.jpg: 199 dpi").says("1 below 200 dpi");
    assert!(!run.stderr.contains("fair.jpg"), "{}", run.stderr);
    let seen = Value::from_iter(run.json().iter().map(|line| json!([line["dpi"], line["notes"]])));
    assert_eq!(seen, json!([[200, []], [199, ["low_resolution"]]]));
}

#[test]
fn a_whole_photo_is_fitted_and_filled_around() {
    let desk = Desk::new();
    desk.write("a.png", &photos::file(quarters(400, 200), ImageFormat::Png));
    for (fill, colour) in [("white", WHITE), ("#102030", [16, 32, 48])] {
        let run = desk.crop(&format!("a.png 100 --crop whole --fill {fill} --json"));
        assert_eq!((run.square(), &run.json()[0]["placed"]), ([0, -100, 400], &json!("fitted")));
        for (x, y, expected) in [(0, 24, colour), (0, 25, RED), (99, 74, YELLOW), (99, 75, colour)]
        {
            assert_colour(&desk.picture("a-100.png"), x, y, expected, fill);
        }
    }
    desk.crop("a.png 100 --crop whole");
    let blurred = desk.picture("a-100.png");
    assert_colour(&blurred, 0, 99, BLUE, "the blur has the photo's colours");
    assert!((1..100).all(|x| blurred[(x, 5)][0].abs_diff(blurred[(x - 1, 5)][0]) < 16));
    assert_eq!(desk.crop("a.png 1in --crop whole --trim 0.1in --json").square(), [-50, -150, 500]);
}

fn face_labels() -> Value {
    serde_json::from_slice(&std::fs::read(shared("photos/people/faces.json")).unwrap()).unwrap()
}

/// Two portraits, `gap` apart, and where their faces are across the picture.
fn pair(desk: &Desk, gap: u32) -> [i64; 2] {
    let portrait = photos::decode(&std::fs::read(shared("photos/people/asshot-14.jpg")).unwrap());
    let labels = face_labels();
    let [left, _, width, _]: [i64; 4] =
        serde_json::from_value(labels["asshot-14.jpg"][0].clone()).unwrap();
    let mut wide = image::RgbaImage::from_pixel(1700, 700, [90, 90, 90, 255].into());
    [100, 100 + i64::from(gap)]
        .iter()
        .for_each(|&x| imageops::overlay(&mut wide, &portrait, x, 150));
    desk.write("a.jpg", &photos::file(wide, ImageFormat::Jpeg));
    [100 + left, 100 + i64::from(gap) + left + width]
}

fn with_model(desk: &Desk, arguments: &str) -> Run {
    Run::of(desk.squarecrop(&format!("{arguments} --json --model")).arg(shared_model())).exits(0)
}

#[test]
#[ignore = "needs ../shared"]
fn a_group_that_no_square_holds_is_fitted_clear_of_the_trim() {
    let desk = Desk::new();
    let [first, last] = pair(&desk, 800);
    assert_eq!(with_model(&desk, "a.jpg 64 --group cut").json()[0]["flag"], "faces_left_out");
    for (trim, share) in [("0", 0.0), ("2mm", 0.2)] {
        let run = with_model(&desk, &format!("a.jpg 1cm --trim {trim}"));
        let [x, _, side] = run.square();
        let margin = (share * side as f64) as i64;
        assert_eq!(run.json()[0]["placed"], "fitted");
        assert!(x + margin < first && last < x + side - margin, "{x}, {side}");
        assert!(side - 2 * margin < 1500, "it is no wider than the group needs");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn trim_moves_the_square_away_from_a_head_or_flags_it() {
    let desk = Desk::new();
    let crop = |trim: &str| {
        let mut command = desk.squarecrop(&format!("--size 2cm --trim {trim} -n --json --model"));
        Run::of(command.arg(shared_model()).arg(shared("photos/people"))).exits(0).json()
    };
    let labels = face_labels();
    let unflagged_in_trim = |lines: Vec<Value>| {
        let is_in_trim = |line: &Value| {
            let name = line["input"].as_str().unwrap().rsplit('/').next().unwrap();
            let faces: Vec<[i64; 4]> = serde_json::from_value(labels[name].clone()).unwrap();
            let [x, y, side]: [i64; 3] = serde_json::from_value(line["square"].clone()).unwrap();
            let gap = |&[l, t, w, h]: &[i64; 4]| {
                (l - x).min(t - y).min(x + side - l - w).min(y + side - t - h)
            };
            line["flag"].is_null() && faces.iter().any(|face| gap(face) < side * 8 / 100)
        };
        lines.iter().filter(|line| is_in_trim(line)).count()
    };
    assert!(unflagged_in_trim(crop("0")) > 0);
    assert_eq!(unflagged_in_trim(crop("2mm")), 0);
}

#[test]
#[ignore = "needs ../shared"]
fn a_cut_person_far_behind_is_a_doubt_and_no_face_or_few_pixels_is_only_a_note() {
    let desk = Desk::new();
    let portrait = photos::decode(&std::fs::read(shared("photos/people/asshot-14.jpg")).unwrap());
    let behind = imageops::thumbnail(&portrait, portrait.width() / 3, portrait.height() / 3);
    let mut wide = image::RgbaImage::from_pixel(1200, 480, [90, 90, 90, 255].into());
    imageops::overlay(&mut wide, &behind, 20, 99);
    imageops::overlay(&mut wide, &portrait, 750, 0);
    desk.write("a.jpg", &photos::file(wide, ImageFormat::Jpeg));
    desk.write("b.jpg", &photos::jpeg(&quarters(60, 40)));
    let lines = with_model(&desk, "a.jpg b.jpg 64").json();
    let seen = |line: &Value| json!([line["placed"], line["doubts"], line["notes"]]);
    assert_eq!(seen(&lines[0]), json!(["faces", ["person_cut"], []]));
    assert_eq!(seen(&lines[1]), json!(["interest", [], ["no_face", "low_resolution"]]));
}

#[test]
#[ignore = "needs ../shared"]
fn the_size_does_not_move_a_square() {
    let desk = Desk::new();
    for name in ["bench/nikon-d90.jpg", "heic/iphone-p3.HEIC", "people/asshot-14.jpg"] {
        desk.write("a", &std::fs::read(shared(&format!("photos/{name}"))).unwrap());
        let [small, large] =
            ["100", "14cm"].map(|size| with_model(&desk, &format!("a {size} -n")).square());
        assert_eq!(small, large, "{name}");
    }
}

fn scan(prints: &[(i64, i64)]) -> Desk {
    let mut page = RgbImage::from_pixel(850, 1100, Rgb([246, 245, 240]));
    prints.iter().for_each(|&(x, y)| imageops::overlay(&mut page, &quarters(450, 300), x, y));
    let desk = Desk::new();
    desk.write("a.jpg", &photos::jpeg(&page));
    desk
}

#[test]
fn a_scan_s_margin_is_no_part_of_its_square() {
    for (left, top) in [(0, 0), (200, 400), (30, 790)] {
        let [x, y, side] = scan(&[(left, top)]).crop("a.jpg 32 --json").square();
        let is_on_print = x >= left && y >= top && x + side <= left + 450 && y + side <= top + 300;
        assert!(is_on_print && side > 280, "{x},{y},{side} for a print at {left},{top}");
    }
    assert_eq!(scan(&[(0, 0)]).crop("a.jpg 32 --json --crop centre").square(), [0, 125, 850]);
    for several in [[(50, 50), (300, 600)], [(50, 50), (50, 600)]] {
        assert_eq!(scan(&several).crop("a.jpg 32 --json").json()[0]["flag"], "margin");
    }
}

#[test]
fn a_square_that_is_widened_onto_a_scan_s_margin_is_flagged() {
    let face = |x: f64| {
        let area = format!(r#"stArea:x="{x}" stArea:y="0.5" stArea:w="0.06" stArea:h="0.05""#);
        format!(r#"<rdf:li mwg-rs:Type="Face"><mwg-rs:Area {area}/></rdf:li>"#)
    };
    for (places, is_flagged) in [([0.45, 0.55], false), ([0.3, 0.7], true)] {
        let desk = scan(&[(200, 400)]);
        let list = format!("<mwg-rs:RegionList>{}</mwg-rs:RegionList>", places.map(face).concat());
        desk.write("a.jpg.xmp", format!("<mwg-rs:Regions>{list}</mwg-rs:Regions>").as_bytes());
        let run = desk.crop("a.jpg 32 --json");
        let found = (run.square()[2] > 300, run.json()[0]["flag"] == "margin");
        assert_eq!(found, (is_flagged, is_flagged), "{}", run.stdout);
    }
}

#[test]
fn a_white_sky_or_backdrop_is_not_a_margin() {
    let shapes: [fn(i32, i32) -> bool; 2] =
        [|_, y| y > 200, |x, y| (x - 300).pow(2) + (y - 400).pow(2) < 40_000];
    for is_subject in shapes {
        let colour = |x, y| Rgb(if is_subject(x as i32, y as i32) { BLUE } else { WHITE });
        let desk = Desk::new();
        desk.write("a.jpg", &photos::jpeg(&RgbImage::from_fn(600, 400, colour)));
        let run = desk.crop("a.jpg 32 --json");
        assert_eq!((run.square()[2], &run.json()[0]["flag"]), (400, &Value::Null));
    }
}

pub fn dated(picture: &RgbImage, date: &str) -> Vec<u8> {
    let exif = photos::exif(&[(Tag::DateTimeOriginal, ascii(date))], None);
    photos::jpeg_encoder(picture).exif_data(&exif).encode().unwrap()
}

#[test]
fn names_by_date_make_one_flat_folder_in_order_by_name_and_by_time() {
    let desk = Desk::with(&["in/scan.jpg", "in/google/b.jpg"]);
    desk.write("in/mum/z.jpg", &dated(&quarters(70, 40), "2016:03:04 05:06:07"));
    desk.write("in/dad/a.jpg", &dated(&quarters(71, 40), "2021:01:02 03:04:05"));
    desk.write("in/google/b.jpg.json", br#"{"photoTakenTime": {"timestamp": "1559390400"}}"#);
    let scan = std::fs::File::options().write(true).open(desk.path("in/scan.jpg")).unwrap();
    scan.set_modified(UNIX_EPOCH + Duration::from_secs(1_500_000_000)).unwrap();
    desk.crop("in 32 --out book --names date").says("No date in 1 photo");
    let names = [
        "2016-03-04_050607_z",
        "2017-07-14_024000_scan",
        "2019-06-01_120000_b",
        "2021-01-02_030405_a",
    ];
    let names = names.map(|name| format!("book/{name}-32.jpg"));
    assert_eq!(desk.files()[..4], names);
    assert!(names.map(|name| desk.path(name).metadata().unwrap().modified().unwrap()).is_sorted());

    std::fs::rename(desk.path("in/dad/a.jpg"), desk.path("in/moved.jpg")).unwrap();
    desk.crop("in 32 --out book --names date").says("0 squares written, 4 already done");
    desk.run("in --names date").exits(2).says("needs --out");
}

#[test]
fn takeout_s_date_serves_only_a_photo_that_has_none() {
    let desk = Desk::with(&["none.jpg", "none-modifié.jpg", "none-2.jpg", "broken.jpg"]);
    desk.write("own.jpg", &dated(&quarters(70, 40), "2016:03:04 05:06:07"));
    desk.write("unset.jpg", &dated(&quarters(71, 40), "0000:00:00 00:00:00"));
    for name in ["none", "own", "unset"] {
        let json = "\u{FEFF}{\"photoTakenTime\": {\"timestamp\": \"1559390400\"}}\r\n";
        desk.write(format!("{name}.jpg.supplemental-metadata.json"), json.as_bytes());
    }
    desk.write("broken.jpg.json", b"{\"photoTakenTime\": ");
    Run::of(desk.squarecrop(". 32 --offline").env("TZ", "EST5")).exits(0);
    let taken = |name: &str| {
        let exif = photos::exif_of(&desk.read(&format!("{name}-32.jpg")));
        exif.get_field(Tag::DateTimeOriginal, exif::In::PRIMARY)
            .map(|it| it.display_value().to_string())
    };
    for name in ["none", "none-modifié", "unset"] {
        assert_eq!(taken(name).unwrap(), "2019-06-01 07:00:00");
    }
    assert_eq!(taken("own").unwrap(), "2016-03-04 05:06:07");
    assert_eq!([taken("none-2"), taken("broken")], [None, None]);
    let exif = photos::exif_of(&desk.read("none-32.jpg"));
    assert_eq!(photos::text(&exif, Tag::OffsetTimeOriginal), "\"-05:00\"");
}
