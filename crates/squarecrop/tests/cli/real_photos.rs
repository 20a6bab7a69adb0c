//! Real cameras' files, with vips, libheif and exiftool as independent references.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use image::{GrayImage, imageops};
use serde_json::Value;

use crate::desk::{Desk, Run, shared, shared_model};
use crate::photos::{self, assert_quarters, likeness, quarters};

/// With a copy of these folders of the shared photos.
fn desk_with(folders: &[&str]) -> Desk {
    let desk = Desk::new();
    for folder in folders {
        for entry in fs::read_dir(shared(&format!("photos/{folder}"))).unwrap().map(Result::unwrap)
        {
            desk.write(Path::new(folder).join(entry.file_name()), &fs::read(entry.path()).unwrap());
        }
    }
    desk
}

/// How alike our centre square of `photo` is to the same part of `reference`, as vips turns,
/// scales and converts it. vips needs `untagged` to know what pixels without a profile mean.
fn likeness_to_vips(desk: &Desk, photo: &str, reference: &str, untagged: Option<&str>) -> f64 {
    let script = format!("vipsheader -f width {reference}; vipsheader -f height {reference}");
    let sides = desk.shell(&script).exits(0).stdout;
    let size = sides.lines().map(|side| side.parse().unwrap()).fold(200, u32::min);
    let run = desk.crop(&format!("{photo} {size} --crop centre --format png --out out --json"));
    let [x, y, side] = run.square();
    let convert = match untagged {
        Some(space) => format!(
            "icc_transform part.v srgb.v srgb --embedded --input-profile {space} --intent perceptual"
        ),
        None => "copy part.v srgb.v".into(),
    };
    let script = format!(
        "vips autorot {reference} upright.v
        vips crop upright.v part.v {x} {y} {side} {side}
        vips {convert}
        vips thumbnail srgb.v vips.png {size} --no-rotate"
    );
    desk.shell(&script).exits(0);
    likeness(&desk.picture(run.json()[0]["output"].as_str().unwrap()), &desk.picture("vips.png"))
}

fn untagged_space(name: &str) -> Option<&'static str> {
    let is_ink = name.contains("cmyk") && !name.contains("rgb");
    // None of these has a profile, and vips' conversion spoils greys and 16-bit transparency.
    let is_left_alone = name.contains("grey") || name.ends_with("16.png");
    (!is_left_alone).then_some(if is_ink { "cmyk" } else { "srgb" })
}

#[test]
#[ignore = "needs ../shared and vips"]
fn real_jpegs_pngs_webps_and_tiffs_match_vips() {
    let desk = desk_with(&["bench", "colour", "formats", "metadata", "orientation"]);
    let tested_apart = ["LICENSE", "adobe-rgb-exif-only.jpg", "cmyk.jpg"];
    let mut names = desk.files();
    names.retain(|name| !tested_apart.iter().any(|apart| name.ends_with(apart)));
    assert_eq!(names.len(), 30);
    for name in names {
        let mut reference = name.as_str();
        // vips ignores the gAMA chunk, by which these are linear.
        if name.ends_with("16.png") || name.ends_with("palette-alpha.png") {
            let to_srgb = "-set colorspace RGB -colorspace sRGB -strip PNG64:srgb.png";
            desk.shell(&format!("convert {name} {to_srgb}")).exits(0);
            reference = "srgb.png";
        }
        let likeness = likeness_to_vips(&desk, &name, reference, untagged_space(&name));
        assert!(likeness > 37.0, "{name}: {likeness:.1} dB");
    }
}

#[test]
#[ignore = "needs ../shared, vips and exiftool"]
fn photos_without_a_profile_match_what_their_makers_meant() {
    let desk = desk_with(&["colour"]);
    desk.shell("exiftool -b -ICC_Profile colour/adobe-rgb-icc.jpg > adobe.icc").exits(0);
    let adobe = "colour/adobe-rgb-exif-only.jpg";
    assert!(likeness_to_vips(&desk, adobe, adobe, Some("adobe.icc")) > 40.0);
    assert!(likeness_to_vips(&desk, adobe, adobe, Some("srgb")) < 33.0);
    let cmyk = likeness_to_vips(&desk, "colour/cmyk.jpg", "colour/cmyk.jpg", Some("cmyk"));
    assert!(cmyk > 35.0, "{cmyk:.1} dB");
}

/// libheif turns the pixels, but leaves the EXIF that would have vips turn them again.
fn likeness_to_libheif(desk: &Desk, photo: &str) -> f64 {
    let script = format!(
        "heif-convert {photo} libheif.png; exiftool -overwrite_original -exif= -xmp= libheif.png"
    );
    desk.shell(&script).exits(0);
    likeness_to_vips(desk, photo, "libheif.png", Some("srgb"))
}

#[test]
#[ignore = "needs ../shared, libheif, vips and exiftool"]
fn phones_heics_match_libheif() {
    let desk = desk_with(&["heic"]);
    for name in desk.files() {
        let likeness = likeness_to_libheif(&desk, &name);
        assert!(likeness > 42.0, "{name}: {likeness:.1} dB");
    }
}

#[test]
#[ignore = "needs ../shared, libheif, vips and exiftool"]
fn heics_of_every_coding_turn_and_mirroring_match_libheif() {
    let desk = desk_with(&["orientation"]);
    let script = "vips thumbnail orientation/Portrait_1.jpg plain.png 762
        vips crop plain.png odd.png 0 0 507 761
        heic() { heif-enc -q 60 -p preset=ultrafast -p tu-intra-depth=1 $@; }
        vips colourspace plain.png deep.png rgb16
        vips bandjoin_const plain.png clear.png 128
        heic -o plain.heic plain.png
        heic -o odd.heic odd.png
        heic -o deep.heic -b 10 deep.png
        heic -o clear.heic clear.png
        heic -o full-colour.heic -p chroma=444 plain.png
        heic -o camera.heic -b 10 -p chroma=422 deep.png
        heic -o video.heic --matrix_coefficients=1 --full_range_flag=0 plain.png";
    desk.shell(script).exits(0);
    // The encoder cannot turn, so a property that nothing needs is rewritten as one that does.
    let plain = desk.read("plain.heic");
    let spare = photos::find(&plain, b"pixi").unwrap();
    for (property, value) in [("irot", 1), ("irot", 2), ("irot", 3), ("imir", 0), ("imir", 1)] {
        let file = [&plain[..spare], property.as_bytes(), &[value], &plain[spare + 5..]].concat();
        desk.write(format!("{property}{value}.heic"), &file);
    }
    for name in desk.files().iter().filter(|name| name.ends_with(".heic")) {
        let likeness = likeness_to_libheif(&desk, name);
        assert!(likeness > 37.0, "{name}: {likeness:.1} dB");
    }
    assert!(
        likeness(&desk.picture("out/imir0-200.png"), &desk.picture("out/plain-200.png")) < 25.0
    );
}

#[test]
#[ignore = "needs ../shared"]
fn a_heic_beside_its_jpeg_gives_two_squares_and_a_cut_off_one_fails() {
    let desk = Desk::with(&["a.jpg"]);
    let heic = fs::read(shared("photos/heic/iphone-p3.HEIC")).unwrap();
    desk.write("a.heic", &heic);
    desk.write("b.heic", &heic[..heic.len() - 100]);
    desk.run(". 32 --crop centre").exits(1).says("b.heic: the file is cut off");
    assert_eq!(desk.files(), ["a-32.jpg", "a-heic-32.jpg", "a.heic", "a.jpg", "b.heic"]);
    assert_quarters(&desk.picture("a-32.jpg"), "the JPEG keeps the plain name");
}

#[test]
#[ignore = "needs vips and ImageMagick"]
fn tiffs_of_every_usual_layout_are_read_and_others_are_refused() {
    let desk = Desk::new();
    desk.write("a.png", &photos::file(quarters(300, 200), image::ImageFormat::Png));
    let script = r#"tiff() { name=$1; shift; convert a.png -type TrueColor "$@" $name.tif; }
        clear='-alpha set -channel A -evaluate set 50% +channel -type TrueColorAlpha'
        tiff planar -interlace plane -compress rle
        tiff tiled -define tiff:tile-geometry=64x64 -define tiff:endian=msb -depth 16 -compress zip
        tiff turned -orient right-top -compress lzw
        tiff premultiplied $clear -define tiff:alpha=associated
        tiff grey-clear $clear -type GrayscaleAlpha
        tiff grey-4 -type Grayscale -depth 4
        tiff grey-fax -type Bilevel -compress group4
        vips copy a.png 'ycbcr.tif[compression=jpeg,Q=85]'
        vips copy a.png 'big.tif[bigtiff]'
        vips icc_transform a.png cmyk.tif cmyk --input-profile srgb
        tiff grey-fax-reversed -type Bilevel -compress fax -define tiff:fill-order=lsb
        tiff palette -type Palette
        tiff small-tiles -define tiff:tile-geometry=16x16 -compress lzw
        vips copy a.png 'big-tiled.tif[bigtiff,tile,compression=jpeg,Q=95]'
        mkdir odd
        tiff odd/deep -depth 32"#;
    desk.shell(script).exits(0);
    for name in desk.files().iter().filter(|name| name.ends_with(".tif")) {
        if name.starts_with("odd/") {
            desk.run(name).exits(1).says("a kind of TIFF that cannot be read").says("save it as");
        } else {
            // vips cannot read every grey layout.
            let reference = if name.contains("grey") { "grey.png" } else { name };
            desk.shell(&format!("convert {name} PNG32:grey.png")).exits(0);
            let likeness = likeness_to_vips(&desk, name, reference, untagged_space(name));
            assert!(likeness > 37.0, "{name}: {likeness:.1} dB");
        }
    }
}

#[test]
#[ignore = "needs ../shared, exiftool and ImageMagick"]
fn other_programs_find_the_date_and_srgb_and_no_place_or_fault() {
    let desk = desk_with(&["heic", "metadata", "formats"]);
    let tags = |name: &str| -> Value {
        let script = format!("exiftool -json -validate -warning -all {name}");
        serde_json::from_str::<Value>(&desk.shell(&script).exits(0).stdout).unwrap()[0].take()
    };
    for (photo, format) in [
        ("heic/iphone-rotated-p3-gps.heic", "jpeg"),
        ("formats/lossy-exif.webp", "webp"),
        ("metadata/nikon-gps.jpg", "png"),
        ("metadata/nikon-gps.jpg", "tiff"),
    ] {
        let run = desk.crop(&format!("{photo} 100 --format {format}"));
        let (before, after) = (tags(photo), tags(run.stdout.trim()));
        assert!(before["GPSLatitude"].is_string() && before["DateTimeOriginal"].is_string());
        assert_eq!(after["DateTimeOriginal"], before["DateTimeOriginal"]);
        assert_eq!(after["ProfileDescription"], "sRGB");
        let names = after.as_object().unwrap().keys();
        let is_private = |name: &&String| ["GPS", "Thumb", "Make"].iter().any(|w| name.contains(w));
        assert_eq!(names.filter(is_private).count(), 0, "{after}");
        let converted = desk.shell(&format!("convert {} null:", run.stdout.trim())).exits(0);
        assert_eq!(converted.stderr, "", "{format}");
    }
}

/// The photos of people in which a labelled face is not wholly in the square.
fn faces_cut(run: &Run) -> Vec<String> {
    let labels = fs::read(shared("photos/people/faces.json")).unwrap();
    let labels: HashMap<String, Vec<[i64; 4]>> = serde_json::from_slice(&labels).unwrap();
    assert_eq!(run.json().len(), 29);
    let cut = |line: Value| {
        let name = Path::new(line["input"].as_str()?).file_name()?.to_str()?;
        let [x, y, side]: [i64; 3] = serde_json::from_value(line["square"].clone()).unwrap();
        let is_whole = |&[left, top, width, height]: &[i64; 4]| {
            x <= left && y <= top && left + width <= x + side && top + height <= y + side
        };
        (!labels[name].iter().all(is_whole)).then(|| name.to_owned())
    };
    run.json().into_iter().filter_map(cut).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn without_the_model_a_face_is_cut_in_at_most_six_photos() {
    let desk = desk_with(&["people"]);
    let cut = faces_cut(&desk.crop("people 200 --dry-run --json"));
    println!("cut without the model: {cut:?}");
    assert!(cut.len() <= 6, "{cut:?}");
    assert_eq!(faces_cut(&desk.crop("people 200 --dry-run --json --crop centre")).len(), 23);
}

#[test]
#[ignore = "needs ../shared"]
fn with_the_model_a_face_is_cut_in_at_most_one_photo() {
    let desk = desk_with(&["people"]);
    let run = Run::of(desk.squarecrop("people 200 --dry-run --json --model").arg(shared_model()));
    let cut = faces_cut(&run.exits(0));
    println!("cut with the model: {cut:?}");
    assert!(cut.len() <= 1, "{cut:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn a_face_lying_on_its_side_is_found() {
    let portrait = photos::decode(&fs::read(shared("photos/people/asshot-14.jpg")).unwrap());
    for lying in [imageops::rotate90(&portrait), imageops::rotate270(&portrait)] {
        // In grey, beside a busy pattern, so that nothing but the face draws the square.
        let mut wide = GrayImage::from_fn(1400, 600, |x, y| {
            [[60], [180]][(x / 25 + y / 25) as usize % 2].into()
        });
        imageops::replace(&mut wide, &imageops::grayscale(&lying), 820, 70);
        let desk = Desk::new();
        desk.write("a.jpg", &photos::file(wide, image::ImageFormat::Jpeg));
        let run = Run::of(desk.squarecrop("a.jpg 32 --json --model").arg(shared_model()));
        assert!(run.exits(0).square()[0] > 550);
        assert!(desk.crop("a.jpg 32 --json --out guessed").square()[0] < 450);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_photo_whose_faces_do_not_all_fit_is_flagged_listed_and_first_on_the_sheet() {
    let desk = Desk::with(&["a.jpg"]);
    let portrait = photos::decode(&fs::read(shared("photos/people/asshot-14.jpg")).unwrap());
    let mut wide = image::RgbaImage::from_pixel(1500, 480, [90, 90, 90, 255].into());
    imageops::overlay(&mut wide, &imageops::thumbnail(&portrait, 230, 288), 20, 99);
    imageops::overlay(&mut wide, &portrait, 1000, 0);
    desk.write("z.jpg", &photos::file(wide, image::ImageFormat::Jpeg));
    // The second run finds the flag in the finished square.
    for _ in 0..2 {
        let mut command = desk.squarecrop("z.jpg a.jpg 32 --group cut --json --model");
        let run = Run::of(command.arg(shared_model())).exits(0).says("z.jpg: not all faces fit");
        assert_eq!(run.json()[0]["flag"], "faces_left_out");
        assert!(run.square()[0] > 900, "the larger face is the main one");
    }
    desk.crop("a.jpg z.jpg 32 --group cut --sheet s.html");
    let page = String::from_utf8(desk.read("s.html")).unwrap();
    assert!(page.find("z.jpg").unwrap() < page.find("a.jpg").unwrap());
}
