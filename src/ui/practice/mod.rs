//! The referee of a lesson or a puzzle: the real board and rules, with scripted draws and no server.

mod attempt;
mod exercise;
mod lessons;
mod solver;
mod view;

pub use attempt::Attempt;
pub use exercise::{Exercise, Verdict};
pub use lessons::{Script, script};
pub use view::PracticeBoard;
