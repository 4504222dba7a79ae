//! What can be asked of one game. A page's session makes these calls, and the server or the device answers them.

use super::{Digest, Event, Plan, PlanRequest, Problem, Table, Version};
use crate::rules::{Step, Team};
use rand::Rng;
use serde::{Deserialize, Serialize};

/// Each has the name and the fields of a server function, but for the game's `id`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
pub enum Call {
    Game {
        since: Option<Version>,
    },
    Play {
        version: Version,
        step: Step,
    },
    Undo {
        version: Version,
    },
    Plan {
        team: Team,
        round: u32,
        supply: Option<Vec<Step>>,
        movement: Option<Vec<Step>>,
        theft: Option<Vec<Step>>,
        key: Option<String>,
        version: Option<Version>,
    },
    Defend {
        team: Team,
        on: bool,
    },
    Hint {
        version: Version,
        team: Option<Team>,
        drafted: Option<Vec<Step>>,
    },
}

impl Call {
    pub fn plan(team: Team, plan: Plan, key: Option<String>, version: Option<Version>) -> Self {
        let Plan { round, supply, movement, theft } = plan;
        Self::Plan { team, round, supply, movement, theft, key, version }
    }

    /// The version that the caller has. The view that answers it holds what has happened since.
    pub fn since(&self) -> Option<Version> {
        match *self {
            Self::Game { since: version } | Self::Plan { version, .. } => version,
            Self::Play { version, .. } | Self::Undo { version } | Self::Hint { version, .. } => Some(version),
            Self::Defend { .. } => None,
        }
    }
}

impl Table {
    /// The event that `call` makes, if it changes anything.
    pub fn judge(&self, browser: Digest, call: &Call, rng: &mut impl Rng) -> Result<Option<Event>, Problem> {
        match call.clone() {
            Call::Game { .. } => Ok(None),
            Call::Play { version, step } => self.play(browser, version, step, rng).map(Some),
            Call::Undo { version } => self.undo(browser, version).map(Some),
            Call::Plan { team, round, supply, movement, theft, key, version } => {
                let plan = Plan { round, supply, movement, theft };
                self.plan(browser, &PlanRequest { team, plan, key, version }, rng)
            }
            Call::Defend { team, on } => self.defend(browser, team, on, rng),
            Call::Hint { version, team, drafted } => {
                let (team, _) = self.hint(browser, version, team, &drafted.unwrap_or_default())?;
                Ok(Some(Event::Hinted(team)))
            }
        }
    }
}
