//! One tab's state machine.

use serde::Deserialize;
use twenty48_app::imports::BatchFile;
use twenty48_app::script::{self, Frame, Style, Surroundings};
use twenty48_app::{
    Abilities, App, Controls, Effect, Event, Files, Launch, Now, Opening, Quitting,
};
use twenty48_games::import::ImportError;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Session {
    app: App,
    effects: Vec<Effect>,
    last_style: Option<Style>,
    last_frame: String,
}

/// A file's place in an import. See [`BatchFile`].
#[derive(Deserialize)]
struct Place {
    index: usize,
    count: usize,
    name: String,
    date: i64,
    is_in_folder: bool,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn monotonic_millis() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn unix_millis() -> f64;
}

fn now() -> Now {
    Now { millis: monotonic_millis() as u64, unix_millis: unix_millis() as i64 }
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(surroundings: &str, stored: &str) -> Result<Self, JsError> {
        let Surroundings {
            address,
            query,
            locale,
            is_touch_screen,
            installs_empty,
            entropy,
            utc_offset_seconds,
        } = serde_json::from_str(surroundings)?;
        let launch = Launch {
            abilities: Abilities {
                controls: if is_touch_screen { Controls::Touch } else { Controls::Keys },
                graphics: true,
                clipboard: true,
                files: Files::Picked,
                quitting: Quitting::Impossible,
                address: Some(address),
                installs_empty,
            },
            opening: Opening::Link(query),
            stored: serde_json::from_str(stored).unwrap_or_else(|error| Err(error.to_string())),
            locale,
            language: None,
            entropy: entropy.into_iter().fold(0, |bits, part| bits << 32 | u64::from(part)),
            utc_offset_seconds,
        };
        let (app, effects) = App::launch(launch, now());
        Ok(Self { app, effects, last_style: None, last_frame: String::new() })
    }

    /// Events quote the store, so one that does not parse is told to the player as a failure.
    pub fn update(&mut self, event: &str) {
        let event = serde_json::from_str(event);
        self.feed(event.unwrap_or_else(|error| Event::Failed(error.to_string())));
    }

    /// `place` is a [`Place`] as JSON. Of a file that is past its limit, `text` is only the start.
    /// One that could not be read has none.
    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(
        &mut self,
        place: &str,
        text: Option<String>,
        is_whole: bool,
    ) -> Result<(), JsError> {
        let Place { index, count, name, date, is_in_folder } = serde_json::from_str(place)?;
        let language = self.app.language();
        let text = match text {
            Some(text) if is_whole => Ok(text),
            Some(start) => Err(ImportError::of_oversized(&start)),
            None => Err(ImportError::Unreadable(language.error_unreadable().into())),
        };
        self.feed(match text {
            _ if count > 1 || is_in_folder => {
                Event::ImportOneOfMany(BatchFile { index, count, name, date, is_in_folder, text })
            }
            Ok(text) => Event::Import(text),
            Err(error) => Event::Failed(language.import_error(&error)),
        });
        Ok(())
    }

    /// The effects that have not yet been taken.
    #[wasm_bindgen(js_name = takeEffects)]
    pub fn take_effects(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&std::mem::take(&mut self.effects))?)
    }

    /// What to draw, unless it is what was last drawn.
    pub fn frame(&mut self) -> Result<Option<String>, JsError> {
        let style = Style::of(&self.app);
        let look = (self.last_style.replace(style) != Some(style)).then(|| style.look());
        let frame = serde_json::to_string(&Frame { view: self.app.view(now()), look })?;
        let has_changed = frame != self.last_frame;
        self.last_frame = frame;
        Ok(has_changed.then(|| self.last_frame.clone()))
    }

    /// Milliseconds until the game wants a `Wake`.
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(&self) -> Option<f64> {
        let now = now();
        self.app.next_wake(now).map(|wake| wake.saturating_sub(now.millis) as f64)
    }

    /// The tag of a language that the player has chosen, and that is still to be loaded.
    #[wasm_bindgen(js_name = missingLanguage)]
    pub fn missing_language(&self) -> Option<String> {
        script::missing_language(&self.app).map(|language| language.tag().into())
    }

    fn feed(&mut self, event: Event) {
        self.effects.extend(self.app.update(event, now()));
    }
}
