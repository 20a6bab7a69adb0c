//! Internal to twenty48, with no promised API: the state machine as the page's script
//! calls it. Everything crosses as JSON, in the shapes that `game-types.d.ts` describes.

mod gesture;
mod session;
mod words;

pub use gesture::Swipes;
pub use session::Session;
pub use words::{first_language, language_tags, load_words};

use twenty48_app::Language;
use twenty48_app::sound::Cue;
use twenty48_coach::question::Question;
use twenty48_games::import;
use wasm_bindgen::prelude::*;

/// A sound cue as mono samples.
#[wasm_bindgen]
pub fn samples(cue: &str, rate: u32) -> Result<Vec<f32>, JsError> {
    Ok(serde_json::from_str::<Cue>(cue)?.samples(rate))
}

/// The answer to a question that asks for a hint, for when the coach's own module cannot be had.
#[wasm_bindgen(js_name = roughHint)]
pub fn rough_hint(question: &str) -> Result<Option<String>, JsError> {
    let answer = serde_json::from_str::<Question>(question)?.rough_answer();
    Ok(answer.as_ref().map(serde_json::to_string).transpose()?)
}

/// Words for the name of an error from IndexedDB.
#[wasm_bindgen(js_name = storageCause)]
pub fn storage_cause(error: &str, locale: &str) -> String {
    let language = Language::of_locale(locale).or_loaded();
    match error {
        "QuotaExceededError" => language.web_storage_full(),
        "VersionError" => language.web_storage_newer(),
        "TimeoutError" => language.web_storage_blocked(),
        "NotFoundError" => language.web_storage_missing(),
        _ => language.web_storage_refused(),
    }
    .into()
}

/// The limit for a file whose text begins with `start`.
#[wasm_bindgen(js_name = importBytes)]
pub fn import_bytes(start: &str) -> usize {
    import::max_bytes(start)
}

/// The encoding of a file that begins with `start` when it is read as UTF-8.
#[wasm_bindgen(js_name = importEncoding)]
pub fn import_encoding(start: &str) -> String {
    import::encoding(start).into()
}

/// [`import::order`], with the files and the answer as JSON.
#[wasm_bindgen(js_name = importOrder)]
pub fn import_order(files: &str, now: f64) -> Result<String, JsError> {
    let files: Vec<(String, i64)> = serde_json::from_str(files)?;
    Ok(serde_json::to_string(&import::order(&files, now as i64))?)
}

/// The most files that are imported together.
#[wasm_bindgen(js_name = importFiles)]
pub fn import_files() -> usize {
    import::MAX_FILES
}
