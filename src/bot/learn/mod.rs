//! Training the archmage's network by play, from nothing. A run is seeded and uses one thread.

mod optimiser;
mod pace;
mod samples;

pub use pace::{learn_pace, solo_rounds};

use samples::{Dice, Memory, any_dungeon};
