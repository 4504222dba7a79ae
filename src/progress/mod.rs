//! What a player has earned: scores, stars, lessons, puzzles and the accuracy of recent games.
//!
//! The browser and the server each keep a [`Progress`]. Copies are only ever merged, in any order and any number of
//! times, so neither needs to know which is the newer.

#[cfg(any(feature = "device", not(target_arch = "wasm32")))]
mod credit;
mod earlier;
mod scores;
mod tally;
mod trend;
mod value;
mod verdict;

#[cfg(any(feature = "device", not(target_arch = "wasm32")))]
pub use credit::Finish;
pub use earlier::EARLIER_KEYS;
pub use scores::Score;
pub use value::{Day, MAX_BYTES, Progress};
pub use verdict::{StageVerdict, Synced, Verdict};
