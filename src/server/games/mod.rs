//! The games in memory, the pages that have them open, and the one way to change them.

mod audience;
mod cache;
mod commit;
mod live;
mod load;
mod names;

pub use audience::Inbox;
pub use commit::{Games, row_for};
pub use live::{GameState, LiveGame};
