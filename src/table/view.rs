//! What one browser is told of a game. Nothing here is secret, except a [`SeatLink`].

use super::Version;
use crate::advice::Level;
use crate::named::named;
use crate::record::{Name, Record};
use crate::rules::{Position, Step, Team};
use serde::{Deserialize, Serialize};

/// A game as the caller sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub id: String,
    pub version: Version,
    /// The teams that the caller plays.
    pub mine: Vec<Team>,
    /// For other programs. A page works it out from the steps, so it does not read it.
    #[serde(skip_deserializing)]
    pub position: Option<Position>,
    /// The record's header, without names.
    pub start: Record,
    /// In the order of the header's `teams:` line.
    pub seats: Vec<SeatView>,
    /// How many of the steps that the caller had at the version it named still stand; `steps` follow them.
    pub from: u32,
    pub steps: Vec<Step>,
    /// Those made since the version that the caller named.
    pub notes: Vec<Note>,
    /// The team whose step an undo would take back, if one is possible.
    pub undo: Option<Team>,
    pub hints: bool,
    /// Teams that the caller played until the others freed their seats.
    pub lost: Vec<Team>,
    /// Seconds for which the game has been waiting for the person who is to act.
    pub waited: u32,
    /// The wait, in seconds, after which the others may free that person's seat.
    pub patience: u32,
    /// The id of the rematch, once someone has asked for it.
    pub rematch: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatView {
    pub team: Team,
    pub name: Option<Name>,
    pub holder: Holder,
    /// Set when the holder is a bot.
    pub level: Option<Level>,
    /// Whether the person who holds it has the game open.
    pub connected: bool,
}

named! {
    Holder { Open = "open", Person = "person", Bot = "bot" }
}

/// Something for the log that is not a step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// The version that it made.
    pub version: Version,
    /// How many steps came before it.
    pub at: u32,
    pub team: Team,
    pub kind: NoteKind,
}

named! {
    NoteKind { Joined = "joined", Left = "left", Freed = "freed", BotSeated = "bot_seated", Hinted = "hinted" }
}

/// A line of the home page's list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub mine: Vec<Team>,
    pub seats: Vec<SeatView>,
    pub round: u32,
    pub to_act: Option<Team>,
    pub winner: Option<Team>,
}

/// A private link that moves the caller's seats to whichever browser uses it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatLink {
    /// `SITE/g/ID#seat=KEY`. A fragment reaches no log and no referrer.
    pub link: String,
    /// The link as a QR code, in a `data:` URL.
    pub qr: String,
}
