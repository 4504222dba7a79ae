//! The changes that a game is stored as. Their JSON is in every database: only add to it.

use super::{Absentee, Carryover, Digest, GameId, NoteKind, Pace, Plan, Seat};
use crate::record::Record;
use crate::rules::{Step, Team};
use serde::{Deserialize, Serialize};

/// One change to a game, which makes one version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Always version 1.
    Opened(Box<Opening>),
    /// A person's choice, then the draws, forced steps and ordered steps that followed it.
    Played(Vec<Step>),
    /// A bot's choices, then what followed them likewise.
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
    /// Read from earlier releases, which did not keep who asked.
    Rematched(GameId),
    RematchAsked {
        next: GameId,
        team: Team,
    },
    /// A team's plan, and the steps that it set off at once.
    Planned {
        team: Team,
        plan: Box<Plan>,
        key: Option<String>,
        steps: Vec<Step>,
    },
    /// "Defend for me" turned on or off, and the steps that it set off at once.
    Defended {
        team: Team,
        on: bool,
        steps: Vec<Step>,
    },
}

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// Without names. Its steps run up to the first choice, and only a carryover lets any be undone.
    pub record: Record,
    /// In the order of the record's teams.
    pub seats: Vec<Seat>,
    pub hints: bool,
    /// The first game of this table. Seat links are made for it, so that they outlast a rematch.
    pub series: GameId,
    /// How many of the table's earlier games each team has won, in the order of [`Team::ALL`].
    #[serde(default)]
    pub wins: [u32; Team::ALL.len()],
    /// `None` is live.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
    /// The browser that made the table, if it took no seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host: Option<Digest>,
    /// In a rematch, the team that asked for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub asked_by: Option<Team>,
    /// In a rematch, those who can still take a seat back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absentees: Vec<Absentee>,
    /// In a game that comes from a device, or goes on there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub carryover: Option<Carryover>,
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
