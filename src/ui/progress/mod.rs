//! How far this browser's player has come, and what they have chosen.

mod choices;
mod copy;
mod days;
mod follow;

pub use choices::{choose_level, chosen_level, keep_own_name, own_name};
pub use copy::exchange;
pub use days::{day_of, follow_today, puzzle_address, todays_puzzle};
pub use follow::{change, follow, sync};
