//! Which pixels end up in the square.

use exif::{Tag, Value};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, imageops};
use serde_json::json;

use crate::desk::Desk;
use crate::photos::{self, BLUE, RED, WHITE, assert_colour, assert_quarters, quarters};

#[test]
fn no_resize_with_centre_cuts_the_exact_middle_pixels() {
    for (ending, format) in photos::FORMATS {
        let desk = Desk::new();
        let file = photos::file(photos::noise(1001, 333), format);
        desk.write(format!("a.{ending}"), &file);
        let run =
            desk.crop(&format!("a.{ending} 100 --no-resize --crop center --format png --json"));
        assert_eq!(run.square(), [450, 116, 100]);
        let middle = imageops::crop_imm(&photos::decode(&file), 450, 116, 100, 100).to_image();
        assert!(desk.picture("a-100.png") == middle, "{ending}");
    }
}

#[test]
fn fine_detail_is_averaged_and_not_aliased() {
    let stripes = RgbImage::from_fn(700, 500, |x, _| Rgb([if x % 2 == 0 { 28 } else { 228 }; 3]));
    // A JPEG that is decoded at a fraction of its size keeps a trace of the stripes' 100 levels.
    for ((ending, format), trace) in photos::FORMATS.into_iter().zip([10, 2]) {
        let desk = Desk::new();
        desk.write(format!("a.{ending}"), &photos::file(stripes.clone(), format));
        desk.crop(&format!("a.{ending} 131 --crop centre --format png"));
        let square = desk.picture("a-131.png");
        assert!(square.pixels().all(|pixel| pixel[1].abs_diff(128) <= trace), "{ending}");
    }
}

#[test]
fn the_square_s_edges_are_as_good_as_its_middle() {
    for (width, height) in [(1500, 500), (500, 1500)] {
        let desk = Desk::new();
        desk.write("a.jpg", &photos::jpeg(&RgbImage::from_pixel(width, height, Rgb(BLUE))));
        for size in [3, 20, 50, 100, 190] {
            desk.crop(&format!("a.jpg {size} --crop centre --format png"));
            let square = desk.picture(&format!("a-{size}.png"));
            square
                .enumerate_pixels()
                .for_each(|(x, y, _)| assert_colour(&square, x, y, BLUE, "edge"));
        }
    }
}

#[test]
fn a_small_photo_is_enlarged_with_a_warning() {
    let desk = Desk::with(&["a.jpg"]);
    for arguments in ["a.jpg 100 --json", "a.jpg 100 --json --no-resize"] {
        let run = desk.crop(arguments).says("enlarged").says("a.jpg: from 40x40");
        assert_eq!(run.json()[0]["enlarged"], true);
        assert_eq!(desk.picture("a-100.jpg").dimensions(), (100, 100));
    }
}

#[test]
fn a_small_photo_can_be_padded_with_white() {
    let desk = Desk::new();
    desk.write("a.png", &photos::file(quarters(60, 40), ImageFormat::Png));
    assert_eq!(desk.crop("a.png 100 --small pad --json").says("Padded").square(), [-20, -30, 100]);
    let square = desk.picture("a-100.png");
    for (x, y, colour) in [(19, 30, WHITE), (20, 29, WHITE), (20, 30, RED), (20, 69, BLUE)] {
        assert_colour(&square, x, y, colour, "padded");
    }
    // Too small one way only.
    desk.crop("a.png 50 --small pad --crop centre");
    assert_quarters(&desk.picture("a-50.png"), "padded above and below");
    assert_colour(&desk.picture("a-50.png"), 0, 4, WHITE, "padded above and below");
}

#[test]
fn a_small_photo_can_be_skipped() {
    let desk = Desk::with(&["a.jpg"]);
    let line = &desk.crop("a.jpg 41 --small skip --json").says("smaller than 41x41").json()[0];
    assert_eq!((&line["status"], &line["output"]), (&json!("skipped"), &json!(null)));
    assert_eq!(desk.files(), ["a.jpg"]);
    desk.crop("a.jpg 40 --small skip").says("1 square written");
}

#[test]
fn any_shape_of_photo_gives_a_square_of_the_size_asked() {
    let desk = Desk::new();
    for (width, height) in [(1, 1), (1, 700), (3000, 1), (2, 3), (17, 16), (16, 16)] {
        for (ending, format) in &photos::FORMATS[..2] {
            let name = format!("in/{width}by{height}.{ending}");
            desk.write(name, &photos::file(quarters(width, height), *format));
        }
    }
    for size in [1, 16] {
        for options in ["", "--no-resize", "--small pad", "--crop centre"] {
            let run = desk.crop(&format!("in {size} {options} --force --json --sheet s.html"));
            assert_eq!(run.json().len(), 12);
            for line in run.json() {
                let square = desk.picture(line["output"].as_str().unwrap());
                assert_eq!(square.dimensions(), (size, size), "{line} {options}");
            }
        }
    }
}

/// A head of skin and hair, 70 pixels across, on grass.
fn portrait(width: u32, height: u32, (left, top): (i64, i64), skin: [u8; 3]) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        let (x, y) = (i64::from(x) - left - 35, i64::from(y) - top - 35);
        let is_eye = (x.abs() - 12).abs() < 4 && y.abs() < 3;
        Rgb(match x * x + y * y < 35 * 35 {
            true if y < -18 || is_eye => [35, 25, 20],
            true => skin,
            false => [70, 120, 60],
        })
    })
}

#[test]
fn without_a_model_a_head_off_centre_stays_whole_whatever_its_skin() {
    for skin in [[232, 180, 155], [190, 135, 100], [110, 72, 52]] {
        for (width, height, head) in
            [(600, 300, (500, 60)), (600, 300, (20, 90)), (300, 600, (90, 25))]
        {
            let desk = Desk::new();
            desk.write("a.jpg", &photos::jpeg(&portrait(width, height, head, skin)));
            let [x, y, side] = desk.crop("a.jpg 100 --json").square();
            let holds = |start: i64, head: i64| start <= head && head + 70 <= start + side;
            assert!(holds(x, head.0) && holds(y, head.1), "{skin:?} at {head:?}: {x},{y}");
        }
    }
}

#[test]
fn the_square_is_placed_after_turning() {
    let upright = portrait(300, 600, (90, 25), [232, 180, 155]);
    let exif = photos::exif(&[(Tag::Orientation, Value::Short(vec![6]))], None);
    let stored = imageops::rotate270(&upright);
    let desk = Desk::new();
    desk.write("a.jpg", &photos::jpeg_encoder(&stored).exif_data(&exif).encode().unwrap());
    for options in ["300", "150 --no-resize"] {
        let run = desk.crop(&format!("a.jpg {options} --json"));
        let [x, y, side] = run.square().map(|number| number as u32);
        assert!(y <= 25, "{options}: {y}");
        let expected = DynamicImage::from(upright.clone()).crop_imm(x, y, side, side).into_rgba8();
        assert!(photos::likeness(&desk.picture(&format!("a-{side}.jpg")), &expected) > 35.0);
    }
}
