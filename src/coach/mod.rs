//! What the bots can teach: hints, the review of a game, puzzles, and how long a dungeon takes.

mod dice;
mod effort;
mod luck;
mod puzzle;
mod review;

pub use puzzle::{daily_puzzle, puzzle};
pub use review::{chances, review};

use crate::advice::Hint;
use crate::bot::{archmage, pace};
use crate::rules::{Dungeon, Position, Team};

/// The archmage's plan for the team that is to act, or `None` when a draw is due or the game is over.
pub fn hint(position: &Position) -> Option<Hint> {
    position.to_act().map(|_| Hint { steps: archmage::plan(pace::learned(), position) })
}

/// How many rounds a game between two adepts lasts, on average.
pub fn expected_rounds(dungeon: &Dungeon) -> f32 {
    /// The quicker of two adepts against the archmage's pace, as measured over dungeons of every length.
    const SLOWER: f32 = 1.06;
    SLOWER * pace::rounds(pace::learned(), &Position::bare(*dungeon, &Team::ALL), Team::Pink)
}
