//! Finding a font for each letter: a built-in one, or else one that is installed.

use std::collections::HashMap;
use std::sync::Arc;

use fontique::{Collection, FallbackKey, FamilyId, GenericFamily, Script};

use super::face::{Face, FontFile};

const BUILT_IN: [(&str, &[u8]); 2] = [
    ("Ubuntu Light", epaint_default_fonts::UBUNTU_LIGHT),
    ("Noto Emoji", epaint_default_fonts::NOTO_EMOJI_REGULAR),
];

pub struct Fonts {
    pub faces: Vec<Face>,
    /// Listing the installed fonts is slow, so it waits until a letter needs one.
    installed: Option<Collection>,
    /// The answers of `face_for`.
    found: HashMap<String, Option<usize>>,
}

impl Fonts {
    pub fn new() -> Fonts {
        let open = |(family, bytes): (&str, &'static [u8])| Face::new(family, Arc::new(bytes), 0);
        let faces = BUILT_IN.into_iter().filter_map(open).collect();
        Fonts { faces, installed: None, found: HashMap::new() }
    }

    /// The index in `faces` of a font that has `letter`, which is one grapheme.
    pub fn face_for(&mut self, letter: &str) -> Option<usize> {
        if let Some(&known) = self.found.get(letter) {
            return known;
        }
        let index = self.faces.iter().position(|face| face.covers(letter)).or_else(|| {
            let face = self.installed_face_for(letter)?;
            self.faces.push(face);
            Some(self.faces.len() - 1)
        });
        self.found.insert(letter.into(), index);
        index
    }

    /// Tries the system's choice for the script, then its usual font, then all others by name.
    fn installed_face_for(&mut self, letter: &str) -> Option<Face> {
        let installed = self.installed.get_or_insert_with(|| Collection::new(Default::default()));
        let first = letter.chars().next()?;
        let script = harfrust::unicode::script(first.into()).tag().to_be_bytes();
        let script = FallbackKey::new(Script::from_bytes(script), None);
        let mut families: Vec<FamilyId> = installed.fallback_families(script).collect();
        families.extend(installed.generic_families(GenericFamily::SansSerif));
        let mut names: Vec<String> = installed.family_names().map(String::from).collect();
        names.sort();
        families.extend(names.iter().filter_map(|name| installed.family_id(name)));

        families.into_iter().find_map(|id| {
            // Last Resort has a placeholder box for every letter.
            let family = installed.family(id).filter(|it| !it.name().contains("Resort"))?;
            let font = family.default_font()?;
            let file: FontFile = font.load(None)?.into_raw_parts().0;
            font.charmap_index().charmap((*file).as_ref())?.map(first).filter(|&id| id != 0)?;
            let face = Face::new(family.name(), file, font.index())?;
            (face.covers(letter) && face.can_embed(first)).then_some(face)
        })
    }
}
