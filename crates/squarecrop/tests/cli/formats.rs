//! What is read and what is written.

use exif::{Tag, Value};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};
use libjpeg_turbo_rs::Subsampling;

use crate::desk::Desk;
use crate::photos::{
    self, FORMATS, RED, WHITE, ascii, assert_colour, assert_quarters, exif_of, quarters, text,
};

#[test]
fn every_format_becomes_every_other_and_the_bytes_match_the_name() {
    for (from, input) in FORMATS {
        let desk = Desk::new();
        desk.write(format!("a.{from}"), &photos::file(quarters(120, 80), input));
        for (to, output) in FORMATS {
            desk.crop(&format!("a.{from} 64 --crop centre --format {to} --out out"));
            let name = format!("out/a-64.{to}");
            assert_eq!(image::guess_format(&desk.read(&name)).unwrap(), output);
            assert_eq!(desk.picture(&name).dimensions(), (64, 64));
            assert_quarters(&desk.picture(&name), &format!("{from} to {to}"));
        }
    }
}

#[test]
fn a_photo_is_read_by_its_content_whatever_its_ending() {
    let desk = Desk::with(&["in/CAPITALS.JPG", "in/bare", "in/wrong.HEIC"]);
    desk.write("in/really-png.jpg", &photos::file(quarters(60, 40), ImageFormat::Png));
    desk.crop("in 32 --out out");
    let squares = ["CAPITALS-32.JPG", "bare-32.jpg", "really-png-32.png", "wrong-32.jpg"];
    assert_eq!(desk.files()[4..], squares.map(|name| format!("out/{name}")));
}

#[test]
fn every_kind_of_jpeg_is_read_at_every_scale() {
    let picture = quarters(403, 301);
    let encoder = || photos::jpeg_encoder(&picture);
    let desk = Desk::new();
    for (kind, encoder) in [
        ("progressive", encoder().progressive(true)),
        ("arithmetic", encoder().arithmetic(true)),
        ("restarts", encoder().restart_blocks(5)),
        ("444", encoder().subsampling(Subsampling::S444)),
        ("422", encoder().subsampling(Subsampling::S422)),
        ("440", encoder().subsampling(Subsampling::S440)),
        ("411", encoder().subsampling(Subsampling::S411)),
    ] {
        desk.write(format!("{kind}.jpg"), &encoder.encode().unwrap());
        for size in [28, 56, 88, 120, 150, 180, 210, 240] {
            desk.crop(&format!("{kind}.jpg {size} --crop centre --quality 100"));
            assert_quarters(
                &desk.picture(&format!("{kind}-{size}.jpg")),
                &format!("{kind} {size}"),
            );
        }
    }
}

#[test]
fn the_slightly_wrong_jpegs_that_phones_write_give_the_same_square() {
    let picture = photos::noise(320, 240);
    for progressive in [false, true] {
        let sound = photos::jpeg_encoder(&picture).progressive(progressive).encode().unwrap();
        let (scan, end) = (photos::find(&sound, b"\xFF\xDA").unwrap(), sound.len() - 2);
        let mut cases = vec![
            ("no end marker", sound[..end].to_vec()),
            ("zeros for an end marker", [&sound[..end], &[0; 900]].concat()),
            ("a video after the end", [&sound[..], b"\0\0\0\x18ftypmp42\xFF\xD8\xFF"].concat()),
            ("stray bytes", [&sound[..scan], b"\0\0stray", &sound[scan..]].concat()),
            ("broken EXIF", [b"\xFF\xD8\xFF\xE1\0\x0CExif\0\0MM\0*", &sound[2..]].concat()),
        ];
        if !progressive {
            let odd = [&sound[..scan + 11], &[0; 3], &sound[scan + 14..]].concat();
            cases.push(("odd scan parameters", odd));
        }
        for size in [40, 200] {
            let square = |file: &[u8]| {
                let desk = Desk::new();
                desk.write("a.jpg", file);
                desk.crop(&format!("a.jpg {size} --crop centre"));
                desk.picture(&format!("a-{size}.jpg"))
            };
            let expected = square(&sound);
            for (case, file) in &cases {
                assert!(square(file) == expected, "{case}, progressive: {progressive}");
            }
        }
    }
}

#[test]
fn all_eight_orientations_come_out_upright() {
    use imageops::{flip_horizontal as mirror, flip_vertical, rotate90, rotate180, rotate270};
    let upright = quarters(160, 96);
    let stored = [
        upright.clone(),
        mirror(&upright),
        rotate180(&upright),
        flip_vertical(&upright),
        mirror(&rotate90(&upright)),
        rotate270(&upright),
        mirror(&rotate270(&upright)),
        rotate90(&upright),
    ];
    let desk = Desk::new();
    for (orientation, picture) in (1..).zip(&stored).chain([(0, &upright), (9, &upright)]) {
        let exif = photos::exif(&[(Tag::Orientation, Value::Short(vec![orientation]))], None);
        let name = format!("{orientation}.jpg");
        desk.write(&name, &photos::jpeg_encoder(picture).exif_data(&exif).encode().unwrap());
        let run = desk.crop(&format!("{name} 48 --crop centre --json"));
        assert_eq!(run.square(), [32, 0, 96]);
        assert_quarters(&desk.picture(&format!("{orientation}-48.jpg")), &name);
    }
}

#[test]
fn transparency_is_kept_or_laid_on_white_for_jpeg() {
    // What is clear is green, which must not bleed into the edge.
    let (red, clear) = (Rgba([RED[0], RED[1], RED[2], 255]), Rgba([0, 255, 0, 0]));
    let picture = RgbaImage::from_fn(90, 90, |x, _| if x < 44 { red } else { clear });
    for (from, format) in &FORMATS[1..] {
        let desk = Desk::new();
        desk.write(format!("a.{from}"), &photos::file(picture.clone(), *format));
        for (to, _) in FORMATS {
            desk.crop(&format!("a.{from} 32 --format {to} --quality 100"));
            let square = desk.picture(&format!("a-32.{to}"));
            assert_colour(&square, 2, 16, RED, to);
            if to == "jpg" {
                assert_colour(&square, 30, 16, WHITE, to);
            } else {
                assert_eq!([2, 30].map(|x| square.get_pixel(x, 16)[3]), [255, 0], "{to}");
                assert_colour(&square, 15, 16, RED, to);
            }
        }
    }
}

#[test]
fn grey_and_deep_pictures_keep_their_tones() {
    let grey = DynamicImage::from(image::GrayImage::from_pixel(40, 30, [90].into()));
    let desk = Desk::new();
    let kinds =
        [grey.clone(), grey.to_luma16().into(), grey.to_rgb16().into(), grey.to_rgba16().into()];
    for (kind, picture) in kinds.into_iter().enumerate() {
        for (ending, format) in [FORMATS[1], FORMATS[3]] {
            desk.write(format!("{kind}.{ending}"), &photos::file(picture.clone(), format));
            desk.crop(&format!("{kind}.{ending} 20"));
            assert_eq!(desk.picture(&format!("{kind}-20.{ending}"))[(9, 9)].0, [90, 90, 90, 255]);
        }
    }
}

#[test]
fn the_date_is_kept_and_the_place_maker_notes_and_thumbnail_are_dropped() {
    let thumbnail = b"\xFF\xD8old thumbnail\xFF\xD9";
    let exif = photos::exif(
        &[
            (Tag::DateTimeOriginal, ascii("2021:06:05 14:03:02")),
            (Tag::OffsetTimeOriginal, ascii("+02:00")),
            (Tag::Orientation, Value::Short(vec![6])),
            (Tag::GPSMapDatum, ascii("secret place")),
            (Tag::MakerNote, Value::Undefined(b"secret serial".into(), 0)),
        ],
        Some(thumbnail),
    );
    let desk = Desk::new();
    let picture = quarters(60, 40);
    desk.write("a.jpg", &photos::jpeg_encoder(&picture).exif_data(&exif).encode().unwrap());
    for (ending, _) in FORMATS {
        desk.crop(&format!("a.jpg 32 --format {ending}"));
        let file = desk.read(&format!("a-32.{ending}"));
        let kept = exif_of(&file);
        assert_eq!(text(&kept, Tag::DateTimeOriginal), "2021-06-05 14:03:02");
        assert_eq!(text(&kept, Tag::OffsetTimeOriginal), "\"+02:00\"");
        for field in kept.fields() {
            assert!(field.tag.context() != exif::Context::Gps && field.ifd_num.index() == 0);
            assert!(field.tag != Tag::Orientation || field.value.get_uint(0) == Some(1));
        }
        assert_eq!(photos::find(&file, b"secret").or(photos::find(&file, thumbnail)), None);
    }
}

#[test]
fn a_date_after_a_png_s_pixels_is_kept() {
    let png = photos::file(quarters(60, 40), ImageFormat::Png);
    let exif = photos::exif(&[(Tag::DateTimeOriginal, ascii("2021:06:05 14:03:02"))], None);
    let (pixels, end) = png.split_at(png.len() - 12);
    let desk = Desk::new();
    desk.write("a.png", &[pixels, &photos::png_chunk(b"eXIf", &exif), end].concat());
    desk.crop("a.png 32");
    let kept = exif_of(&desk.read("a-32.png"));
    assert_eq!(text(&kept, Tag::DateTimeOriginal), "2021-06-05 14:03:02");
}

#[test]
fn a_lower_quality_makes_a_smaller_file() {
    let desk = Desk::new();
    desk.write("a.jpg", &photos::jpeg(&photos::noise(100, 100)));
    for ending in ["jpg", "webp"] {
        let [low, high] = [30, 95].map(|quality| {
            desk.crop(&format!("a.jpg 100 --format {ending} --quality {quality}"));
            desk.read(&format!("a-100.{ending}")).len()
        });
        assert!(3 * low < 2 * high, "{ending}: {low} and {high} bytes");
    }
}
