//! What requests carry, and how their text is read.

use super::{Problem, ProblemCode};
use crate::advice::Level;
use crate::named::named;
use crate::record::{Cause, Name, NameError, Record};
use crate::rules::{Dungeon, Step, Team};
use serde::{Deserialize, Serialize};

/// The longest head start, in corridors.
pub const MAX_HEAD_START: u8 = 2;
const MAX_KEY_BYTES: usize = 128;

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

/// Where a browser takes push messages, and its keys for them, in base64url.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    /// A list such as `Accept-Language` holds.
    #[serde(default)]
    pub language: String,
}

named! {
    /// Who is to play a seat: the caller's browser, whoever joins, or a bot.
    Player {
        Here = "here",
        Invite = "invite",
        Apprentice = "apprentice",
        Adept = "adept",
        Mage = "mage",
        Archmage = "archmage",
    }
}

impl Player {
    pub fn bot(level: Level) -> Self {
        [Self::Apprentice, Self::Adept, Self::Mage, Self::Archmage][level as usize]
    }

    pub fn level(self) -> Option<Level> {
        Level::from_name(self.name())
    }
}

pub fn read_step(text: &str) -> Result<Step, Problem> {
    text.parse().map_err(|cause: Cause| Problem::caused_by(ProblemCode::Malformed, &cause))
}

pub fn read_steps(lines: Option<&[String]>) -> Result<Option<Vec<Step>>, Problem> {
    lines.map(|lines| lines.iter().map(|line| read_step(line)).collect()).transpose()
}

/// The word by which a request is known when it is sent again.
pub fn read_key(key: Option<String>) -> Result<Option<String>, Problem> {
    if key.as_ref().is_some_and(|key| key.len() > MAX_KEY_BYTES) {
        return Err(Problem::new(ProblemCode::Malformed, format!("a key has {MAX_KEY_BYTES} bytes at most")));
    }
    Ok(key)
}

/// A blank name is no name.
pub fn read_name(text: Option<&str>) -> Result<Option<Name>, Problem> {
    let text = text.filter(|text| !text.trim().is_empty());
    let read =
        |text: &str| text.parse().and_then(|name| if is_visible(&name) { Ok(name) } else { Err(NameError::Empty) });
    text.map(read).transpose().map_err(|error| Problem::caused_by(ProblemCode::BadName, &error))
}

/// Not a rule of [`Name`] itself, as stored games and records may hold a name that fails it.
pub(super) fn is_visible(name: &Name) -> bool {
    name.as_str().chars().any(|letter| !letter.is_whitespace() && !is_invisible(letter))
}

/// A name without what a glance would miss: spaces, invisible marks, and the case of Latin letters.
pub fn looks(name: &str) -> impl Iterator<Item = u32> + '_ {
    let small = |letter| u32::from(letter) | if matches!(letter, 'A'..='Z' | 'À'..='Þ') { 0x20 } else { 0 };
    name.chars().filter(|&letter| !letter.is_whitespace() && !is_invisible(letter)).map(small)
}

/// Unicode's default ignorable code points, and the blanks of braille and of music.
pub fn is_invisible(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e
            | 0x2060..=0x206f | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfffc
            | 0x1bca0..=0x1bca3 | 0x1d159 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

/// Corridors as a record lists them, or joined by hyphens as a link does.
pub fn read_dungeon(text: &str) -> Result<Dungeon, Problem> {
    text.replace('-', " ").parse().map_err(|cause| Problem::caused_by(code_of(&cause), &cause))
}

pub(super) fn read_record(text: &str) -> Result<Record, Problem> {
    text.parse::<Record>().map_err(|error| Problem::caused_by(code_of(&error.cause), &error))
}

fn code_of(cause: &Cause) -> ProblemCode {
    match cause {
        Cause::TooLarge | Cause::TooManySteps => ProblemCode::TooLarge,
        Cause::Dungeon { .. } | Cause::Setup { .. } => ProblemCode::ImpossibleTable,
        Cause::Forbidden { .. } | Cause::MissingPass { .. } => ProblemCode::AgainstTheRules,
        _ => ProblemCode::Malformed,
    }
}
