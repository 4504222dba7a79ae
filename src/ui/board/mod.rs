//! The board: it draws a timeline and emits commands. Its referee is a live game, a lesson, a puzzle or a replay.

mod desk;
mod dungeon;
mod frame;
mod gestures;
mod model;
mod news;
mod panels;
mod parts;
mod playback;
mod props;
mod remark;
mod selection;
mod shown;
mod sides;
mod thefts;
mod wiring;

pub use desk::{Bonus, StepChips};
pub use dungeon::{Floor, Layout, Numbers, Screen, measured};
pub use frame::Board;
pub use gestures::listen_for_shortcuts;
pub use model::Guidance;
pub use playback::{LONGEST_STORY, Timeline};
pub use props::{Referee, Slots};
pub use remark::Remark;
pub use shown::Shown;
#[cfg(feature = "ssr")]
pub use {desk::StillFiole, dungeon::StillRunners};
