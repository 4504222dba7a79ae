//! The clipboard and the system's share sheet, where the browser offers them.

use super::dom::offers;
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// Says whether `text` really is on the clipboard.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    offers(&navigator, "clipboard") && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}

pub fn can_share() -> bool {
    offers(&window().navigator(), "share")
}

pub async fn share(address: &str) {
    let data = web_sys::ShareData::new();
    data.set_url(address);
    // Closing the sheet is reported as an error, and is none.
    _ = JsFuture::from(window().navigator().share_with_data(&data)).await;
}
