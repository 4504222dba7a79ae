//! What a session sends, and what may come back.

use crate::advice::Hint;
use crate::rules::{Position, Step, Team};
use crate::table::{Call, Version, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// The version that the page knew. A change is for that version alone, so no retry makes it twice.
    pub version: Version,
    pub call: Call,
    /// For a hint, the position that it is about.
    pub about: Option<Box<Position>>,
    /// The id of the outbox's entry, for a change.
    pub(super) entry: Option<u32>,
}

/// What the coach would be asked about: the next choice of `team`, after the steps that it has `drafted`.
pub struct Question {
    pub team: Team,
    pub drafted: Vec<Step>,
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    View(Box<View>),
    Hint(Hint),
}
