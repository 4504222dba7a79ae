//! A game as one page knows it: what the server has confirmed, the outbox, and a plan being drafted.
//!
//! A [`Session`] is a plain value. It takes commands, news and answers, and says what to send and what to show.
//! The board's other referees, a lesson and a replay, speak in the same [`Command`] and [`Controls`].

mod advice;
mod command;
mod commands;
mod confirmed;
mod controls;
mod draft;
mod exchange;
mod finality;
mod forecast;
mod outbox;
mod reconcile;
mod request;
mod situation;
mod state;

pub use advice::Advice;
pub use command::{Command, chosen_steps};
pub use confirmed::Confirmed;
pub use controls::{Controls, Planning, UndoTarget};
pub use draft::advancing_plan;
pub use outbox::Outbox;
pub use request::{Answer, Question, Request};
pub use situation::Situation;
pub use state::{Loss, Session};
