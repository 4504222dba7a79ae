//! The WASM of the pages.

use wasm_bindgen::prelude::wasm_bindgen;

/// Called by `public/boot.js`. It returns once the page takes input.
#[wasm_bindgen]
pub async fn start() {
    fairy_race::ui::start().await;
}
