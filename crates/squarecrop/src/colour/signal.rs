//! Colour that is stated by a curve and primaries, with no profile: HDR, and PNG's own chunks.
//!
//! Decoders convert these themselves, since eight bits would show bands in the shadows.

use moxcms::{CicpColorPrimaries, ColorPrimaries, ColorProfile, TransferCharacteristics, XyY};

/// Samples are looked up by this many of their bits.
const BITS: u32 = 14;
const LEVELS: usize = 1 << BITS;
/// HDR's paper white, by ITU-R BT.2408.
const WHITE_NITS: f64 = 203.0;
const HLG_PEAK_NITS: f64 = 1000.0;
const HLG_GAMMA: f64 = 1.2;
/// Light above this share of white is squeezed, to leave room for HDR's highlights.
const KNEE: f32 = 0.8;

#[derive(Clone, Copy, PartialEq)]
pub enum Curve {
    /// Light is the sample to this power.
    Power(f64),
    Srgb,
    Pq,
    Hlg,
}

impl Curve {
    /// From an H.273 code. Photos with a video camera's curve are meant to be shown as sRGB's.
    pub fn from_code(code: u16) -> Curve {
        match code {
            4 => Curve::Power(2.2),
            5 => Curve::Power(2.8),
            8 => Curve::Power(1.0),
            16 => Curve::Pq,
            18 => Curve::Hlg,
            _ => Curve::Srgb,
        }
    }

    pub fn is_hdr(self) -> bool {
        matches!(self, Curve::Pq | Curve::Hlg)
    }

    /// A sample as linear light, where 1 is white. For HLG it is scene light, and 1 is the peak.
    fn light(self, sample: f64) -> f64 {
        match self {
            Curve::Power(power) => sample.powf(power),
            Curve::Srgb => TransferCharacteristics::Srgb.linearize(sample),
            Curve::Pq => {
                TransferCharacteristics::Smpte2084.linearize(sample) * 10_000.0 / WHITE_NITS
            }
            // The library applies the display's gamma to each channel, which shifts hues. Undo it.
            Curve::Hlg => TransferCharacteristics::Hlg.linearize(sample).powf(1.0 / HLG_GAMMA),
        }
    }
}

/// The white point and the three primaries.
#[derive(Clone, Copy)]
pub struct Gamut(pub XyY, pub ColorPrimaries);

impl Gamut {
    pub const SRGB: Gamut = Gamut(moxcms::WHITE_POINT_D65, ColorPrimaries::BT_709);

    /// From an H.273 code. Those that photos use all have the same white.
    pub fn from_code(code: u16) -> Gamut {
        let known = || {
            let code = CicpColorPrimaries::try_from(u8::try_from(code).ok()?).ok()?;
            Some(Gamut(moxcms::WHITE_POINT_D65, code.try_into().ok()?))
        };
        known().unwrap_or(Gamut::SRGB)
    }

    /// From linear light in this gamut to linear sRGB.
    fn matrix(self) -> [[f32; 3]; 3] {
        let [own, srgb] = [self, Gamut::SRGB].map(|Gamut(white, primaries)| {
            let mut profile = ColorProfile::new_srgb();
            profile.update_rgb_colorimetry(white, primaries);
            profile
        });
        own.transform_matrix(&srgb).v.map(|row| row.map(|value| value as f32))
    }
}

pub struct Signal {
    curve: Curve,
    light: Vec<f32>,
    matrix: [[f32; 3]; 3],
    srgb: Vec<u8>,
}

impl Signal {
    /// `None` when the samples are sRGB already, or the primaries make no sense.
    pub fn new(curve: Curve, gamut: Gamut) -> Option<Signal> {
        let matrix = gamut.matrix();
        let is_identity =
            (0..9).all(|at| (matrix[at / 3][at % 3] - f32::from(at % 4 == 0)).abs() < 0.01);
        if curve == Curve::Srgb && is_identity
            || !matrix.as_flattened().iter().all(|it| it.is_finite())
        {
            return None;
        }
        let levels = || (0..LEVELS).map(|level| level as f64 / (LEVELS - 1) as f64);
        let encoded = |light| (255.0 * TransferCharacteristics::Srgb.gamma(light)).round() as u8;
        let light = levels().map(|sample| curve.light(sample) as f32).collect();
        Some(Signal { curve, light, matrix, srgb: levels().map(encoded).collect() })
    }

    pub fn to_srgb(&self, samples: [u16; 3]) -> [u8; 3] {
        let mut light = samples.map(|sample| self.light[usize::from(sample >> (16 - BITS))]);
        if self.curve == Curve::Hlg {
            // BT.2100's step from the scene's light to a display's.
            let luminance = 0.2627 * light[0] + 0.678 * light[1] + 0.0593 * light[2];
            let gain = luminance.powf(HLG_GAMMA as f32 - 1.0) * (HLG_PEAK_NITS / WHITE_NITS) as f32;
            light = light.map(|value| value * gain);
        }
        let mut light = self.matrix.map(|[r, g, b]| r * light[0] + g * light[1] + b * light[2]);
        let brightest = light[0].max(light[1]).max(light[2]);
        if self.curve.is_hdr() && brightest > KNEE {
            // All three are dimmed alike, which keeps the hue.
            let excess = (brightest - KNEE) / (1.0 - KNEE);
            let dimming = (KNEE + (1.0 - KNEE) * excess / (1.0 + excess)) / brightest;
            light = light.map(|value| value * dimming);
        }
        light.map(|value| self.srgb[(value.clamp(0.0, 1.0) * (LEVELS - 1) as f32 + 0.5) as usize])
    }
}
