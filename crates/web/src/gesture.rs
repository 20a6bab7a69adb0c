//! The swipe rule, as the page's pointer events call it. A direction crosses as its name.

use twenty48_app::gesture::{self, Point};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Swipes(gesture::Swipes);

#[wasm_bindgen]
impl Swipes {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn press(&mut self, pointer: u32, x: f32, y: f32) {
        self.0.press(pointer.into(), Point { x, y });
    }

    #[wasm_bindgen(unchecked_return_type = "Direction | undefined")]
    pub fn drag(&mut self, pointer: u32, x: f32, y: f32) -> Option<String> {
        self.0.drag(pointer.into(), Point { x, y }).map(|direction| direction.to_string())
    }

    #[wasm_bindgen(unchecked_return_type = "Direction | undefined")]
    pub fn release(&mut self, pointer: u32, x: f32, y: f32) -> Option<String> {
        self.0.release(pointer.into(), Point { x, y }).map(|direction| direction.to_string())
    }

    pub fn cancel(&mut self) {
        self.0.cancel();
    }
}
