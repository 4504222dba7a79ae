//! A game with people at it: seats, version, undo, orders, forced steps, the view and the socket's messages.
//!
//! A [`Table`] judges a request and answers with an [`Event`] or a [`Problem`], changing nothing. Once the event is
//! stored, [`Table::apply`] takes it in; replaying a game's events gives the same table.

mod call;
mod checksum;
mod code;
mod event;
mod heat;
mod heat_state;
mod id;
mod links;
mod merit;
mod naming;
mod news;
mod opening;
mod ordering;
mod orders;
mod outlook;
mod pace;
mod plan;
mod play_on;
mod problem;
mod referee;
mod rematch;
mod request;
mod reseat;
mod resume;
mod resumption;
mod roster;
mod seat;
mod seating;
mod show;
mod stage;
mod state;
mod transfer;
mod undo;
mod upgrade;
mod upload;
mod view;
mod wait;

pub use call::Call;
pub use checksum::Checksum;
pub use code::JoinCode;
pub use event::{Event, Opening, Unreadable};
pub use heat_state::{Flags, HeatTag, HeatView, PATIENCE_UNSEEN, STAND_IN};
pub use id::{Digest, GameId, PlayerId, Token};
pub use links::Holding;
pub use news::{Moved, News, PageMessage, Reaction};
pub use opening::GameRequest;
pub use ordering::PlanRequest;
pub use orders::{Orders, sequel};
pub use outlook::{Outlook, People};
pub use pace::Pace;
pub use plan::{Plan, PlanError, advance_all, at_turn, has_had_turn, next_turn, play_turn};
pub use play_on::steps_to_play_on;
pub use problem::{Problem, ProblemCode};
pub use request::{MAX_HEAD_START, Player, SeatRequest, Subscription, is_invisible, looks};
pub use request::{read_dungeon, read_key, read_name, read_step, read_steps};
pub use resumption::{Act, Resumption, Spell};
pub use roster::Names;
pub use seat::{Absentee, Occupant, Person, Seat};
pub use show::Viewer;
pub use state::{Head, MAX_VERSION, Table};
pub use undo::Stretch;
pub use upgrade::Upgrade;
pub use upload::{Branch, MAX_HINTS, Origin, ReadBranch, Source};
pub use view::{Holder, Note, NoteKind, OnDevice, PositionView, SeatLink, SeatView, Summary, View};
pub use wait::Clock;

/// Grows with every change to a game.
pub type Version = u64;

/// A moment, in milliseconds since 1970.
pub type Millis = u64;

#[doc(hidden)]
pub const DAY: Millis = 24 * 60 * 60 * 1000;
