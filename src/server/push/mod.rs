//! Web Push: telling a player who is not looking that it is their turn.

mod delivery;
mod sender;
mod services;
mod token;
mod turns;

pub use delivery::Delivery;
pub use sender::Push;
pub use services::Services;
pub use turns::{Turn, Turns};
