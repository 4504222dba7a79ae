//! What the next game against a bot starts with. It stays in this browser.

use crate::advice::Level;
use crate::ui::browser::memory;

/// The name under which this browser's player meets the bots. `public/bot-form.js` reads it too.
pub fn own_name() -> Option<String> {
    memory::recall("own-name")
}

/// An empty one takes it away.
pub fn keep_own_name(name: &str) {
    memory::remember("own-name", name);
}

pub fn chosen_level() -> Option<Level> {
    Level::from_name(&memory::recall("level")?)
}

pub fn choose_level(level: Level) {
    memory::remember("level", level.name());
}
