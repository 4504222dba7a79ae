//! From a referee's timeline to what is on screen, one beat after the other.

mod beat;
mod desk;
mod duel;
mod flights;
mod journal;
mod moment;
mod player;
mod recap;
mod shown;
mod sounds;
mod speed;

pub use desk::Desk;
pub use journal::{Entry, Journal};
pub use moment::{Moment, Timeline};
pub use player::{Playback, show_ahead};
pub use recap::Recap;
pub use shown::Shown;
pub use speed::Speed;
