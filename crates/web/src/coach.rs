//! The AI, as the worker runs it.

use std::sync::Arc;
use twenty48_ai::Network;
use twenty48_app::thinking::{Question, Thinker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Coach {
    thinker: Thinker,
    has_network: bool,
}

#[wasm_bindgen]
impl Coach {
    #[wasm_bindgen(js_name = withoutNetwork)]
    pub fn without_network() -> Self {
        Self { thinker: Thinker::new(None), has_network: false }
    }

    /// Whether the network should be fetched before `question` is answered.
    #[wasm_bindgen(js_name = lacksNetworkFor)]
    pub fn lacks_network_for(&self, question: &str) -> Result<bool, JsError> {
        Ok(!self.has_network && serde_json::from_str::<Question>(question)?.wants_network())
    }

    #[wasm_bindgen(js_name = useNetwork)]
    pub fn use_network(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        self.thinker = Thinker::new(Some(Arc::new(Network::from_bytes(bytes)?)));
        self.has_network = true;
        Ok(())
    }

    pub fn answer(&mut self, question: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.thinker.answer(&serde_json::from_str(question)?))?)
    }
}
