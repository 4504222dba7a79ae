//! The adventure: its stages as data, and how stars and looks are earned. A stage's game is an ordinary one with a tag.

mod banter;
mod cast;
mod stage;
mod stages;
mod stars;

pub use banter::{Cue, Line, line};
pub use cast::Rival;
pub use stage::{Land, Lesson, PLAYER, Stage};
pub use stages::STAGES;
pub use stars::{HELPING_HEAD_START, LOSSES_BEFORE_HELP, Look, MOST_STARS, STARS_A_STAGE, accuracy_for, stars};
