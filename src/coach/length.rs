//! How long a dungeon takes.

use crate::bot::pace;
use crate::rules::{Dungeon, Position, Team};

/// How many rounds a game between two adepts lasts, on average.
pub fn expected_rounds(dungeon: &Dungeon) -> f32 {
    /// How much longer the quicker of two adepts takes than the archmage alone, as measured over dungeons of every length.
    const SLOWER: f32 = 1.06;
    SLOWER * pace::rounds(pace::learned(), &Position::bare(*dungeon, &Team::ALL), Team::Pink)
}

/// [`expected_rounds`], in tenths of a round.
pub fn expected_tenths(dungeon: &Dungeon) -> u32 {
    (expected_rounds(dungeon) * 10.0).round() as u32
}
