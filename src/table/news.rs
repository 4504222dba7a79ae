//! The messages of a game's websocket, `/g/ID/live`, as JSON text frames.

use super::Version;
use crate::named::named;
use crate::rules::{Step, Team};
use serde::{Deserialize, Serialize};

/// From the server to a page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    /// The first message, and the answer to each [`PageMessage::Beat`].
    Hello {
        version: Version,
        release: String,
    },
    /// Steps were played or taken back, and nothing else changed.
    Moved(Moved),
    /// Something else changed: ask for the view.
    Changed {
        version: Version,
    },
    /// The teams whose people have the game open.
    Present(Vec<Team>),
    Reacted {
        team: Team,
        reaction: Reaction,
    },
}

/// The fields are those of a [`View`](super::View) since version `base`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moved {
    pub base: Version,
    pub version: Version,
    pub from: u32,
    pub steps: Vec<Step>,
    pub undo: Option<Team>,
    /// The teams whose next turn is planned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ready: Vec<Team>,
}

/// From a page to the server.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PageMessage {
    /// Sent every [`PageMessage::BEAT_SECONDS`]: a page cannot see a websocket's own pings.
    Beat,
    React(Reaction),
    /// Whether the page is on screen. It is taken to be until it says otherwise.
    Looking(bool),
}

impl PageMessage {
    pub const BEAT_SECONDS: u32 = 10;
}

named! {
    /// These stand in for chat, as children play.
    Reaction { Hello = "hello", Bravo = "bravo", Wow = "wow", Oops = "oops", Thinking = "thinking", Thanks = "thanks" }
}
