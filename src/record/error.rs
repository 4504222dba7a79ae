//! Why a record, or one of its lines, is refused.

use super::{FORMAT_VERSION, LATEST_FORMAT_VERSION, MAX_STEPS, NameError};
use crate::named::named;
use crate::rules::{DungeonError, Refusal, SetupError, Team};

/// A refused record.
///
/// ```
/// use fairy_race::record::{Cause, Expected, Record};
///
/// let error = "fairy-race 1\nteams: pink brown\npink gnome draws".parse::<Record>().unwrap_err();
/// assert_eq!(error.line, 3);
/// assert_eq!(error.cause, Cause::MissingWord { expected: Expected::Colour });
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a line.
///
/// ```
/// use fairy_race::record::{Cause, Expected};
/// use fairy_race::rules::Step;
///
/// let cause = "pink gnome draws green".parse::<Step>().unwrap_err();
/// assert_eq!(cause, Cause::UnknownWord { word: "green".into(), expected: Expected::Colour });
/// assert_eq!(cause.to_string(), "unknown word \"green\"; expected a colour (red, blue, yellow)");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
#[cfg_attr(not(feature = "web"), non_exhaustive)]
pub enum Cause {
    #[error("the record is larger than 1 MiB")]
    TooLarge,
    #[error("this is not plain text in UTF-8, nor in UTF-16 with a BOM; save it as UTF-8")]
    NotText,
    #[error("the first line, \"fairy-race {FORMAT_VERSION}\", is missing")]
    NotARecord,
    #[error(
        "format version {version} comes from a later release; this one reads up to version {LATEST_FORMAT_VERSION}"
    )]
    LaterVersion { version: u32 },
    #[error("unknown word \"{word}\"; expected {}", expected.describe())]
    UnknownWord { word: String, expected: Expected },
    #[error("the line stops early; expected {}", expected.describe())]
    MissingWord { expected: Expected },
    #[error("the header has no \"teams:\" line")]
    NoTeams,
    #[error("this header line is given twice")]
    HeaderTwice,
    #[error("a header line comes after the first step")]
    HeaderLate,
    #[error("{error}")]
    Dungeon { error: DungeonError },
    #[error("{error}")]
    Name { error: NameError },
    #[error("{error}")]
    Setup { error: SetupError },
    #[error("{refusal}")]
    Forbidden { refusal: Refusal },
    #[error("a record holds at most {MAX_STEPS} steps")]
    TooManySteps,
    /// The step is forbidden here, and would be allowed after one `passes` or more, of which `team`'s is the first.
    #[error("\"{team} passes\" is missing before this line, as every turn ends with it: {refusal}")]
    MissingPass { team: Team, refusal: Refusal },
}

named! {
    /// The sort of word that a line needed.
    #[cfg_attr(not(feature = "web"), non_exhaustive)]
    Expected {
        Version = "version", Team = "team", Runner = "runner", Action = "action", Colour = "colour",
        Corridor = "corridor", Place = "place", Calling = "calling", Shows = "shows", End = "end",
        Header = "header", HouseRule = "house_rule",
    }
}

impl Expected {
    fn describe(self) -> &'static str {
        match self {
            Self::Version => "the format's version number",
            Self::Team => "a team (pink, brown, black, white)",
            Self::Runner => "a runner (gnome, lutin, ogre)",
            Self::Action => {
                "a runner that draws, gives, discards, advances, receives or robs, \
                 or a team that earns, calls, takes or passes"
            }
            Self::Colour => "a colour (red, blue, yellow)",
            Self::Corridor => "a corridor (red, blue, yellow, orange, green, purple)",
            Self::Place => "a place, as a number",
            Self::Calling => "\"calling\"",
            Self::Shows => "\"shows\"",
            Self::End => "the end of the line",
            Self::Header => "a header line (dungeon, teams, rules, name, start) or a step",
            Self::HouseRule => "a house rule (safe-start, full-fioles-wait, chosen-bonus, no-theft)",
        }
    }
}
