//! The dungeon, and all that is drawn in it.

mod confetti;
mod crowd;
mod floor;
mod layout;
mod measure;
#[cfg(feature = "ssr")]
mod still;
mod tokens;

pub use confetti::Confetti;
pub use floor::{Floor, Numbers};
pub use layout::{Layout, Screen};
pub use measure::measured;
#[cfg(feature = "ssr")]
pub use still::StillRunners;
pub use tokens::{Body, Tokens};
