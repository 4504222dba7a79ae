//! What the bots can teach: hints and their reasons, the review of a game, puzzles, and how long a dungeon takes.

mod best_turn;
mod dice;
mod effort;
mod hindsight;
mod hint;
mod length;
mod loss;
mod luck;
mod needs;
mod passage;
mod plan;
mod puzzle;
mod puzzle_name;
mod reasons;
mod review;
mod skill;
mod step_reasons;
mod surprise;
mod theft_reasons;
mod victory;
mod way;

pub use hint::{CLOSE, caution, hint};
pub use length::{expected_rounds, expected_tenths};
pub use puzzle::{daily_puzzle, puzzle};
pub use puzzle_name::PuzzleName;
pub use review::{chances, review};
pub use skill::skill;
pub use way::alternative;
