//! CMYK that has no profile, shown as a press would print it.

/// In sRGB: bare paper, then cyan, magenta and yellow solids and their overprints, by the bits of
/// the index. These are the usual values for coated stock.
const SOLIDS: [[f32; 3]; 8] = [
    [255.0, 255.0, 255.0],
    [0.0, 174.0, 239.0],
    [236.0, 0.0, 140.0],
    [46.0, 49.0, 146.0],
    [255.0, 242.0, 0.0],
    [0.0, 166.0, 81.0],
    [237.0, 28.0, 36.0],
    [54.0, 54.0, 57.0],
];
const BLACK: [f32; 3] = [35.0, 31.0, 32.0];

/// Neugebauer's model: halftone dots overlap by chance, and the eye averages the solids they make.
pub fn printed(ink: &[u8; 4]) -> [u8; 3] {
    let [cyan, magenta, yellow, black] = ink.map(|amount| f32::from(amount) / 255.0);
    let mix = |a: f32, b: f32, share: f32| a + (b - a) * share;
    std::array::from_fn(|channel| {
        let with_cyan =
            |solid: usize| mix(SOLIDS[solid][channel], SOLIDS[solid + 1][channel], cyan);
        let with_magenta = |solid: usize| mix(with_cyan(solid), with_cyan(solid + 2), magenta);
        let colour = mix(with_magenta(0), with_magenta(4), yellow);
        (colour * mix(1.0, BLACK[channel] / 255.0, black) + 0.5) as u8
    })
}
