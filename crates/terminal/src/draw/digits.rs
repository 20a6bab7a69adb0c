//! Large digits, drawn over several terminal cells.

use super::canvas::{Canvas, Patch};
use ratatui::style::{Color, Style};

/// Ten digits side by side, a space apart.
pub struct Face {
    rows: &'static [&'static str],
    width: usize,
    /// Drawn with `#` for a pixel, and not with the characters to show.
    is_pixels: bool,
}

pub const BOLD: Face = Face {
    rows: &[
        ".####. ..##.. .####. #####. ...##. ###### .####. ###### .####. .####.",
        "##..## .###.. ##..## ....## ..###. ##.... ##.... ....## ##..## ##..##",
        "##..## ..##.. ....## ....## .####. #####. #####. ...##. ##..## ##..##",
        "##..## ..##.. ..###. .####. ##.##. ....## ##..## ...##. .####. .#####",
        "##..## ..##.. .##... ....## ###### ....## ##..## ..##.. ##..## ....##",
        "##..## ..##.. ##.... ....## ...##. ##..## ##..## ..##.. ##..## ....##",
        ".####. .####. ###### #####. ...##. .####. .####. ..##.. .####. .####.",
    ],
    width: 6,
    is_pixels: true,
};

pub const SMALL: Face = Face {
    rows: &[
        "### .#. ### ### #.# ### ### ### ### ###",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
        "#.# .#. ### ### ### ### ### ..# ### ###",
        "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
        "### ### ### ### ..# ### ### ..# ### ###",
    ],
    width: 3,
    is_pixels: true,
};

pub const WIDE: Face = Face {
    rows: &[
        "┏━┓ ╺┓. ╺━┓ ╺━┓ ╻.╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓",
        "┃.┃ .┃. ┏━┛ ╺━┫ ┗━┫ ┗━┓ ┣━┓ ..┃ ┣━┫ ┗━┫",
        "┗━┛ ╺┻╸ ┗━╸ ╺━┛ ..╹ ╺━┛ ┗━┛ ..╹ ┗━┛ ╺━┛",
    ],
    width: 3,
    is_pixels: false,
};

pub const NARROW: Face = Face {
    rows: &[
        "┏┓ ╻. ╺┓ ╺┓ ╻╻ ┏╸ ┏╸ ╺┓ ┏┓ ┏┓",
        "┃┃ ┃. ┏┛ ╺┫ ┗┫ ┗┓ ┣┓ .┃ ┣┫ ┗┫",
        "┗┛ ╹. ┗╸ ╺┛ .╹ ╺┛ ┗┛ .╹ ┗┛ ╺┛",
    ],
    width: 2,
    is_pixels: false,
};

impl Face {
    pub fn width_of(&self, digits: &str) -> i32 {
        self.row(0, digits).chars().count() as i32 - i32::from(self.is_pixels)
    }

    fn row(&self, row: usize, digits: &str) -> String {
        let glyph = |digit: u32| {
            let start = digit as usize * (self.width + 1);
            // A narrow 1 is a bare stroke, since with a flag it reads as a 7.
            let width = if digit == 1 && self.width == 2 { 1 } else { self.width };
            let taken = width + usize::from(self.is_pixels);
            self.rows[row].chars().chain([' ']).skip(start).take(taken)
        };
        let marks = digits.chars().filter_map(|digit| digit.to_digit(10)).flat_map(glyph);
        marks.map(|mark| if mark == '.' { ' ' } else { mark }).collect()
    }

    /// Draws `digits` in the middle of `patch`, which is already painted.
    pub fn draw(&self, canvas: &mut Canvas, digits: &str, patch: Patch, ink: Color) {
        let left = patch.x + (patch.width - self.width_of(digits)) / 2;
        let height = self.rows.len() as i32;
        let rows: Vec<String> = (0..self.rows.len()).map(|row| self.row(row, digits)).collect();
        if !self.is_pixels {
            for (row, text) in (patch.middle_row() - height / 2..).zip(&rows) {
                canvas.stamp(left, row, text, Style::new().fg(ink));
            }
            return;
        }
        let top = patch.y + (patch.height - height) / 2;
        let is_on = |x: i32, y: i32| {
            let row = usize::try_from(y - top).ok().and_then(|row| rows.get(row));
            row.is_some_and(|row| row.as_bytes()[(x - left) as usize] == b'#')
        };
        let width = self.width_of(digits);
        let pixels = (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y)));
        for (x, y) in pixels.filter(|&(x, y)| is_on(x, y)) {
            if canvas.colours.are_off() {
                let half = if y % 2 == 0 { "▀" } else { "▄" };
                let block = if is_on(x, y ^ 1) { "█" } else { half };
                canvas.stamp(x, y.div_euclid(2), block, Style::new());
            } else {
                canvas.paint(Patch { x, y, width: 1, height: 1 }, ink);
            }
        }
    }
}
