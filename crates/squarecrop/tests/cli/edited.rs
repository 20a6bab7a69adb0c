//! A square that was retouched is never replaced, and one that was not still can be.

use std::fs;

use image::ImageFormat;

use crate::book::frozen;
use crate::desk::{Desk, Run, shared, shared_model};
use crate::photos::{self, FORMATS};

/// Paints on a square, and saves it with its stamp, as an editor that keeps EXIF does.
pub fn retouch(desk: &Desk, name: &str) {
    let file = desk.read(name);
    let mut picture = image::DynamicImage::from(photos::decode(&file)).into_rgb8();
    (0..9).for_each(|at| picture.put_pixel(4 + at % 3, 4 + at / 3, [255, 0, 255].into()));
    let stamp = &file[photos::find(&file, b"squarecrop (").unwrap()..];
    let stamp = str::from_utf8(&stamp[..photos::find(stamp, b"\0").unwrap()]).unwrap();
    let exif = photos::exif(&[(exif::Tag::Software, photos::ascii(stamp))], None);
    let saved = match image::guess_format(&file).unwrap() {
        ImageFormat::Jpeg => photos::jpeg_encoder(&picture).exif_data(&exif).encode().unwrap(),
        // These readers ignore what follows the picture.
        format => [photos::file(picture, format), exif].concat(),
    };
    desk.write(name, &saved);
}

#[track_caller]
fn assert_kept(desk: &Desk, name: &str, arguments: &str) -> Run {
    let (before, files) = (desk.read(name), desk.files());
    let run = desk.crop(&format!("{arguments} --json")).says("1 kept as edited").says(name);
    assert_eq!([&run.json()[0]["status"], &run.json()[0]["reason"]], ["skipped", "edited"]);
    assert!(desk.read(name) == before && desk.files() == files, "{arguments}");
    run
}

#[test]
fn a_retouched_square_outlasts_new_options_force_and_a_changed_photo() {
    for (ending, _) in FORMATS {
        let desk = Desk::with(&["a.jpg"]);
        let (crop, name) = (format!("a.jpg 32 --format {ending}"), format!("a-32.{ending}"));
        desk.crop(&crop);
        desk.crop(&format!("{crop} --force")).says("1 square written");
        retouch(&desk, &name);
        for options in ["--quality 80", "--force", "--force --dry-run", "--crop whole"] {
            assert_kept(&desk, &name, &format!("{crop} {options}"));
        }
        desk.write("a.jpg", &photos::jpeg(&photos::noise(60, 40)));
        assert_kept(&desk, &name, &crop);
        fs::remove_file(desk.path(&name)).unwrap();
        desk.crop(&crop).says("1 square written");
    }
}

#[test]
fn a_retouched_square_is_neither_moved_nor_removed_by_a_choice() {
    let desk = Desk::with(&["a.jpg"]);
    desk.crop("a.jpg 32 --square 0,0,40");
    retouch(&desk, "a-32.jpg");
    for choice in ["5,5,30", "auto", "none"] {
        assert_kept(&desk, "a-32.jpg", &format!("a.jpg 32 --square {choice}"));
    }
}

#[test]
#[ignore = "needs exiftool and ImageMagick"]
fn other_programs_edits_are_told_from_their_ratings() {
    for (ending, _) in FORMATS {
        let desk = Desk::with(&["a.jpg"]);
        let (crop, name) =
            (format!("a.jpg 32 --force --format {ending}"), format!("a-32.{ending}"));
        let tag = |tags: &str| format!("exiftool -q -n -overwrite_original {tags} {name}");
        desk.crop(&crop);
        desk.shell(&tag("-Rating=5 -ImageDescription=Picnic")).exits(0);
        desk.crop(&crop).says("1 square written");
        let mut edits = vec![tag("-Orientation=6"), tag("-XMP-crs:Exposure2012=1")];
        if ending == "jpg" {
            edits.push(format!("mogrify -modulate 110 {name}; {}", tag("-Software=GIMP")));
        }
        for edit in edits {
            desk.shell(&edit).exits(0);
            assert_kept(&desk, &name, &crop);
            fs::remove_file(desk.path(&name)).unwrap();
            desk.crop(&crop);
        }
    }
}

#[test]
#[ignore = "needs exiftool"]
fn a_square_keeps_the_stars_caption_and_keywords_that_it_was_given() {
    let desk = Desk::with(&["in/a.jpg"]);
    desk.shell("exiftool -q -overwrite_original -XMP:City=Private in/a.jpg").exits(0);
    desk.crop("in 200 --out book");
    // So long a caption must not hide the stamp.
    let caption = "Picnic".repeat(3000);
    let tags = format!("-XMP:Rating=5 -XMP:Subject=Gran -XMP:Description={caption}");
    desk.shell(&format!("exiftool -q -overwrite_original {tags} book/a-200.jpg")).exits(0);
    for ending in ["jpg", "png", "webp", "tiff", "jpg"] {
        for _ in 0..2 {
            desk.crop(&format!("--out book --force --format {ending}")).says("1 square written");
        }
        let read = "exiftool -s3 -XMP:Rating -XMP:Subject -XMP:Description -XMP:City";
        let found = desk.shell(&format!("{read} book/a-200.{ending}")).exits(0).stdout;
        assert!(found == format!("5\nGran\n{caption}\n"), "{ending}: {found:.40}");
        desk.crop(&format!("book/a-200.{ending}")).says("1 skipped as squarecrop's own");
    }
}

#[test]
fn the_squares_and_choices_of_0_2_0_hold() {
    let desk = frozen("0.2.0");
    let files = desk.files();
    desk.crop(". 24").says("0 squares written, 3 already done").says("1 left out by choice");
    desk.crop("jpg.jpg 1cm --dpi 100 --crop whole --fill #336699 --trim 1mm --group fit")
        .says("1 already done");
    retouch(&desk, "jpg-24.jpg");
    desk.crop(". 24 --force").says("2 squares written").says("1 kept as edited");
    assert_eq!(desk.files(), files);
    assert_eq!(desk.crop("png.png 16 --json").square(), [20, 0, 30]);
}

#[test]
fn the_first_release_s_squares_are_finished_and_can_be_redone() {
    let desk = frozen("0.1.0");
    let files = desk.files();
    desk.crop(". 24").says("0 squares written, 4 already done");
    let padded =
        desk.crop("jpg.jpg 50 --small pad --crop centre -q 71 --json").says("1 already done");
    assert_eq!(padded.json()[0]["placed"], "centre");
    desk.crop(". 24 --quality 70").says("4 squares written");
    desk.crop("jpg.jpg 50").says("1 square written");
    assert_eq!(desk.files(), files);
}

#[test]
fn the_first_release_s_squares_are_kept_when_retouched_or_past_checking() {
    for (ending, format) in FORMATS {
        let (photo, name) = (format!("{ending}.{ending}"), format!("{ending}-24.{ending}"));
        let desk = frozen("0.1.0");
        retouch(&desk, &name);
        assert_kept(&desk, &name, &format!("{photo} 24 --force")).says("0.1.0");
        let desk = frozen("0.1.0");
        desk.write(&photo, &photos::file(photos::noise(60, 40), format));
        assert_kept(&desk, &name, &format!("{photo} 24"));
    }
}

#[test]
fn with_no_model_the_first_release_s_placement_is_kept() {
    let desk = frozen("0.1.0");
    let before = desk.crop("jpg.jpg 24 --json").square();
    let run = desk.crop("jpg.jpg 24 --json --force").says("1 square written.");
    assert_eq!((run.square(), &run.json()[0]["placed"]), (before, &"faces".into()));
}

#[test]
#[ignore = "needs ../shared"]
fn with_no_model_squares_that_faces_placed_stay_where_they_are() {
    let desk = Desk::new();
    let crop = |options: &str| {
        let mut command = desk.squarecrop(&format!("--size 64 --json --offline {options}"));
        if options.contains("--model") {
            command.arg(shared_model());
        }
        let lines = Run::of(command.arg(shared("photos/people"))).exits(0).json();
        Vec::from_iter(lines.iter().map(|line| line["square"].clone()))
    };
    let by_faces = crop("--out book --model");
    assert_ne!(crop("--out guessed"), by_faces);
    for options in ["--force", "--quality 70", "--trim 0.5mm", "--force"] {
        assert_eq!(crop(&format!("--out book {options}")), by_faces, "{options}");
    }
    assert_eq!(crop("--out guessed --force --model"), by_faces);
}
