//! The referee of a lesson or a puzzle: the real board and rules, with scripted draws and no server.

mod attempt;
mod exercise;
mod lessons;
mod solver;
mod view;

pub use attempt::Attempt;
pub use exercise::{Exercise, Verdict};
#[cfg(feature = "ssr")]
pub use lessons::EXAMPLE;
pub use lessons::{LESSONS, lesson};
pub use view::PracticeBoard;
