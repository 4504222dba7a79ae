//! The end of a game: the podium, what made this race, and where to go from here.

mod facts;
mod naming;
mod onward;
mod scene;
mod tally;

pub use scene::{Ending, PodiumStep};
