//! Colours and sounds.

use twenty48_app::sound::Cue;
use twenty48_app::theme::{CLASSIC, HIGH_CONTRAST, Palette, Rgb};
use twenty48_app::view::Tone;
use twenty48_rules::Tile;

const RATE: u32 = 48_000;

fn tiles() -> impl Iterator<Item = Tile> {
    (1..).map_while(Tile::from_exponent)
}

#[test]
fn contrast_is_measured_as_wcag_does() {
    assert!((Rgb(0, 0, 0).contrast(Rgb(255, 255, 255)) - 21.0).abs() < 0.01);
    assert!((Rgb(0x76, 0x76, 0x76).contrast(Rgb(255, 255, 255)) - 4.54).abs() < 0.01);
}

#[test]
fn all_text_has_a_contrast_of_at_least_4_5_in_every_theme() {
    for palette in Palette::ALL {
        let tones = [Tone::Plain, Tone::Faint, Tone::Good, Tone::Caution, Tone::Bad];
        let words = tones.into_iter().flat_map(|tone| {
            [palette.page, palette.panel].map(|ground| (palette.tone(tone), ground))
        });
        let numbers =
            tiles().map(|tile| palette.tile(tile)).map(|colours| (colours.text, colours.fill));
        for (ink, ground) in words.chain(numbers).chain([(palette.on_accent, palette.accent)]) {
            assert!(ink.contrast(ground) >= 4.5, "{}: {ink} on {ground}", palette.name);
        }
    }
}

#[test]
fn high_contrast_tiles_differ_from_the_next_in_lightness_alone() {
    let fills: Vec<Rgb> = tiles().map(|tile| HIGH_CONTRAST.tile(tile).fill).collect();
    for pair in fills.windows(2) {
        assert!(pair[0].contrast(pair[1]) >= 3.0, "{} and {}", pair[0], pair[1]);
    }
}

#[test]
fn the_classic_theme_has_the_classic_colours_but_from_128_to_1024() {
    let fills = tiles().take(6).chain(tiles().nth(10)).map(|tile| CLASSIC.tile(tile).fill);
    let colours: Vec<String> = [CLASSIC.board, CLASSIC.empty]
        .into_iter()
        .chain(fills)
        .map(|rgb| rgb.to_string())
        .collect();
    let classic = "#bbada0 #ccc0b3 #eee4da #ede0c8 #f2b179 #f59563 #f67c5f #f65e3b #edc22e";
    assert_eq!(colours.join(" "), classic);
}

#[test]
fn every_cue_is_short_and_audible_with_no_click_or_clipping() {
    let cues = [Cue::Slide, Cue::Refused, Cue::Win, Cue::Over, Cue::Tick];
    for cue in cues.into_iter().chain((2..=30).map(Cue::Merge)) {
        let samples = cue.samples(RATE);
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.05..=0.4).contains(&peak) && samples.len() < RATE as usize, "{cue:?}");
        assert!(samples[0].abs() < 1e-4 && samples[samples.len() - 1].abs() < 1e-4, "{cue:?}");
        assert!(samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < peak * 0.6), "{cue:?}");
    }
}

#[test]
fn a_merges_pitch_rises_with_the_tile() {
    let cycles = |exponent| {
        Cue::Merge(exponent)
            .samples(RATE)
            .windows(2)
            .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
            .count()
    };
    assert!((2..=17).map(cycles).is_sorted_by(|lower, higher| lower < higher));
}

/// The distance in CIELAB, where about 2 can just be seen side by side.
fn colour_difference(one: Rgb, other: Rgb) -> f32 {
    let lab = |Rgb(red, green, blue): Rgb| {
        let linear =
            [red, green, blue].map(|it| ((f32::from(it) / 255.0 + 0.055) / 1.055).powf(2.4));
        let [x, y, z] = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]]
            .map(|row: [f32; 3]| row.iter().zip(linear).map(|(a, b)| a * b).sum::<f32>().cbrt());
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    };
    lab(one).into_iter().zip(lab(other)).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

#[test]
fn the_tiles_from_64_to_4096_all_differ_at_a_glance() {
    assert!(colour_difference(Rgb(0xed, 0xcf, 0x72), Rgb(0xed, 0xcc, 0x61)) < 10.0);
    for palette in Palette::ALL {
        let fills: Vec<_> = tiles().skip(5).take(7).map(|it| (it, palette.tile(it).fill)).collect();
        for (index, &(tile, fill)) in fills.iter().enumerate() {
            for (gap, &(other, other_fill)) in fills[index + 1..].iter().enumerate() {
                let least = if gap == 0 { 30.0 } else { 20.0 };
                let difference = colour_difference(fill, other_fill);
                assert!(difference >= least, "{}: {tile}, {other}: {difference}", palette.name);
            }
        }
    }
}
