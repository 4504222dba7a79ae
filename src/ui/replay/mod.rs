//! The referee of a game that is only looked at: stepping, scrubbing, and the review.

mod cursor;
mod graph;
mod highlight;
mod review;
mod story;
mod view;

pub use cursor::Cursor;
pub use review::Subject;
pub use view::ReplayBoard;
