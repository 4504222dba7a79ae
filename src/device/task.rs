//! The one way in: a task, and its outcome.

use super::call::{Answered, begin, json};
use super::game::Referee;
use super::{Call, DeviceGame, Navigation};
use crate::coach;
use crate::record::Record;
use crate::table::{GameRequest, Millis, Player, Problem, View, read_dungeon};
use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What a device has of a game.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Kept {
    /// Once it has gone on here, until the server has taken it back.
    pub game: Option<DeviceGame>,
    /// Otherwise the whole game, as the server last told it, and when that was.
    pub view: Option<View>,
    pub at: Millis,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Create(GameRequest),
    Length {
        dungeon: String,
    },
    /// Of a record that has been opened from a file, and goes to no server.
    Review {
        record: Record,
    },
    Call(Call),
    /// Makes the kept view a game of this device's.
    TakeOver {},
    /// Gives the request that hands the game to the server.
    Upload {},
    Navigate(Navigation),
}

#[derive(Clone, Debug, Serialize)]
pub struct Outcome {
    /// As the server would have answered.
    pub status: u16,
    pub answer: Value,
    /// A game that is new or has changed. It is stored before the answer is given.
    pub game: Option<DeviceGame>,
}

impl From<Problem> for Outcome {
    fn from(problem: Problem) -> Self {
        Self { status: problem.code.status(), answer: json(problem), game: None }
    }
}

impl Task {
    pub fn run(self, kept: Kept, now: Millis, rng: &mut impl Rng) -> Outcome {
        self.answer(kept, now, rng).map_or_else(Outcome::from, |(answer, game)| Outcome { status: 200, answer, game })
    }

    fn answer(self, kept: Kept, now: Millis, rng: &mut impl Rng) -> Result<Answered, Problem> {
        let taken_over = kept.view.map(|view| DeviceGame::take_over(view, kept.at, rng));
        let game = kept.game.map(Ok).or(taken_over).unwrap_or_else(|| Err(Problem::needs_network()));
        match self {
            Self::Create(request) if request.seats.iter().any(|seat| seat.player == Player::Invite) => {
                Err(Problem::needs_network())
            }
            Self::Create(request) => begin(DeviceGame::create(&request, now, rng)?, now, rng),
            Self::Length { dungeon } => Ok((json(coach::expected_tenths(&read_dungeon(&dungeon)?)), None)),
            Self::Review { record } => Ok((json(coach::review(&record)), None)),
            Self::Call(call) => call.answer(game?, now, rng),
            Self::TakeOver {} => begin(game?, now, rng),
            Self::Upload {} => Ok((json(GameRequest::carrying_on(Referee::new(game?, now)?.view(None))), None)),
            Self::Navigate(navigation) => Ok((json(navigation.follow(game.ok(), now, rng)?), None)),
        }
    }
}
