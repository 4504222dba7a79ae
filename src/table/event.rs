//! The changes that a game is stored as. Their JSON is in every database: only add to it.
//!
//! It is kept for as long as the game is, so it holds no name. The names that come with a change are stored beside it.

use super::{Absentee, Digest, Flags, GameId, HeatTag, Names, NoteKind, Pace, Plan, PlayerId, Resumption, Seat};
use crate::record::Record;
use crate::rules::{Step, Team};
use serde::{Deserialize, Serialize};

/// One change to a game, which makes a new version.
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
        #[serde(skip)]
        names: Names,
    },
    /// What a device has played with no network.
    Resumed(Box<Resumption>),
    /// Players were renamed. With no `names` that was in another game of theirs, and the store has the new ones.
    Renamed {
        #[serde(skip)]
        names: Names,
    },
    /// The private links to these players' seats have been ended.
    Unlinked(Vec<PlayerId>),
    /// This browser has asked to be forgotten.
    Forgotten(Digest),
    /// All that one browser had here is now another's.
    Transferred {
        from: Digest,
        to: Digest,
    },
    /// In a rematch, this team's player has come.
    Arrived(Team),
    Hinted(Team),
    /// Its tournament has paused it or let it go on, called time, or stopped it.
    Flagged(Flags),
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

impl Event {
    /// The names that come with it, or `None` for a kind of event that never changes what names a game shows.
    pub fn names(&self) -> Option<&Names> {
        match self {
            Self::Opened(opening) => Some(&opening.names),
            Self::Seated { names, .. } | Self::Renamed { names } => Some(names),
            _ => None,
        }
    }

    /// Whether it only takes something of a person's out of the game. No limit stands in the way of that.
    pub fn is_erasure(&self) -> bool {
        match self {
            Self::Renamed { names } => !names.iter().any(|(_, name)| name.is_some()),
            other => matches!(other, Self::Forgotten(_)),
        }
    }
}

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// Without names. Its steps run up to the first choice, and none can be undone.
    pub record: Record,
    /// Whether any of their draws came with the request.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub outside_draws: bool,
    /// In the order of the record's teams.
    pub seats: Vec<Seat>,
    pub hints: bool,
    /// What seat links are made from. A rematch takes it over, so that they still work there.
    #[serde(rename = "series")]
    pub link_seed: GameId,
    /// How many of the table's earlier games each seat's player has won, in the order of [`Team::ALL`].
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
    /// In a rematch, the game before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous: Option<GameId>,
    /// In a rematch, those who can still take a seat back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absentees: Vec<Absentee>,
    /// Its number in the adventure, if it is a stage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<u8>,
    /// Its place in a tournament, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heat: Option<HeatTag>,
    /// In a game that began on a device, what was played there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resumed: Option<Resumption>,
    #[serde(skip)]
    pub names: Names,
}

impl Opening {
    /// The opening of a table's first game, with the usual settings.
    pub(super) fn new(record: Record, seats: Vec<Seat>, link_seed: GameId) -> Self {
        Self {
            record,
            outside_draws: false,
            seats,
            hints: true,
            link_seed,
            wins: Default::default(),
            pace: None,
            host: None,
            asked_by: None,
            previous: None,
            absentees: Vec::new(),
            stage: None,
            heat: None,
            resumed: None,
            names: Names::new(),
        }
    }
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
