//! The board: it draws a timeline and emits commands. Its referee is a live game, a lesson, a puzzle or a replay.

mod desk;
mod details;
mod dungeon;
mod frame;
mod gestures;
mod message;
mod panels;
mod playback;
mod sides;

pub use desk::{Bonus, StepChips};
pub use details::Details;
pub use dungeon::{Floor, Layout, Numbers, Screen, measured};
pub use frame::Board;
pub use message::Message;
pub use playback::{Shown, Timeline};
#[cfg(feature = "ssr")]
pub use {desk::StillFiole, dungeon::StillRunners};
