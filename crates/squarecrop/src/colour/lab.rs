//! CIELAB, as TIFF stores it.

use moxcms::TransferCharacteristics;

/// The white that a file's numbers are measured against.
#[derive(Clone, Copy)]
pub enum White {
    D50,
    D65,
}

/// From XYZ, as shares of the white's, to linear sRGB. Bradford's transform is part of the first.
const FROM_D50: [[f32; 3]; 3] =
    [[3.0217, -1.6169, -0.4048], [-0.9437, 1.9161, 0.0276], [0.0694, -0.2290, 1.1596]];
const FROM_D65: [[f32; 3]; 3] =
    [[3.0800, -1.5371, -0.5429], [-0.9213, 1.8760, 0.0453], [0.0529, -0.2040, 1.1511]];

pub fn to_srgb([lightness, a, b]: [f32; 3], white: White) -> [u8; 3] {
    const KNEE: f32 = 6.0 / 29.0;
    let y = (lightness + 16.0) / 116.0;
    let [x, y, z] = [y + a / 500.0, y, y - b / 200.0]
        .map(|t| if t > KNEE { t.powi(3) } else { 3.0 * KNEE * KNEE * (t - 4.0 / 29.0) });
    let matrix = match white {
        White::D50 => FROM_D50,
        White::D65 => FROM_D65,
    };
    matrix.map(|row| {
        let light = (row[0] * x + row[1] * y + row[2] * z).clamp(0.0, 1.0);
        (255.0 * TransferCharacteristics::Srgb.gamma(light.into())).round() as u8
    })
}
