//! Where the player acts: the message, the large fioles or what covers them, and the buttons. Each draws its part of
//! the model, and decides nothing.

mod actions;
mod chips;
mod fiole;
mod hand;
mod message;
mod theft;
mod tray;

pub use actions::Actions;
pub use chips::StepChips;
pub use fiole::{Bonus, StillFiole};
pub use hand::Hand;
pub use message::MessageBox;
pub use tray::Tray;
