//! What stands around the dungeon and the desk.

mod log;
mod menu;
mod outline;
mod status;
mod teams;

pub use log::{Announcer, RecentLog, WholeLog};
pub use menu::Menu;
pub use outline::Outline;
pub use status::Status;
pub use teams::Teams;
