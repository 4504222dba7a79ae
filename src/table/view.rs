//! What one browser is told of a game. Nothing here is secret, except its orders and a [`SeatLink`].

use super::{Checksum, GameId, HeatView, JoinCode, Orders, Pace, Player, ProblemCode, SeatRequest, Version};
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
    #[cfg_attr(feature = "hydrate", serde(skip_serializing))]
    pub position: Option<PositionView>,
    /// The record's header, without names.
    pub start: Record,
    /// How many steps the game began with: those of the record that it plays on from, and the opening draws.
    pub opening: u32,
    /// Whether any draw was not the server's: it was made by a device with no network, or came in a record.
    #[serde(default)]
    pub outside_draws: bool,
    /// In the order of the header's `teams:` line.
    pub seats: Vec<SeatView>,
    /// How many of the steps that the caller had at the version it named still stand; `steps` follow them.
    pub from: u32,
    pub steps: Vec<Step>,
    /// The checksum of all the game's steps. If the caller's steps do not give it, they belong to another history.
    pub checksum: Checksum,
    /// The notes made since the version that the caller named, or all of them where `from` is 0.
    pub notes: Vec<Note>,
    /// The team whose step an undo would take back, if one is possible.
    pub undo: Option<Team>,
    /// How many steps each of the next undos would leave, the first undo last.
    pub undo_points: Vec<u32>,
    /// The orders of the caller's teams, without the lists that have been played.
    pub orders: Vec<Orders>,
    pub hints: bool,
    pub pace: Pace,
    /// Its number in the adventure, if it is a stage.
    #[serde(default)]
    pub stage: Option<u8>,
    /// In a tournament, how its heat stands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heat: Option<HeatView>,
    /// While a seat is open, for [`JoinCode::DAYS`] at most.
    pub code: Option<JoinCode>,
    /// Whether the caller made the table for others, and has no seat.
    pub host: bool,
    /// Whether someone else is such a host, and can free seats as a player can.
    #[serde(default)]
    pub hosted: bool,
    /// Whether every seat has only ever been the caller's or a bot's.
    pub own: bool,
    /// Set by the service worker, in a view that it gives in the server's place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<OnDevice>,
    /// Teams that the caller played until the others freed their seats, or until it gave them up to a bot.
    pub lost: Vec<Team>,
    /// Teams of the caller's that a private link has taken to another browser.
    pub moved: Vec<Team>,
    /// Teams from which the host has removed the caller.
    pub removed: Vec<Team>,
    /// Seconds for which the game has been waiting for the person who is to act.
    pub waited: u32,
    /// The wait, in seconds, after which the others may free that person's seat.
    pub patience: u32,
    /// The id of the rematch, once someone has asked for it.
    pub rematch: Option<String>,
    /// The team that asked for this game, if it is a rematch.
    pub asked_by: Option<Team>,
    /// How many of this table's earlier games each seat's player has won.
    pub wins: Vec<u32>,
}

/// How a game stands on the device that referees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnDevice {
    /// Whether the browser's storage has taken its latest step.
    pub stored: bool,
    /// Why the server would not take it, when it was last sent.
    pub refusal: Option<ProblemCode>,
    /// What the device needs beyond this view to take the game up again, should it have lost it.
    #[serde(default)]
    pub ticket: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PositionView {
    #[serde(flatten)]
    pub position: Position,
    /// Only when the caller has asked for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub legal: Option<Vec<Step>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatView {
    pub team: Team,
    pub name: Option<Name>,
    /// The name of the person who can take it back.
    pub kept_for: Option<Name>,
    pub holder: Holder,
    /// Set when the holder is a bot.
    pub level: Option<Level>,
    /// Whether the person who holds it has the game open.
    pub connected: bool,
    /// Whether its next turn is planned.
    pub ready: bool,
    /// The versions of the notes in which the player of that name took the seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub joined: Vec<Version>,
}

impl SeatView {
    /// Whether a person holds it, other than the one who plays the teams `mine`.
    pub fn is_anothers(&self, mine: &[Team]) -> bool {
        self.holder == Holder::Person && !mine.contains(&self.team)
    }

    /// The same seat in a game for one device: for the same bot, or else for whoever is there.
    pub fn on_one_device(&self) -> SeatRequest {
        let player = self.level.map_or(Player::Here, Player::bot);
        let name = self.name.as_ref().map(Name::to_string);
        SeatRequest { team: self.team, player, name, head_start: 0 }
    }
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
    NoteKind {
        Joined = "joined",
        Left = "left",
        Freed = "freed",
        BotSeated = "bot_seated",
        Removed = "removed",
        Hinted = "hinted",
        Rematch = "rematch",
        /// A device made the draws from here on.
        Offline = "offline",
    }
}

/// A line of the home page's list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub version: Version,
    pub own: bool,
    pub mine: Vec<Team>,
    pub seats: Vec<SeatView>,
    pub round: u32,
    pub to_act: Option<Team>,
    pub winner: Option<Team>,
    /// Seconds since a step was last played.
    pub idle: u32,
    /// In a slow game, seconds until the others can free the seat of whoever is to act.
    #[serde(default)]
    pub deadline: Option<u32>,
    pub lost: Vec<Team>,
    pub host: bool,
    pub code: Option<JoinCode>,
    #[serde(default)]
    pub stage: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<GameId>,
    /// The dungeon's length, and for each seat the places of its gnome, lutin and ogre.
    pub length: u8,
    pub places: Vec<[u8; 3]>,
}

impl Summary {
    /// Whether a team of the browser that it was made for is to act.
    pub fn awaits_viewer(&self) -> bool {
        self.to_act.is_some_and(|team| self.mine.contains(&team))
    }
}

/// A private link that moves the caller's seats, or all that it has, to whichever browser uses it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatLink {
    /// `SITE/g/ID#seat=KEY` or `SITE/me#move=KEY`. A fragment reaches no log and no referrer.
    pub link: String,
    /// The link as a QR code, in a `data:` URL.
    pub qr: String,
}
