//! What a session sends, and what may come back.

use crate::advice::Hint;
use crate::rules::{Position, Step, Team};
use crate::table::{Plan, Version, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// The version that the page knew. A change is for that version alone, so no retry makes it twice.
    pub version: Version,
    pub call: Call,
    /// The id of the outbox's entry, for a change.
    pub(super) entry: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    Read,
    Play(Step),
    Undo,
    Plan {
        team: Team,
        plan: Plan,
        key: String,
    },
    Defend {
        team: Team,
        on: bool,
    },
    /// `position` is the one that the hint is about.
    Hint {
        team: Team,
        drafted: Vec<Step>,
        position: Box<Position>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    View(Box<View>),
    Hint(Hint),
}
