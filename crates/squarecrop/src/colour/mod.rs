//! Conversion to sRGB.

mod ink;
pub mod lab;
mod signal;

use std::sync::{Arc, LazyLock, Mutex};

use anyhow::Result;
use moxcms::{
    ColorProfile, DataColorSpace, Layout, LocalizableString, Matrix3d, ProfileText,
    Transform8BitExecutor, TransformOptions, Xyzd,
};

pub use self::signal::{Curve, Gamut, Signal};
use crate::fault::lock;
use crate::picture::{Channels, Picture};

/// The colour space of a photo's pixels.
#[derive(Clone, PartialEq, Eq)]
pub enum Space {
    Srgb,
    AdobeRgb,
    DisplayP3,
    Bt2020,
    Icc(Vec<u8>),
}

const D65_TO_D50: [[f64; 3]; 3] =
    [[1.04788, 0.02292, -0.05022], [0.02959, 0.99048, -0.01707], [-0.00925, 0.01508, 0.75168]];

/// The profile that every square is tagged with.
pub static SRGB_PROFILE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let text = |words: &str| {
        let text = LocalizableString::new("en".into(), "US".into(), words.into());
        Some(ProfileText::Localizable(vec![text]))
    };
    // The library's sRGB profile needs mending. Its whites are not the ICC's D50, its adaptation
    // matrix adapts nothing, and it calls the pixels "limited range".
    let mut profile = ColorProfile::new_srgb();
    profile.cicp = None;
    profile.white_point = Xyzd { x: 63190.0 / 65536.0, y: 1.0, z: 54061.0 / 65536.0 };
    profile.media_white_point = Some(profile.white_point);
    profile.chromatic_adaptation = Some(Matrix3d { v: D65_TO_D50 });
    // An even number of letters keeps the next tag on the boundary that libpng checks.
    profile.description = text("sRGB");
    profile.copyright = text("No copyright");
    let mut bytes = profile.encode().expect("the built-in profile is valid");
    // The header holds the time of encoding. A fixed date makes squares repeat byte for byte.
    let date = [2024_u16, 1, 1, 0, 0, 0].map(u16::to_be_bytes);
    bytes[24..36].copy_from_slice(date.as_flattened());
    bytes
});

#[derive(Clone)]
enum Conversion {
    /// Already sRGB, or with a profile that is damaged or is for other channels.
    None,
    Colour(Arc<Transform8BitExecutor>),
    /// The sRGB value of each grey.
    Grey(Vec<u8>),
    Hdr(Arc<Signal>),
}

pub fn to_srgb(mut picture: Picture, space: &Space) -> Result<Picture> {
    let channels =
        if picture.channels == Channels::Cmyk { Channels::Rgb } else { picture.channels };
    match cached_conversion(space, picture.channels) {
        Conversion::Colour(transform) => {
            let mut converted = Picture::filled(picture.size, channels, 0);
            transform.transform(&picture.data, &mut converted.data)?;
            return Ok(converted);
        }
        Conversion::Grey(curve) => {
            for pixel in picture.data.chunks_exact_mut(channels.count()) {
                pixel[..3].iter_mut().for_each(|value| *value = curve[usize::from(*value)]);
            }
        }
        Conversion::Hdr(signal) => {
            for pixel in picture.data.chunks_exact_mut(channels.count()) {
                let rgb = signal.to_srgb([0, 1, 2].map(|channel| 257 * u16::from(pixel[channel])));
                pixel[..3].copy_from_slice(&rgb);
            }
        }
        Conversion::None if picture.channels == Channels::Cmyk => {
            picture.data = picture.data.as_chunks().0.iter().flat_map(ink::printed).collect();
        }
        Conversion::None => {}
    }
    Ok(Picture { channels, ..picture })
}

/// Whether RGB pixels in this space need no conversion.
pub fn is_srgb(space: &Space) -> bool {
    matches!(cached_conversion(space, Channels::Rgb), Conversion::None)
}

/// A batch comes from a few cameras, and a conversion costs more to build than to apply.
fn cached_conversion(space: &Space, channels: Channels) -> Conversion {
    const KEPT: usize = 8;
    static RECENT: Mutex<Vec<(Space, Channels, Conversion)>> = Mutex::new(Vec::new());
    let mut recent = lock(&RECENT);
    if let Some((.., known)) = recent.iter().find(|(s, c, _)| s == space && *c == channels) {
        return known.clone();
    }
    let built = conversion(space, channels).unwrap_or(Conversion::None);
    recent.truncate(KEPT - 1);
    recent.insert(0, (space.clone(), channels, built.clone()));
    built
}

fn conversion(space: &Space, channels: Channels) -> Option<Conversion> {
    let profile = match space {
        Space::Srgb => return None,
        Space::AdobeRgb => ColorProfile::new_adobe_rgb(),
        Space::DisplayP3 => ColorProfile::new_display_p3(),
        Space::Bt2020 => ColorProfile::new_bt2020(),
        Space::Icc(bytes) => ColorProfile::new_from_slice(bytes).ok()?,
    };
    if let Some(codes) = profile.cicp.filter(|_| channels != Channels::Cmyk)
        && let curve = Curve::from_code(codes.transfer_characteristics as u16)
        && curve.is_hdr()
    {
        let signal = Signal::new(curve, Gamut::from_code(codes.color_primaries as u16))?;
        return Some(Conversion::Hdr(signal.into()));
    }
    let srgb = ColorProfile::new_srgb();
    let transform =
        |from, to| profile.create_transform_8bit(from, &srgb, to, TransformOptions::default()).ok();
    match (profile.color_space, channels) {
        (DataColorSpace::Cmyk, Channels::Cmyk) => {
            transform(Layout::Rgba, Layout::Rgb).map(Conversion::Colour)
        }
        (DataColorSpace::Rgb, Channels::Rgb | Channels::Rgba) => {
            let layout = if channels == Channels::Rgb { Layout::Rgb } else { Layout::Rgba };
            let transform = transform(layout, layout)?;
            changes_colours(&*transform, channels).then_some(Conversion::Colour(transform))
        }
        (DataColorSpace::Gray, Channels::Rgb | Channels::Rgba) => {
            let (greys, mut rgb) = (Vec::from_iter(0..=255), [0; 256 * 3]);
            transform(Layout::Gray, Layout::Rgb)?.transform(&greys, &mut rgb).ok()?;
            Some(Conversion::Grey(rgb.into_iter().step_by(3).collect()))
        }
        _ => None,
    }
}

/// Many different profiles describe sRGB. Their pixels are kept exactly, not rounded once more.
fn changes_colours(transform: &Transform8BitExecutor, channels: Channels) -> bool {
    let levels = [24, 64, 128, 192, 240];
    let colour = |i: usize| [levels[i % 5], levels[i / 5 % 5], levels[i / 25], 255];
    let before: Vec<u8> =
        (0..125).flat_map(|i| colour(i).into_iter().take(channels.count())).collect();
    let mut after = before.clone();
    transform.transform(&before, &mut after).is_ok()
        && before.iter().zip(&after).any(|(a, b)| a.abs_diff(*b) > 1)
}
