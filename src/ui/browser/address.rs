//! The page's address.

use leptos::prelude::*;

pub fn go_to(address: &str) {
    _ = window().location().assign(address);
}

/// Goes to `address` in this page's place in the tab's history, so that Back does not lead here.
pub fn move_on_to(address: &str) {
    _ = window().location().replace(address);
}

pub fn reload() {
    _ = window().location().reload();
}

/// Changes the address bar and loads nothing.
pub fn show_address(address: &str) {
    keep_in_history("", address);
}

/// Changes the address bar, and keeps `secret` with this page in its tab's history.
pub fn keep_in_history(secret: &str, address: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&secret.into(), "", Some(address));
    }
}

pub fn kept_in_history() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string().filter(|secret| !secret.is_empty())
}

/// The key of the private link by which this page was opened, which follows `marker`. It is taken out of the address
/// bar, from where it could be shared by mistake, to where a reload still finds it. The bar then shows `address`.
pub fn private_key(marker: &str, address: &str) -> Option<String> {
    if let Some(rest) = fragment().to_ascii_lowercase().strip_prefix(marker) {
        let key = rest.split(|letter: char| !letter.is_ascii_alphanumeric()).next().unwrap_or_default();
        keep_in_history(key, address);
    }
    kept_in_history()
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
