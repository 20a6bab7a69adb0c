//! Conversion to sRGB. The expected values come from the colour spaces' published matrices.

use std::io::Cursor;

use exif::{Tag, Value};
use image::{ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage};
use libjpeg_turbo_rs::{Decoder, Encoder, PixelFormat};
use moxcms::ColorProfile;

use crate::desk::Desk;
use crate::photos::{self, FORMATS, ascii, assert_colour};

const STORED: [u8; 3] = [180, 90, 60];

#[track_caller]
fn assert_becomes(file: &[u8], expected: [u8; 3]) {
    let desk = Desk::new();
    desk.write("a", file);
    desk.crop("a 16 --format png");
    assert_colour(&desk.picture("a-16.png"), 8, 8, expected, "converted");
}

fn plain() -> RgbImage {
    RgbImage::from_pixel(48, 32, Rgb(STORED))
}

fn with_profile(profile: &[u8]) -> Vec<u8> {
    photos::jpeg_encoder(&plain()).icc_profile(profile).encode().unwrap()
}

#[test]
fn an_icc_profile_is_obeyed() {
    assert_becomes(&with_profile(&ColorProfile::new_display_p3().encode().unwrap()), [193, 84, 51]);
    assert_becomes(&with_profile(&ColorProfile::new_adobe_rgb().encode().unwrap()), [204, 90, 55]);
}

#[test]
fn adobe_rgb_declared_only_in_exif_is_obeyed() {
    let fields =
        [(Tag::ColorSpace, Value::Short(vec![0xFFFF])), (Tag::InteroperabilityIndex, ascii("R03"))];
    let exif = photos::exif(&fields, None);
    let file = photos::jpeg_encoder(&plain()).exif_data(&exif).encode().unwrap();
    assert_becomes(&file, [204, 90, 55]);
}

#[test]
fn a_missing_or_damaged_profile_means_srgb() {
    assert_becomes(&photos::jpeg(&plain()), STORED);
    assert_becomes(&with_profile(&[7; 300]), STORED);
}

#[test]
fn ink_without_a_profile_is_not_inverted() {
    // Stored as Photoshop does, where 255 is no ink: this is a fifth of black and nothing else.
    let ink = [255, 255, 255, 204].repeat(32 * 32);
    let file = Encoder::new(&ink, 32, 32, PixelFormat::Cmyk).quality(100).encode().unwrap();
    assert_becomes(&file, [210; 3]);
}

#[test]
fn every_format_is_tagged_as_srgb() {
    let desk = Desk::new();
    desk.write("a.jpg", &with_profile(&ColorProfile::new_display_p3().encode().unwrap()));
    for (ending, format) in FORMATS {
        desk.crop(&format!("a.jpg 16 --format {ending}"));
        let file = desk.read(&format!("a-16.{ending}"));
        let profile = match format {
            ImageFormat::Jpeg => Decoder::new(&file).unwrap().icc_profile().unwrap(),
            ImageFormat::Tiff => {
                let mut decoder = tiff::decoder::Decoder::new(Cursor::new(&file)).unwrap();
                decoder.get_tag_u8_vec(tiff::tags::Tag::IccProfile).ok()
            }
            _ => {
                let reader = ImageReader::with_format(Cursor::new(&file), format);
                reader.into_decoder().unwrap().icc_profile().unwrap()
            }
        };
        let red = ColorProfile::new_from_slice(&profile.expect(ending)).unwrap().red_colorant;
        assert!((red.x - 0.436).abs() < 0.001 && (red.y - 0.2225).abs() < 0.001, "{ending}");
    }
}

#[test]
fn a_colour_photo_with_a_grey_profile_keeps_its_colours() {
    let profile = ColorProfile::new_gray_with_gamma(2.2).encode().unwrap();
    assert_becomes(&with_profile(&profile), [181, 90, 57]);
}
