//! What crosses as JSON to a front end that is written in script, beside events and effects. A
//! test keeps `game-types.d.ts` in step with all of these types.

use crate::settings::Preferences;
use crate::theme::{Palette, TileColours};
use crate::view::{View, short_number};
use crate::{App, Language};
use serde::{Deserialize, Serialize};
use twenty48_rules::Tile;

/// What the browser says of itself.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Surroundings {
    pub address: String,
    pub query: String,
    pub locale: String,
    pub is_touch_screen: bool,
    /// See [`crate::Abilities::installs_empty`].
    pub installs_empty: bool,
    pub entropy: Vec<u32>,
    pub utc_offset_seconds: i32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    pub view: View,
    /// Present in the first frame, and whenever its style changes.
    pub look: Option<Look>,
}

/// The colours and fixed words of the page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Look {
    palette: &'static Palette,
    /// Whether the player chose the theme, so that it may differ from the system's.
    is_chosen: bool,
    /// Each tile, with its colours and its number for a cramped cell.
    #[cfg_attr(test, ts(as = "Vec<(u32, TileColours, String)>"))]
    tiles: Vec<(Tile, TileColours, String)>,
    words: Words,
}

/// All that a [`Look`] depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    palette: &'static Palette,
    is_chosen: bool,
    language: Language,
}

macro_rules! words {
    ($($field:ident: $message:ident,)*) => {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        #[cfg_attr(test, derive(ts_rs::TS))]
        struct Words {
            $($field: &'static str,)*
        }

        impl Words {
            fn new(language: Language) -> Self {
                Self { $($field: language.$message(),)* }
            }
        }
    };
}

words! {
    how_to_swipe: intro_swipe,
    how_to_press: intro_drag,
    goal: goal,
    empty: web_empty,
    up: slide_up,
    down: slide_down,
    left: slide_left,
    right: slide_right,
    copy: web_copy,
    too_many_files: web_too_many_files,
    update: web_update,
    no_network: web_no_network,
    no_worker: web_no_worker,
    crashed: web_crashed,
}

/// The language that a game will start in, given the stored settings.
pub fn first_language(settings: Option<&str>, locale: &str) -> Language {
    Preferences::new(settings, None, locale).chosen_language()
}

/// The language that the player has chosen, while its words are not loaded.
pub fn missing_language(app: &App) -> Option<Language> {
    Some(app.context().preferences.chosen_language()).filter(|language| !language.is_loaded())
}

impl Style {
    pub fn of(app: &App) -> Self {
        let preferences = &app.context().preferences;
        let is_chosen = preferences.settings().theme.is_some();
        Self { palette: preferences.palette(), is_chosen, language: preferences.language() }
    }

    pub fn look(self) -> Look {
        let Self { palette, is_chosen, language } = self;
        let tiles = (1..=Tile::MAX.exponent()).flat_map(Tile::from_exponent);
        let tiles = tiles.map(|tile| (tile, palette.tile(tile), short_number(tile, 3))).collect();
        Look { palette, is_chosen, tiles, words: Words::new(language) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Effect, Event};
    use std::collections::BTreeMap;
    use ts_rs::{Config, TS, TypeVisitor};
    use twenty48_games::storage::Stored;
    use twenty48_rules::Direction;

    const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/site/release/game-types.d.ts");
    const COMMAND: &str = "UPDATE_TYPES=1 cargo test -p twenty48-app --lib";

    /// The declaration of each type that is visited, and of all that those refer to, by name.
    struct Declarations(Config, BTreeMap<String, String>);

    impl TypeVisitor for Declarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            let is_declared = T::output_path().is_some();
            if is_declared && self.1.insert(T::ident(&self.0), T::decl(&self.0)).is_none() {
                T::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn the_pages_types_are_those_of_the_rust_code() {
        let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
        all.visit::<Surroundings>();
        all.visit::<Stored>();
        all.visit::<Event>();
        all.visit::<Effect>();
        all.visit::<Frame>();
        let directions = Direction::ALL.map(|direction| format!("\"{direction}\"")).join(" | ");
        let types = format!(
            "// Generated from the Rust types by: {COMMAND}\n\n\
             type Direction = {directions};\n\n\
             /** A value that script hands back as it came. */\n\
             type Opaque = {{ readonly opaque: never }};\n\n{}\n",
            all.1.into_values().collect::<Vec<_>>().join("\n\n")
        );
        let types: String = types.lines().map(|line| line.trim_end().to_owned() + "\n").collect();
        if std::env::var_os("UPDATE_TYPES").is_some() {
            std::fs::write(FILE, &types).unwrap();
        }
        let kept = std::fs::read_to_string(FILE).unwrap();
        assert!(kept.lines().eq(types.lines()), "the page's types are out of date: run {COMMAND}");
    }
}
