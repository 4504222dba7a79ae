//! The page's address.

use leptos::prelude::*;

pub fn go_to(address: &str) {
    _ = window().location().assign(address);
}

pub fn reload() {
    _ = window().location().reload();
}

/// Changes the address bar and loads nothing.
pub fn show_address(address: &str) {
    keep_in_history("", address);
}

/// The same, and keeps `secret` with this page in its tab's history.
pub fn keep_in_history(secret: &str, address: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&secret.into(), "", Some(address));
    }
}

pub fn kept_in_history() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string().filter(|secret| !secret.is_empty())
}

/// The part of the address from `#` on.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

pub fn port() -> String {
    window().location().port().ok().filter(|port| !port.is_empty()).unwrap_or_else(|| "80".into())
}
