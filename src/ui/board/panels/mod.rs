//! What stands around the dungeon and the desk.

mod bag;
mod log;
mod menu;
mod outline;
mod read_aloud;
mod standings;
mod teams;

pub use bag::Bag;
pub use log::{Announcer, RecentLog};
pub use menu::Menu;
pub use outline::Outline;
pub use standings::Standings;
pub use teams::Teams;
