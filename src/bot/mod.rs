//! Players made of code, and the estimate of winning chances. They see only the position. `docs/bots.md` has the method.

pub(crate) mod adept;
mod apprentice;
pub(crate) mod archmage;
pub(crate) mod forecast;
pub(crate) mod gifts;
pub mod learn;
mod lookahead;
mod mage;
pub(crate) mod moves;
mod net;
pub(crate) mod pace;
mod play;
mod plunder;
pub(crate) mod race;
pub(crate) mod room;
pub(crate) mod solo;

pub use lookahead::same_turn;
pub(crate) use lookahead::{after, best_by, whole_turn};
pub use play::{choose, plan, play_out};
