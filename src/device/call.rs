//! The server functions that a device answers for a game, under the same names and with the same fields.

use super::game::{DeviceGame, Referee, browser};
use crate::coach;
use crate::rules::{Step, Team};
use crate::table::{Event, GameId, Millis, Plan, PlanRequest, Problem, Version};
use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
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
    Caution {
        team: Team,
        drafted: Option<Vec<Step>>,
    },
    Review {},
    Rematch {},
    List {},
}

/// An answer, and the game to store before it is given.
pub(super) type Answered = (Value, Option<DeviceGame>);

pub(super) fn json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// The answer to a request that has made `game`.
pub(super) fn begin(game: DeviceGame, now: Millis, rng: &mut impl Rng) -> Result<Answered, Problem> {
    let mut referee = Referee::new(game, now)?;
    referee.commit(None, rng)?;
    Ok((json(referee.view(None)), Some(referee.game)))
}

impl Call {
    pub(super) fn answer(self, game: DeviceGame, now: Millis, rng: &mut impl Rng) -> Result<Answered, Problem> {
        let before = game.version();
        let mut referee = Referee::new(game, now)?;
        let (table, own) = (&referee.table, |version| referee.own_version(version));
        let (granted, since) = match self {
            Self::Game { since } => (None, since),
            Self::Play { version, step } => (Some(table.play(browser(), own(version), step, rng)?), Some(version)),
            Self::Undo { version } => (Some(table.undo(browser(), own(version))?), Some(version)),
            Self::Plan { team, round, supply, movement, theft, key, version } => {
                let plan = Plan { round, supply, movement, theft };
                (table.plan(browser(), &PlanRequest { team, plan, key, version: version.map(own) }, rng)?, version)
            }
            Self::Defend { team, on } => (table.defend(browser(), team, on, rng)?, None),
            Self::Hint { version, team, drafted } => {
                let (team, position) = table.hint(browser(), own(version), team, &drafted.unwrap_or_default())?;
                referee.commit(Some(Event::Hinted(team)), rng)?;
                return Ok((json(coach::hint(&position)), Some(referee.game)));
            }
            Self::Caution { team, drafted } => {
                let position = table.caution(browser(), team, &drafted.unwrap_or_default());
                return Ok((json(position.as_ref().and_then(coach::caution)), None));
            }
            Self::Review {} => return Ok((json(coach::review(&table.finished_record()?)), None)),
            Self::Rematch {} => {
                let opening = table.next_game(browser(), rng)?;
                return begin(DeviceGame::new(GameId::random(rng), opening, now), now, rng);
            }
            Self::List {} => return Ok((json(referee.summary()), None)),
        };
        referee.commit(granted, rng)?;
        Ok((json(referee.view(since)), Some(referee.game).filter(|game| game.version() > before)))
    }
}
