//! What this browser remembers. All of it may be lost or forbidden, and the game goes on without.

use leptos::prelude::*;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, Storage};

thread_local! {
    /// What storage would not take lasts as long as the page: a mute must still mute.
    static REFUSED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn recall(key: &str) -> Option<String> {
    let refused = REFUSED.with_borrow(|refused| refused.iter().find(|(known, _)| known == key).cloned());
    refused.map(|(_, value)| value).or_else(|| storage()?.get_item(key).ok().flatten())
}

/// Remembers `value`, or forgets the key when it is empty. Says whether the browser allowed it.
pub fn remember(key: &str, value: &str) -> bool {
    let write =
        |storage: Storage| if value.is_empty() { storage.remove_item(key) } else { storage.set_item(key, value) };
    let is_stored = storage().is_some_and(|storage| write(storage).is_ok());
    let_go(key);
    if !is_stored {
        REFUSED.with_borrow_mut(|refused| refused.push((key.to_owned(), value.to_owned())));
    }
    is_stored
}

/// Drops a value that storage would not take, and leaves storage as it is.
pub fn let_go(key: &str) {
    REFUSED.with_borrow_mut(|refused| refused.retain(|(known, _)| known != key));
}

/// Forgets everything, the cookies that pages have set included.
pub fn clear() {
    for storage in [storage(), window().session_storage().ok().flatten()].into_iter().flatten() {
        _ = storage.clear();
    }
    let document = document().unchecked_into::<HtmlDocument>();
    let cookies = document.cookie().unwrap_or_default();
    let is_set_by_pages = |cookie: &&str| cookie.starts_with("lang=") || cookie.starts_with("screen=");
    for cookie in cookies.split("; ").filter(is_set_by_pages) {
        _ = document.set_cookie(&format!("{cookie}; Path=/; Max-Age=0"));
    }
}

/// For what the server must know to draw the next page.
pub fn set_cookie(name: &str, value: &str) {
    let cookie = format!("{name}={value}; Path=/; Max-Age=31536000; SameSite=Lax");
    _ = document().unchecked_into::<HtmlDocument>().set_cookie(&cookie);
}

/// A switch that is remembered.
#[derive(Clone, Copy)]
pub struct Preference {
    key: &'static str,
    default: bool,
}

impl Preference {
    pub const SOUND: Self = Self { key: "sound", default: true };
    /// Off at first, so that it never talks over a screen reader.
    pub const READ_ALOUD: Self = Self { key: "read-aloud", default: false };
    pub const SHORTCUTS: Self = Self { key: "shortcuts", default: true };
    /// One-time tips, and the question before a turn that wastes a gift. It ends with the first finished game.
    pub const BEGINNER: Self = Self { key: "beginner", default: true };
    /// Whether the players who share a tablet sit on its sides.
    pub const FLAT: Self = Self { key: "flat", default: false };
    pub const NOTIFY: Self = Self { key: "notify", default: false };

    pub fn is_on(self) -> bool {
        recall(self.key).map_or(self.default, |value| value == "on")
    }

    pub fn set(self, on: bool) {
        remember(self.key, if on { "on" } else { "off" });
    }
}
