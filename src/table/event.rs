//! The changes that a game is stored as. Their JSON is in every database: only add to it.

use super::{GameId, NoteKind, Seat};
use crate::record::Record;
use crate::rules::{Step, Team};
use serde::{Deserialize, Serialize};

/// One change to a game, which makes one version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Always version 1.
    Opened(Box<Opening>),
    /// A person's choice, then the draws and forced steps that followed it.
    Played(Vec<Step>),
    /// A bot's choices, then the draws and forced steps that followed them.
    BotPlayed(Vec<Step>),
    /// Only the first `kept` steps still stand.
    Undone {
        kept: u32,
    },
    /// These seats, as they now are.
    Seated {
        seats: Vec<Seat>,
        note: Option<NoteKind>,
    },
    Hinted(Team),
    Rematched(GameId),
}

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// Without names. Its steps run up to the first choice, and cannot be undone.
    pub record: Record,
    /// In the order of the record's teams.
    pub seats: Vec<Seat>,
    pub hints: bool,
    /// The first game of this table. Seat links are made for it, so that they outlast a rematch.
    pub series: GameId,
}

/// Why stored events do not make a game.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(pub String);

impl Unreadable {
    pub fn because(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}
