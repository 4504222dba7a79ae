//! What a game starts from.

use super::{Colour, Dungeon, FIOLE_CAPACITY, HouseRules, Manas, Position, Runner, Team};

/// A game's start, not yet checked.
///
/// ```
/// use fairy_race::rules::{Kind, Manas, Setup, Start, Team};
///
/// let runner = Team::Brown.runner(Kind::Ogre);
/// let mut setup = Setup::new(&[Team::Pink, Team::Brown]);
/// setup.starts.push(Start { runner, place: 2, fiole: Manas::NONE });
/// assert_eq!(setup.start()?.place(runner), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The corridors.
    pub dungeon: Dungeon,
    /// Clockwise, starting with the first holder of the rune.
    pub teams: Vec<Team>,
    /// The runners that do not start on the start line with an empty fiole.
    pub starts: Vec<Start>,
    /// The house rules.
    pub rules: HouseRules,
}

/// Where one runner starts, and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// The runner.
    pub runner: Runner,
    /// A place short of home.
    pub place: u8,
    /// Up to 3 manas.
    pub fiole: Manas,
}

/// Why no game can start from a [`Setup`].
///
/// ```
/// use fairy_race::rules::{Setup, SetupError, Team};
///
/// let error = Setup::new(&[Team::Pink, Team::Pink]).start().unwrap_err();
/// assert_eq!(error, SetupError::TeamTwice { team: Team::Pink });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
#[cfg_attr(not(feature = "web"), non_exhaustive)]
pub enum SetupError {
    #[error("a game has 2 to 4 teams, not {teams} (rule 1)")]
    TeamCount { teams: usize },
    #[error("the {team} team is listed twice (rule 1)")]
    TeamTwice { team: Team },
    #[error("the {team} team is not in this game")]
    TeamAbsent { team: Team },
    #[error("the {runner} is given two starts")]
    StartTwice { runner: Runner },
    #[error("the {runner} must start short of home, at place {last} at most")]
    StartAtHome { runner: Runner, last: u8 },
    #[error("the {runner} starts with more than the 3 manas that a fiole holds (rule 2)")]
    StartOverflows { runner: Runner },
    #[error("the start position needs more than the 15 {colour} manas that exist (rule 3)")]
    TooManyManas { colour: Colour },
}

impl Setup {
    /// These teams on the start line of the standard dungeon.
    pub fn new(teams: &[Team]) -> Self {
        Self { dungeon: Dungeon::STANDARD, teams: teams.to_vec(), starts: Vec::new(), rules: HouseRules::NONE }
    }

    /// The position before the first draw.
    pub fn start(&self) -> Result<Position, SetupError> {
        if !(2..=Team::ALL.len()).contains(&self.teams.len()) {
            return Err(SetupError::TeamCount { teams: self.teams.len() });
        }
        for (index, &team) in self.teams.iter().enumerate() {
            if self.teams[..index].contains(&team) {
                return Err(SetupError::TeamTwice { team });
            }
        }
        let mut position = Position { rules: self.rules, ..Position::bare(self.dungeon, &self.teams) };
        for (index, &Start { runner, place, fiole }) in self.starts.iter().enumerate() {
            if !self.teams.contains(&runner.team) {
                return Err(SetupError::TeamAbsent { team: runner.team });
            }
            if self.starts[..index].iter().any(|earlier| earlier.runner == runner) {
                return Err(SetupError::StartTwice { runner });
            }
            if place >= self.dungeon.length() {
                return Err(SetupError::StartAtHome { runner, last: self.dungeon.length() - 1 });
            }
            if fiole.len() > FIOLE_CAPACITY {
                return Err(SetupError::StartOverflows { runner });
            }
            if let Some(colour) = (fiole - position.bag).colours().next() {
                return Err(SetupError::TooManyManas { colour });
            }
            position.places[runner.index()] = place;
            position.fioles[runner.index()] = fiole;
            position.bag -= fiole;
        }
        position.open_supply();
        Ok(position)
    }
}
