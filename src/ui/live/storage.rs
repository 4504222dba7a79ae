//! What a game's page keeps in the browser.

use crate::session::Outbox;
use crate::ui::browser::{self, json, memory};

fn key(id: &str) -> String {
    format!("outbox {id}")
}

/// `None` if there is one that cannot be read.
pub fn recall_outbox(id: &str) -> Option<Outbox> {
    memory::recall(&key(id)).map_or(Some(Outbox::default()), |text| json::read(json::parse(&text)))
}

/// Says whether the browser took it.
pub fn store_outbox(id: &str, outbox: &Outbox) -> bool {
    let text = if outbox.is_empty() { String::new() } else { json::write(outbox) };
    memory::remember(&key(id), &text)
}

/// Whether to reload, to go from this page's release to the server's. While an upgrade rolls through several servers, a
/// page and its socket can disagree again afterwards, so each change is tried once, and only where that can be
/// remembered.
pub fn should_change_release(to: &str) -> bool {
    let from = browser::root_attribute("data-release");
    if from == to {
        return false;
    }
    let change = format!("{from}>{to}");
    let tried = memory::recall("reloaded").unwrap_or_default();
    let latest = tried.split(' ').next().unwrap_or_default();
    let was_tried = tried.split(' ').any(|known| known == change);
    !was_tried && memory::remember("reloaded", &format!("{change} {latest}"))
}
