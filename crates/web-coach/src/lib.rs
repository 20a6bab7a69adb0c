//! Internal to twenty48, with no promised API: the coach, as the page's worker runs it. It is a module
//! of its own so that a first visit does not download it.

use twenty48_coach::question::Question;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Is told how far the solving of a board has come, as an answer in JSON.
    #[wasm_bindgen(typescript_type = "{ tell(answer: string): void }")]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn tell(this: &Listener, answer: &str);
}

#[wasm_bindgen]
pub struct Coach(twenty48_coach::Coach);

#[wasm_bindgen]
impl Coach {
    #[wasm_bindgen(js_name = withoutData)]
    pub fn without_data() -> Self {
        Self(twenty48_coach::Coach::without_data())
    }

    /// A network, such as `3x4` or `target-2048`, to fetch before `question` is answered.
    #[wasm_bindgen(js_name = missingFor)]
    pub fn missing_for(&self, question: &str) -> Result<Option<String>, JsError> {
        Ok(self.0.missing_for(&serde_json::from_str(question)?))
    }

    pub fn load(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        Ok(self.0.load(bytes)?)
    }

    pub fn answer(&mut self, question: &str, listener: &Listener) -> Result<String, JsError> {
        let question: Question = serde_json::from_str(question)?;
        let answer = self.0.answer(&question, &mut |interim| {
            if let Ok(interim) = serde_json::to_string(&interim) {
                listener.tell(&interim);
            }
        });
        Ok(serde_json::to_string(&answer)?)
    }
}
