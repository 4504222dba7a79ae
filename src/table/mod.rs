//! A game with people at it: seats, version, undo, forced steps, the view and the socket's messages.

mod news;
mod problem;
mod request;
mod view;

pub use news::{Moved, News, Reaction, Signal};
pub use problem::{Code, Problem};
pub use request::{MAX_HEAD_START, Player, SeatRequest};
pub use view::{Holder, Note, NoteKind, SeatLink, SeatView, Summary, View};

/// Grows by one with every change to a game.
pub type Version = u64;
