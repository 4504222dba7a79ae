//! From a referee's timeline to what is on screen, one beat after the other.

mod beat;
mod desk;
mod duel;
mod flights;
mod journal;
mod milestone;
mod moment;
mod player;
mod sounds;
mod speed;

pub use desk::Desk;
pub use flights::forget_bounds;
pub use journal::{Entry, Journal};
pub use milestone::{Commentator, Milestone};
pub use moment::{Moment, Timeline};
pub use player::{LONGEST_STORY, Playback, show_ahead};
pub use speed::Speed;
