//! Making test photos, and reading squares.

use std::io::Cursor;

use exif::{Field, In, Tag, Value};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, RgbaImage};
use libjpeg_turbo_rs::{Decoder, Encoder, PixelFormat};

pub const RED: [u8; 3] = [200, 40, 40];
pub const GREEN: [u8; 3] = [40, 180, 60];
pub const BLUE: [u8; 3] = [40, 60, 200];
pub const YELLOW: [u8; 3] = [220, 220, 50];
pub const WHITE: [u8; 3] = [255; 3];

/// Red and green above, blue and yellow below.
pub fn quarters(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([[RED, GREEN], [BLUE, YELLOW]][usize::from(2 * y >= height)]
            [usize::from(2 * x >= width)])
    })
}

#[track_caller]
pub fn assert_quarters(square: &RgbaImage, case: &str) {
    let (near, far) = (square.width() / 4, square.width() * 3 / 4);
    for (x, y, colour) in
        [(near, near, RED), (far, near, GREEN), (near, far, BLUE), (far, far, YELLOW)]
    {
        assert_colour(square, x, y, colour, case);
    }
}

#[track_caller]
pub fn assert_colour(picture: &RgbaImage, x: u32, y: u32, expected: [u8; 3], case: &str) {
    let found = picture.get_pixel(x, y).0;
    let close = found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 4);
    assert!(close, "{case}: {found:?} at {x},{y} should be {expected:?}");
}

pub fn noise(width: u32, height: u32) -> RgbImage {
    let mut random = fastrand::Rng::with_seed(7);
    RgbImage::from_fn(width, height, |_, _| Rgb([(); 3].map(|()| random.u8(..))))
}

pub fn jpeg_encoder(picture: &RgbImage) -> Encoder<'_> {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    Encoder::new(picture.as_raw(), width, height, PixelFormat::Rgb).quality(95)
}

pub fn jpeg(picture: &RgbImage) -> Vec<u8> {
    jpeg_encoder(picture).encode().unwrap()
}

pub fn file(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let picture = picture.into();
    if format == ImageFormat::Jpeg {
        return jpeg(&picture.into_rgb8());
    }
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub const FORMATS: [(&str, ImageFormat); 4] = [
    ("jpg", ImageFormat::Jpeg),
    ("png", ImageFormat::Png),
    ("webp", ImageFormat::WebP),
    ("tiff", ImageFormat::Tiff),
];

pub fn decode(file: &[u8]) -> RgbaImage {
    if image::guess_format(file).unwrap() != ImageFormat::Jpeg {
        return image::load_from_memory(file).unwrap().into_rgba8();
    }
    let image = Decoder::decode_to(file, PixelFormat::Rgba).unwrap();
    RgbaImage::from_raw(image.width as u32, image.height as u32, image.data).unwrap()
}

pub fn ascii(text: &str) -> Value {
    Value::Ascii(vec![text.into()])
}

pub fn exif(fields: &[(Tag, Value)], thumbnail: Option<&[u8]>) -> Vec<u8> {
    let field = |(tag, value): &(Tag, Value)| Field {
        tag: *tag,
        ifd_num: In::PRIMARY,
        value: value.clone(),
    };
    let fields: Vec<Field> = fields.iter().map(field).collect();
    let mut writer = exif::experimental::Writer::new();
    fields.iter().for_each(|field| writer.push_field(field));
    if let Some(thumbnail) = thumbnail {
        writer.set_jpeg(thumbnail, In::THUMBNAIL);
    }
    let mut block = Cursor::new(Vec::new());
    writer.write(&mut block, true).unwrap();
    block.into_inner()
}

pub fn exif_of(file: &[u8]) -> exif::Exif {
    exif::Reader::new().read_from_container(&mut Cursor::new(file)).unwrap()
}

pub fn text(exif: &exif::Exif, tag: Tag) -> String {
    exif.get_field(tag, exif::In::PRIMARY).unwrap().display_value().to_string()
}

pub fn png_chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let shift = |crc: u32, _| crc >> 1 ^ (0xEDB8_8320 * (crc & 1));
    let crc = !name.iter().chain(body).fold(!0, |crc, &b| (0..8).fold(crc ^ u32::from(b), shift));
    [&(body.len() as u32).to_be_bytes(), name, body, &crc.to_be_bytes()].concat()
}

pub fn find(file: &[u8], bytes: &[u8]) -> Option<usize> {
    memchr::memmem::find(file, bytes)
}

/// Peak signal to noise ratio in decibels. What transparency hides does not count.
pub fn likeness(a: &RgbaImage, b: &RgbaImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let shown = |pixel: &image::Rgba<u8>| {
        let [r, g, b, alpha] = pixel.0.map(f64::from);
        [r, g, b, 255.0].map(|value| value * alpha / 255.0)
    };
    let pairs = a.pixels().flat_map(shown).zip(b.pixels().flat_map(shown));
    let error =
        pairs.map(|(a, b)| (a - b).powi(2)).sum::<f64>() / f64::from(3 * a.width() * a.height());
    10.0 * (255.0 * 255.0 / error).log10()
}
