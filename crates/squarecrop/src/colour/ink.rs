//! CMYK that has no profile, shown as a press would print it.

/// Every overprint of solid inks, in sRGB. The bits of the index are cyan (the lowest), magenta,
/// yellow and black. The values are a least-squares fit of `printed` to vips' conversion with its
/// default press profile. Some lie outside sRGB, as the inks do.
const SOLIDS: [[i16; 3]; 16] = [
    [255, 255, 255],
    [-53, 146, 221],
    [232, 35, 128],
    [57, 44, 120],
    [260, 229, 14],
    [-16, 137, 75],
    [229, 38, 50],
    [54, 46, 57],
    [34, 30, 35],
    [25, 39, 46],
    [44, 31, 45],
    [27, 27, 40],
    [44, 41, 46],
    [25, 33, 36],
    [42, 33, 40],
    [35, 34, 42],
];

/// Neugebauer's model: halftone dots overlap by chance, and the eye averages the solids they make.
pub fn printed(ink: &[u8; 4]) -> [u8; 3] {
    let mut colours = SOLIDS.map(|solid| solid.map(f32::from));
    // Each ink in turn mixes the colours that lack it with those that have it.
    for (bit, &amount) in ink.iter().enumerate().rev() {
        let (without, with) = colours.split_at_mut(1 << bit);
        for (colour, inked) in without.as_flattened_mut().iter_mut().zip(with.as_flattened()) {
            *colour += (inked - *colour) * f32::from(amount) / 255.0;
        }
    }
    colours[0].map(|value| (value + 0.5) as u8)
}
