//! The system's fonts, for the letters that the window's own font lacks.

use crate::pen;
use eframe::egui::{
    Context, FallbackRequest, FontData, FontInsert, FontPriority, FontProvider, InsertFontFamily,
};
use egui_system_font_provider::SystemFontProvider;
use fontique::{Attributes, Collection, FontWeight, QueryFont, SourceCache};
use std::sync::Arc;
use twenty48_app::Language;

/// Chinese, Japanese and Korean draw the same Han characters differently, and the system's first
/// choice may suit another of them. So the families that the language names come first.
pub fn follow(context: &Context, language: Language) {
    let mut providers: Vec<Arc<dyn FontProvider>> = Vec::new();
    if !language.window_fonts().is_empty() {
        let mut installed = Collection::new(Default::default());
        providers.push(Arc::new(Preferred::find(language.window_fonts(), &mut installed)));
    }
    providers.push(Arc::new(SystemFontProvider::new().with_locale(Some(language.tag()))));
    context.set_font_providers(providers);
}

struct Preferred {
    regular: Option<QueryFont>,
    bold: Option<QueryFont>,
}

impl Preferred {
    /// The first of `families`, a list with commas, that is installed.
    fn find(families: &str, installed: &mut Collection) -> Self {
        let [regular, bold] = [FontWeight::NORMAL, FontWeight::BOLD].map(|weight| {
            let mut sources = SourceCache::default();
            let mut query = installed.query(&mut sources);
            query.set_families(families.split(',').map(str::trim));
            query.set_attributes(Attributes { weight, ..Attributes::default() });
            query.first_available_font()
        });
        Self { regular, bold }
    }
}

impl FontProvider for Preferred {
    fn font_for(&self, request: &FallbackRequest) -> Option<FontInsert> {
        let family = request.family.clone();
        let font = if family == *pen::BOLD { &self.bold } else { &self.regular }.as_ref()?;
        font.charmap()?.map(request.cluster.chars().next()?).filter(|&glyph| glyph != 0)?;
        Some(FontInsert {
            name: format!("preferred {family}"),
            data: FontData::from_blob(font.blob.clone().into_raw_parts().0, font.index),
            families: vec![InsertFontFamily { family, priority: FontPriority::Lowest }],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use eframe::egui::FontFamily;
    use fontique::CollectionOptions;
    use notosans::{BOLD_TTF, REGULAR_TTF};

    #[test]
    fn the_first_installed_family_gives_the_letters_that_it_has_in_the_right_weight() {
        let options = CollectionOptions { system_fonts: false, ..Default::default() };
        let mut installed = Collection::new(options);
        for font in [REGULAR_TTF, BOLD_TTF] {
            installed.register_fonts(font.to_vec().into(), None);
        }
        let preferred = Preferred::find("Absent Sans, Noto Sans", &mut installed);
        let is_given = |cluster: &str, family: &FontFamily, font: &[u8]| {
            let given = preferred.font_for(&FallbackRequest { cluster, family });
            given.map(|it| (*it.data.font).as_ref() == font)
        };
        assert_eq!(is_given("ж", &FontFamily::Proportional, REGULAR_TTF), Some(true));
        assert_eq!(is_given("ж", &pen::BOLD, BOLD_TTF), Some(true));
        assert_eq!(is_given("直", &FontFamily::Proportional, REGULAR_TTF), None);
    }
}
