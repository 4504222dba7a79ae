//! What requests carry, and how their text is read.

use super::{Code, Problem};
use crate::advice::Level;
use crate::named::named;
use crate::record::{Cause, Name, Record};
use crate::rules::{Dungeon, Step, Team};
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

pub fn read_step(text: &str) -> Result<Step, Problem> {
    text.parse().map_err(|cause: Cause| Problem::caused_by(Code::Malformed, &cause))
}

/// A blank name is no name.
pub fn read_name(text: Option<&str>) -> Result<Option<Name>, Problem> {
    let text = text.filter(|text| !text.trim().is_empty());
    text.map(str::parse).transpose().map_err(|error| Problem::caused_by(Code::BadName, &error))
}

/// Corridors as a record lists them, or joined by hyphens as a link does.
pub fn read_dungeon(text: &str) -> Result<Dungeon, Problem> {
    text.replace('-', " ").parse().map_err(|cause| Problem::caused_by(code_of(&cause), &cause))
}

pub(super) fn read_record(text: &str) -> Result<Record, Problem> {
    text.parse::<Record>().map_err(|error| Problem::caused_by(code_of(&error.cause), &error))
}

fn code_of(cause: &Cause) -> Code {
    match cause {
        Cause::TooLarge | Cause::TooManySteps => Code::TooLarge,
        Cause::Dungeon { .. } | Cause::Setup { .. } => Code::ImpossibleTable,
        Cause::Forbidden { .. } => Code::AgainstTheRules,
        _ => Code::Malformed,
    }
}
