//! A game with people at it: seats, version, undo, forced steps, the view and the socket's messages.
//!
//! A [`Table`] judges a request and answers with an [`Event`] or a [`Problem`], changing nothing. Once the event is
//! stored, [`Table::apply`] takes it in; replaying a game's events gives the same table.

mod event;
mod id;
mod news;
mod opening;
mod outlook;
mod problem;
mod referee;
mod request;
mod seat;
mod seating;
mod show;
mod state;
mod view;

pub use event::{Event, Opening, Unreadable};
pub use id::{Digest, GameId, Token};
pub use news::{Moved, News, Reaction, Signal};
pub use opening::Plan;
pub use outlook::Outlook;
pub use problem::{Code, Problem};
pub use request::{MAX_HEAD_START, Player, SeatRequest, read_dungeon, read_name, read_step};
pub use seat::{Occupant, Person, Seat};
pub use show::Viewer;
pub use state::{MAX_VERSION, Table};
pub use view::{Holder, Note, NoteKind, SeatLink, SeatView, Summary, View};

/// Grows by one with every change to a game.
pub type Version = u64;

/// A moment, in milliseconds since 1970.
pub type Millis = u64;
