//! The one way in: a task with some of what the browser keeps, and its outcome.

use super::Navigation;
use super::context::{Device, json};
use super::errand::Errand;
use super::shelf::{Entries, Shelf, Stop};
use crate::coach;
use crate::record::Record;
use crate::table::{GameId, Millis, Problem, ProblemCode, Summary, View};
use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What the worker asks of the device. A task that goes through all the games is handed every entry. Any other asks
/// for those that it needs, by [`Outcome::needs`].
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// The fields of a server function, with its name as `call`.
    Answer(Value),
    /// The review of a record that has been opened from a file, and goes to no server.
    Review(Box<Record>),
    Navigate(Navigation),
    /// The whole of a game, from a page or else from the server's list, where it has been `idle` for so many seconds.
    Copy {
        view: Box<View>,
        idle: Option<u32>,
    },
    FollowList {
        listed: Vec<Summary>,
        asked: Millis,
    },
    /// Gives the calls that the server is to be sent, in order.
    Errands {
        is_retry: bool,
    },
    Finish {
        errand: Errand,
        answer: Option<Box<View>>,
        refusal: Option<ProblemCode>,
    },
    Upgrade {},
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Outcome {
    /// As the server would have answered.
    pub status: u16,
    pub answer: Value,
    /// The entries to store or delete, before the answer is given.
    pub writes: Entries,
    /// If set, nothing was done: the task is to be run again with this entry too.
    pub needs: Option<GameId>,
}

impl From<Problem> for Outcome {
    fn from(problem: Problem) -> Self {
        Self { status: problem.code.status(), answer: json(problem), ..Self::default() }
    }
}

impl Task {
    pub fn run(self, entries: Entries, now: Millis, rng: &mut impl Rng) -> Outcome {
        let mut device = Device { shelf: Shelf::new(entries), now, rng };
        match self.carry_out(&mut device) {
            Ok(answer) => Outcome { status: 200, answer, writes: device.shelf.writes, needs: None },
            Err(Stop::Refused(problem)) => problem.into(),
            Err(Stop::Needs(id)) => Outcome { needs: Some(id), ..Outcome::default() },
        }
    }

    fn carry_out(self, device: &mut Device<'_, impl Rng>) -> Result<Value, Stop> {
        Ok(match self {
            Self::Answer(fields) => device.answer(&fields)?,
            Self::Review(record) => json(coach::review(&record, &[])),
            Self::Navigate(navigation) => json(device.navigate(navigation)?),
            Self::Copy { view, idle } => json(device.take_copy(*view, idle)?),
            Self::FollowList { listed, asked } => json(device.follow_list(listed, asked)),
            Self::Errands { is_retry } => json(device.errands(is_retry)),
            Self::Finish { errand, answer, refusal } => {
                json(device.finish(&errand, answer.map(|view| *view), refusal)?)
            }
            Self::Upgrade {} => {
                device.upgrade();
                Value::Null
            }
        })
    }
}
