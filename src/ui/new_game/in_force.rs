//! Words for the settings that are in force, so that none shapes a game unseen.

use crate::ui::words::{self, tr};

/// A phrase for each head start, which comes with its player's name, and one if hints are off.
pub fn handicaps<'a>(head_starts: impl Iterator<Item = (&'a str, u8)>, has_hints: bool) -> Vec<String> {
    let phrase = |(who, corridors)| tr!(in_force.head_start, who = who, length = words::corridors(corridors));
    let mut phrases: Vec<String> = head_starts.filter(|&(_, corridors)| corridors > 0).map(phrase).collect();
    if !has_hints {
        phrases.push(tr!(in_force.no_hints).into());
    }
    phrases
}
