//! The colours of each theme.

use serde::{Serialize, Serializer};
use std::fmt;
use twenty48_rules::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Rgb(pub u8, pub u8, pub u8);

/// What a colour should say. The words always say it too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Tone {
    #[default]
    Plain,
    Faint,
    Good,
    Caution,
    Bad,
}

/// Text in any tone has a contrast of at least 4.5 on `page` and `panel`.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Palette {
    pub name: &'static str,
    pub is_dark: bool,
    pub page: Rgb,
    /// Behind meters, panels and ordinary buttons.
    pub panel: Rgb,
    pub board: Rgb,
    pub empty: Rgb,
    pub text: Rgb,
    pub faint: Rgb,
    pub good: Rgb,
    pub caution: Rgb,
    pub bad: Rgb,
    /// Primary buttons, the selected row, graphs.
    pub accent: Rgb,
    pub on_accent: Rgb,
    /// The fills from 2 upwards. Past the end, the last six repeat.
    #[serde(skip)]
    tiles: [Rgb; 17],
    /// A dark and a light colour for numbers; each tile takes the one that reads better.
    #[serde(skip)]
    inks: [Rgb; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TileColours {
    pub fill: Rgb,
    pub text: Rgb,
}

impl Palette {
    pub const ALL: [&Self; 3] = [&CLASSIC, &DARK, &HIGH_CONTRAST];

    pub fn tile(&self, tile: Tile) -> TileColours {
        let fill = match usize::from(tile.exponent()) {
            0 => self.empty,
            exponent @ 1..=17 => self.tiles[exponent - 1],
            exponent => self.tiles[11 + exponent % 6],
        };
        let [dark, light] = self.inks;
        let text = if fill.contrast(dark) >= fill.contrast(light) { dark } else { light };
        TileColours { fill, text }
    }

    pub fn tone(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Plain => self.text,
            Tone::Faint => self.faint,
            Tone::Good => self.good,
            Tone::Caution => self.caution,
            Tone::Bad => self.bad,
        }
    }
}

impl Rgb {
    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            value if value <= 0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(self.0) + 0.7152 * linear(self.1) + 0.0722 * linear(self.2)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

impl Serialize for Rgb {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

const fn rgb(hex: u32) -> Rgb {
    Rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

macro_rules! colours {
    ($($hex:literal)*) => { [$(rgb($hex)),*] };
}

/// The original game's colours, but for its five yellows from 128 to 2048, which look alike.
pub static CLASSIC: Palette = Palette {
    name: "classic",
    is_dark: false,
    page: rgb(0xfaf8ef),
    panel: rgb(0xeee7da),
    board: rgb(0xbbada0),
    empty: rgb(0xccc0b3),
    text: rgb(0x4a4037),
    faint: rgb(0x6e6256),
    good: rgb(0x2a6b35),
    caution: rgb(0x8a5200),
    bad: rgb(0xb0301a),
    accent: rgb(0x7d6650),
    on_accent: rgb(0xfffdf8),
    tiles: colours![
        0xeee4da 0xede0c8 0xf2b179 0xf59563 0xf67c5f 0xf65e3b 0xf3dd8c 0x8fbf4d 0x3fae9c
        0x8fb8f0 0xedc22e 0x2f7d5b 0x1f6f8b 0x3a55a4 0x6a44a0 0x9a3572 0x3c3a32
    ],
    inks: colours![0x30261d 0xfffdf8],
};

pub static DARK: Palette = Palette {
    name: "dark",
    is_dark: true,
    page: rgb(0x191714),
    panel: rgb(0x2a2622),
    board: rgb(0x2f2a25),
    empty: rgb(0x3b352f),
    text: rgb(0xf0e8dc),
    faint: rgb(0xb0a597),
    good: rgb(0x86d293),
    caution: rgb(0xf0bf5c),
    bad: rgb(0xff907a),
    accent: rgb(0xe0b060),
    on_accent: rgb(0x1f1a12),
    tiles: colours![
        0x5c544b 0x76654b 0x9c5a22 0xad4e1c 0xb53f2c 0xb02a3c 0xe0cb84 0x8fbf4d 0x3fae9c
        0x8fb8f0 0xf7c81e 0x2a7353 0x1f6f8b 0x3a55a4 0x7b3fa0 0x9a3572 0xf0e8dc
    ],
    inks: colours![0x1f1a12 0xfffaf2],
};

/// Tiles one step apart differ in lightness, not only in hue, and tones avoid red against green.
pub static HIGH_CONTRAST: Palette = Palette {
    name: "high-contrast",
    is_dark: true,
    page: rgb(0x000000),
    panel: rgb(0x1a1a1a),
    board: rgb(0x767676),
    empty: rgb(0x000000),
    text: rgb(0xffffff),
    faint: rgb(0xcfcfcf),
    good: rgb(0x6cc4ff),
    caution: rgb(0xf5ec6a),
    bad: rgb(0xffa24d),
    accent: rgb(0xffffff),
    on_accent: rgb(0x000000),
    tiles: colours![
        0xffffff 0x00509e 0xf5e94a 0x8a3200 0x8fd3ff 0x6b2a8c 0xffb13d 0x005a48 0xffc2e2
        0x2a2ad0 0xffe08a 0x8c1048 0x9af0d8 0x4a4a4a 0xd8c8ff 0x5c4a00 0xe6e6e6
    ],
    inks: colours![0x000000 0xffffff],
};
