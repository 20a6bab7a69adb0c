//! A theme's colours, as far as this terminal can show them.

use crate::kind;
use anstyle::{Ansi256Color, RgbColor};
use crossterm::style::Colored;
use ratatui::style::{Color, Style};
use twenty48_app::theme::{Palette, Rgb};
use twenty48_rules::Tile;

const MIN_CONTRAST: f32 = 4.5;

/// Chosen colours for a terminal with 256. For each theme: its page, panel, board, accent and
/// its faint, good and bad text; then an empty cell and each tile. Rounding to the nearest colour
/// would turn green to grey, make the board pink and make several tiles alike.
const CHOSEN: [(&str, [u8; 7], [u8; 18]); 2] = [
    (
        "classic",
        [231, 255, 246, 240, 241, 22, 124],
        [249, 230, 223, 215, 209, 203, 160, 222, 107, 37, 111, 220, 29, 24, 26, 55, 89, 236],
    ),
    (
        "dark",
        [233, 235, 236, 179, 248, 114, 210],
        [238, 241, 95, 94, 130, 124, 125, 186, 107, 37, 111, 220, 29, 24, 26, 55, 89, 255],
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Only ASCII. It has no colour, since coloured tiles are painted with half-block characters.
    Ascii,
    None,
    Indexed,
    True,
}

#[derive(Clone, Copy)]
pub struct Colours {
    pub depth: Depth,
    pub palette: &'static Palette,
}

impl Depth {
    pub fn of_terminal() -> Self {
        let has_no_colour = kind::is_linux_console() || Colored::ansi_color_disabled();
        match supports_color::on(supports_color::Stream::Stdout) {
            _ if kind::is_ascii_only() => Self::Ascii,
            _ if has_no_colour => Self::None,
            Some(support) if support.has_16m && !kind::is_gnu_screen() => Self::True,
            Some(_) => Self::Indexed,
            None => Self::None,
        }
    }
}

impl Colours {
    pub fn are_off(self) -> bool {
        matches!(self.depth, Depth::Ascii | Depth::None)
    }

    pub fn fill(self, colour: Rgb) -> Color {
        match self.depth {
            Depth::Ascii | Depth::None => Color::Reset,
            Depth::Indexed => Color::Indexed(self.index(colour)),
            Depth::True => Color::Rgb(colour.0, colour.1, colour.2),
        }
    }

    /// The colour for text in `ink`, pushed towards black or white if rounding made it too weak.
    pub fn ink(self, ink: Rgb, ground: Rgb) -> Color {
        if self.depth != Depth::Indexed {
            return self.fill(ink);
        }
        let ground = indexed(self.index(ground));
        let (black, white) = (Rgb(0, 0, 0), Rgb(255, 255, 255));
        let end = if ground.contrast(black) > ground.contrast(white) { black } else { white };
        let ink = indexed(self.index(ink));
        let mut steps = (0..10).map(|tenths| nearest(mix(ink, end, tenths as f32 / 10.0)));
        let readable = steps.find(|&index| indexed(index).contrast(ground) >= MIN_CONTRAST);
        Color::Indexed(readable.unwrap_or_else(|| nearest(end)))
    }

    pub fn text(self, ink: Rgb, ground: Rgb) -> Style {
        Style::new().fg(self.ink(ink, ground)).bg(self.fill(ground))
    }

    /// The style of highlighted text: a coloured background, or reverse video if there is no
    /// colour.
    pub fn highlight(self, ink: Rgb, ground: Rgb) -> Style {
        if self.are_off() { Style::new().reversed() } else { self.text(ink, ground) }
    }

    fn index(self, colour: Rgb) -> u8 {
        let palette = self.palette;
        let tiles = (0..).map_while(Tile::from_exponent).map(|tile| palette.tile(tile).fill);
        let Palette { page, panel, board, accent, faint, good, bad, .. } = *palette;
        let roles = [page, panel, board, accent, faint, good, bad].into_iter().chain(tiles);
        let chosen = CHOSEN.iter().filter(|(name, ..)| *name == palette.name);
        let mut pairs =
            roles.zip(chosen.flat_map(|(_, grounds, tiles)| grounds.iter().chain(tiles)));
        pairs.find(|(role, _)| *role == colour).map_or_else(|| nearest(colour), |(_, &index)| index)
    }
}

/// The colour that is `share` of the way from one to the other.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let channel = |from: u8, to: u8| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8
    };
    Rgb(channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2))
}

fn nearest(Rgb(red, green, blue): Rgb) -> u8 {
    anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).0
}

pub fn indexed(index: u8) -> Rgb {
    let RgbColor(red, green, blue) =
        anstyle_lossy::xterm_to_rgb(Ansi256Color(index), anstyle_lossy::palette::VGA);
    Rgb(red, green, blue)
}
