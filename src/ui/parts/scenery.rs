//! The look of a land of the adventure, which a page gives to all its pictures through their context.

use crate::adventure::{Land, Rival};
use crate::advice::Level;
use crate::rules::Team;
use leptos::prelude::*;

pub fn land() -> Option<Land> {
    use_context()
}

/// The sprite for a part of the dungeon. Those of the lands are in `public/adventure.svg`.
pub fn scenery(part: &str) -> String {
    land().map_or_else(|| part.to_owned(), |land| format!("{land}-{part}"))
}

/// The sprite for a bot's portrait.
pub fn portrait(level: Level, team: Team) -> String {
    match Rival::at(team, level) {
        Some(rival) if land().is_some() => rival.sprite(),
        _ => format!("bot-{level}"),
    }
}
