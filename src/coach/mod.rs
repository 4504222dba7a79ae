//! What the bots can teach: hints, the review of a game, puzzles, and how long a dungeon takes.

mod luck;
mod puzzle;
mod review;

pub use puzzle::{daily_puzzle, puzzle};
pub use review::review;

use crate::advice::Hint;
use crate::bot::{archmage, pace};
use crate::rules::{Dungeon, Position, Setup, Team};

/// The archmage's plan for the team that is to act, or `None` when a draw is due or the game is over.
pub fn hint(position: &Position) -> Option<Hint> {
    position.to_act().map(|_| Hint { steps: archmage::plan(position) })
}

/// How many rounds a game between two good teams lasts, on average.
pub fn expected_rounds(dungeon: &Dungeon) -> f32 {
    let mut setup = Setup::new(&[Team::Pink, Team::Brown]);
    setup.dungeon = *dungeon;
    setup.start().map_or(0.0, |start| pace::rounds(&start, Team::Pink))
}
