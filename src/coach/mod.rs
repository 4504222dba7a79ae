//! What the bots can teach: hints and their reasons, the review of a game, puzzles, and how long a dungeon takes.

mod best_turn;
mod dice;
mod effort;
mod hint;
mod length;
mod luck;
mod puzzle;
mod puzzle_name;
mod reasons;
mod review;
mod theft_reasons;
mod way;

pub use hint::{CLOSE, caution, hint};
pub use length::{expected_rounds, expected_tenths};
pub use puzzle::{daily_puzzle, puzzle};
pub use puzzle_name::PuzzleName;
pub use review::{chances, review};
pub use way::alternative;
