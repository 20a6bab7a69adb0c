//! Internal to twenty48, with no promised API: the AI, as the page's worker runs it. It is a module
//! of its own so that a first visit does not download it.

use std::sync::Arc;
use twenty48_ai::{Knowledge, Network, internals::landscape};
use twenty48_app::thinking::{Question, Thinker};
use twenty48_lab::coach::{Notice, Shelf};
use wasm_bindgen::prelude::*;

/// Solving 3x3 takes more memory than a phone can spare, so a network plays that.
const MOST_CELLS_SOLVED: usize = 8;

#[wasm_bindgen]
extern "C" {
    /// Is told how far the solving of a board has come, as an answer in JSON.
    #[wasm_bindgen(typescript_type = "{ tell(answer: string): void }")]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn tell(this: &Listener, answer: &str);
}

#[wasm_bindgen]
pub struct Coach {
    thinker: Thinker,
    shelf: Shelf,
    /// Only that of the size in play is kept.
    network: Option<Arc<Network>>,
}

#[wasm_bindgen]
impl Coach {
    #[wasm_bindgen(js_name = withoutNetwork)]
    pub fn without_network() -> Self {
        Self { thinker: Thinker::default(), shelf: Shelf::new(None), network: None }
    }

    /// The size, such as `3x4`, whose network should be fetched before `question` is answered.
    #[wasm_bindgen(js_name = missingNetwork)]
    pub fn missing_network(&self, question: &str) -> Result<Option<String>, JsError> {
        let question: Question = serde_json::from_str(question)?;
        let (size, fours) = (question.board().size(), question.fours());
        let has_it = self.network.as_ref().is_some_and(|network| network.is_for(size, fours));
        Ok((Knowledge::is_trained_for(size, fours) && !has_it).then(|| landscape(size).to_string()))
    }

    #[wasm_bindgen(js_name = useNetwork)]
    pub fn use_network(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        self.network = Some(Arc::new(Network::from_bytes(bytes)?));
        Ok(())
    }

    pub fn answer(&mut self, question: &str, listener: &Listener) -> Result<String, JsError> {
        let question: Question = serde_json::from_str(question)?;
        let mut notify = |notice| {
            if let Notice::Solving(share) = notice
                && let Ok(answer) = serde_json::to_string(&question.solving(share))
            {
                listener.tell(&answer);
            }
        };
        let answer = self.thinker.answer(&question, |board| match board.size().cells() {
            ..=MOST_CELLS_SOLVED => self.shelf.solved(board, question.fours(), &mut notify),
            _ => self.network.iter().cloned().fold(Knowledge::default(), Knowledge::with_network),
        });
        Ok(serde_json::to_string(&answer)?)
    }
}
