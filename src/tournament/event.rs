//! The changes that a tournament is stored as. Their JSON is in databases: only add to it. It holds no name.

use super::{Score, Settings};
use crate::table::{self, Digest, GameId, Millis, Names, PlayerId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Always version 1.
    Opened {
        host: Digest,
        settings: Settings,
    },
    Joined {
        player: PlayerId,
        browser: Digest,
    },
    Renamed(PlayerId),
    /// The host has taken this player out.
    Removed(PlayerId),
    Forgotten(PlayerId),
    /// The host offers this player's place to their new device, or no longer.
    Awaited {
        player: PlayerId,
        on: bool,
    },
    /// This browser says that it is that device.
    Asked {
        player: PlayerId,
        browser: Digest,
    },
    /// The host has given the place to this browser, which gives up any entry that it had made meanwhile.
    Returned {
        player: PlayerId,
        browser: Digest,
    },
    /// All that one browser had here is now another's.
    Transferred {
        from: Digest,
        to: Digest,
    },
    /// The hash of a new private link to the host's powers.
    Linked(Digest),
    /// This browser has used it.
    Claimed(Digest),
    Door {
        is_open: bool,
    },
    Started(Vec<HeatTable>),
    /// With how much of the heat's time has gone.
    Paused {
        spent: Millis,
    },
    Resumed,
    TimeUp,
    /// The host has stopped the heat. It ends once every table has.
    Stopped,
    /// For each table, in seat order. A heat that does not count has none.
    Ended(Vec<Vec<Score>>),
    /// The podium is shown.
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatTable {
    pub game: GameId,
    /// In seat order. The first holds the rune.
    pub players: Vec<PlayerId>,
}

/// An event, and what is stored with it or not at all.
#[derive(Clone, Debug)]
pub struct Change {
    pub event: Event,
    pub names: Names,
    /// The games of a heat that starts, each with its opening.
    pub games: Vec<(GameId, table::Event)>,
}

impl From<Event> for Change {
    fn from(event: Event) -> Self {
        Self { event, names: Names::new(), games: Vec::new() }
    }
}
