//! The page's languages, which are fetched one at a time.

use twenty48_app::Language;
use wasm_bindgen::prelude::*;

/// Every language's tag, with spaces between them.
#[wasm_bindgen(js_name = languageTags)]
pub fn language_tags() -> String {
    Vec::from_iter(Language::ALL.iter().map(|language| language.tag())).join(" ")
}

/// The tag of the language to load before a session starts.
#[wasm_bindgen(js_name = firstLanguage)]
pub fn first_language(settings: Option<String>, locale: &str) -> String {
    twenty48_app::script::first_language(settings.as_deref(), locale).tag().into()
}

/// Says whether `catalog` was a whole one.
#[wasm_bindgen(js_name = loadWords)]
pub fn load_words(tag: &str, catalog: String) -> bool {
    Language::of_locale(tag).load(catalog)
}
