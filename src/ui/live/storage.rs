//! What a game's page keeps in the browser.

use crate::session::Outbox;
use crate::ui::browser::{self, json, memory};

fn key(id: &str) -> String {
    format!("outbox {id}")
}

/// Brings along the outbox of the game whose address the service worker has redirected here.
pub fn follow_redirect(id: &str) {
    let Some(old) = browser::query().strip_prefix("?from=").map(key) else { return };
    if let Some(outbox) = memory::recall(&old) {
        memory::remember(&key(id), &outbox);
        memory::remember(&old, "");
    }
    browser::show_address(&format!("/g/{id}"));
}

pub fn recall_outbox(id: &str) -> Outbox {
    memory::recall(&key(id)).and_then(|text| json::read(json::parse(&text))).unwrap_or_default()
}

/// Says whether the browser took it.
pub fn store_outbox(id: &str, outbox: &Outbox) -> bool {
    let text = if outbox.is_empty() { String::new() } else { json::write(outbox) };
    memory::remember(&key(id), &text)
}

/// Whether to reload, to go from one release to another. While an upgrade rolls through several servers, a page and
/// its socket can disagree again afterwards, so each change is tried once, and only where that can be remembered.
pub fn may_change_release(from: &str, to: &str) -> bool {
    let (change, tried) = (format!("{from}>{to}"), memory::recall("reloaded").unwrap_or_default());
    let latest = tried.split(' ').next().unwrap_or_default();
    !tried.split(' ').any(|known| known == change) && memory::remember("reloaded", &format!("{change} {latest}"))
}
