//! What `create` is told about a seat.

use crate::advice::Level;
use crate::named::named;
use crate::rules::Team;
use serde::{Deserialize, Serialize};

/// The longest head start, in corridors.
pub const MAX_HEAD_START: u8 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatRequest {
    pub team: Team,
    pub player: Player,
    /// A blank name is no name.
    #[serde(default)]
    pub name: Option<String>,
    /// A house rule: the team's runners start this many corridors in.
    #[serde(default)]
    pub head_start: u8,
}

named! {
    /// Who is to play a seat: the caller's browser, whoever joins, or a bot.
    Player { Here = "here", Invite = "invite", Apprentice = "apprentice", Adept = "adept", Archmage = "archmage" }
}

impl Player {
    pub fn level(self) -> Option<Level> {
        Level::from_name(self.name())
    }
}
