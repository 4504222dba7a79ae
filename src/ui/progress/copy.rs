//! The browser's copy of the progress, handled as plain text: it is sent, and the merged text that comes back is kept.
//! That is all that a game's page needs, so its WASM has none of `Progress`.

use crate::api;
use crate::progress::EARLIER_KEYS;
use crate::table::ProblemCode;
use crate::ui::browser::{self, json, memory};
use crate::ui::request::call;
use wasm_bindgen::JsValue;

pub(super) const KEY: &str = "progress";

pub(super) fn earlier_values() -> Vec<String> {
    EARLIER_KEYS.iter().map(|key| memory::recall(key).unwrap_or_default()).collect()
}

/// Has the server, or else the device, merge the copy with its own and count the game `id`. Gives a `Synced`, unread.
pub async fn exchange(id: Option<String>) -> Result<JsValue, ProblemCode> {
    loop {
        // With no copy yet, a random text is stored. Otherwise "Forget me" in another tab would go unnoticed below.
        let sent = memory::recall(KEY).filter(|text| !text.is_empty()).unwrap_or_else(|| {
            let placeholder = browser::random(u32::MAX).to_string();
            memory::remember(KEY, &placeholder);
            placeholder
        });
        let request =
            api::SyncProgress { progress: Some(sent.clone()), earlier: Some(earlier_values()), id: id.clone() };
        let answer = call(request).send_raw().await?;
        let merged = json::field(&answer, "progress").as_string().ok_or(ProblemCode::Network)?;
        // If it has been added to or erased meanwhile, the answer is out of date.
        if memory::recall(KEY).is_none_or(|now| now != sent && now != merged) {
            continue;
        }
        if memory::remember(KEY, &merged) {
            EARLIER_KEYS.iter().for_each(|key| _ = memory::remember(key, ""));
        } else {
            // Storage has refused it. The page drops it too, as "Forget me" in another tab could not erase it here.
            memory::let_go(KEY);
        }
        return Ok(answer);
    }
}
