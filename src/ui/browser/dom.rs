//! Questions to the document and the device.

use crate::table::Token;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// Moves the focus, and says whether there was such an element.
pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

pub fn set_attribute(selector: &str, name: &str, value: &str) {
    if let Some(element) = find(selector) {
        _ = element.set_attribute(name, value);
    }
}

pub fn root_attribute(name: &str) -> String {
    find("html").and_then(|root| root.get_attribute(name)).unwrap_or_default()
}

pub fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}

/// Only for choosing a message: a computer with no network still reaches its own server.
pub fn is_online() -> bool {
    window().navigator().on_line()
}

pub fn allows_cookies() -> bool {
    offers(&window().navigator(), "cookieEnabled")
}

/// Never over plain http.
pub fn allows_service_worker() -> bool {
    offers(&window().navigator(), "serviceWorker")
}

/// A word that nobody can guess.
pub fn secret() -> Option<String> {
    let mut bytes = [0; 26];
    window().crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok()?;
    Some(Token::<26>::from_entropy(&bytes).to_string())
}

/// A number below `limit`, for decoration, dungeons and the keys of requests. The game's draws are its referee's.
pub fn random(limit: u32) -> u32 {
    (js_sys::Math::random() * f64::from(limit)) as u32
}

/// Whether `object` has this member: plain http lacks the clipboard, sharing and notifications.
pub(super) fn offers(object: &wasm_bindgen::JsValue, member: &str) -> bool {
    js_sys::Reflect::get(object, &member.into()).is_ok_and(|value| value.is_truthy())
}
