//! The colours and fixed words of the page, which change only with the theme or the language.

use serde::Serialize;
use twenty48_app::Language;
use twenty48_app::theme::{Palette, TileColours};
use twenty48_rules::Tile;

#[derive(Serialize)]
pub struct Look {
    palette: &'static Palette,
    tiles: Vec<(Tile, TileColours)>,
    words: [(&'static str, &'static str); 14],
}

impl Look {
    pub fn new(palette: &'static Palette, language: Language) -> Self {
        let tiles = (1..=Tile::MAX.exponent()).flat_map(Tile::from_exponent);
        let words = [
            ("howToSwipe", language.web_how_to_swipe()),
            ("howToPress", language.web_how_to_press()),
            ("empty", language.web_empty()),
            ("up", language.slide_up()),
            ("down", language.slide_down()),
            ("left", language.slide_left()),
            ("right", language.slide_right()),
            ("paste", language.web_paste()),
            ("import", language.web_import()),
            ("copy", language.web_copy()),
            ("update", language.web_update()),
            ("noNetwork", language.web_no_network()),
            ("noWorker", language.web_no_worker()),
            ("crashed", language.web_crashed()),
        ];
        Self { palette, tiles: tiles.map(|tile| (tile, palette.tile(tile))).collect(), words }
    }
}
