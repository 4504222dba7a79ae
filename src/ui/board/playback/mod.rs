//! From a referee's timeline to what is on screen, one beat after the other.

mod beat;
mod desk;
mod duel;
mod flights;
mod journal;
mod milestone;
mod moment;
mod news;
mod player;
mod shown;
mod sounds;
mod speed;

pub use desk::Desk;
pub use flights::forget_bounds;
pub use journal::{Entry, Journal};
pub use milestone::Milestone;
pub use moment::{Moment, Timeline};
pub use player::{LONGEST_STORY, Playback, show_ahead};
pub use shown::{Late, Shown};
pub use speed::Speed;
