//! What `bot` and `coach` tell a page. It stands apart so that the WASM can read it without carrying them.

mod level;
mod reason;
mod skill;

pub use level::Level;
pub use reason::{Reason, ReasonCode};
pub use skill::Skill;

use crate::named::named;
use crate::record::Record;
use crate::rules::{Step, Team};
use serde::{Deserialize, Serialize};

/// A chance of winning, or a change in one, in thousandths.
pub type PerMille = i32;

/// The archmage's plan for the team that is to act.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// That team's steps in order, up to the end of its turn, the next draw, or another team's choice.
    pub steps: Vec<Step>,
    /// In supply, the advances that go with them.
    pub then: Option<Vec<Step>>,
    pub reason: Reason,
    /// The step of `steps` or `then` that the reason is about, or `None` if it is about something left undone.
    pub explains: Option<Step>,
}

/// How a game was won and lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The moments at which chances were estimated, as counts of steps: the first is 0, the last the whole game.
    pub moments: Vec<u32>,
    /// In the order of the record's `teams:` line.
    pub teams: Vec<TeamReview>,
}

/// One team's part of a [`Review`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamReview {
    pub team: Team,
    /// Its chance of winning at each of the review's moments.
    pub chances: Vec<PerMille>,
    /// What all the draws added to its chance, beyond what they add on average.
    pub luck: PerMille,
    /// What its own choices took from its chance; never negative.
    pub lost: PerMille,
    /// As [`Skill::accuracy`].
    pub accuracy: u8,
    /// As [`Skill::choices`].
    pub choices: u32,
    /// Its three costliest turns at most, the worst first. One that cost very little is left out.
    pub mistakes: Vec<Mistake>,
    pub best: Option<BestTurn>,
}

impl TeamReview {
    pub fn skill(&self) -> Skill {
        Skill { accuracy: self.accuracy, choices: self.choices }
    }
}

/// The round in which a team's gifts and advances did most for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestTurn {
    /// How many steps came before its supply turn.
    pub at: u32,
    /// That turn and the movement after it, without their passes.
    pub played: Vec<Step>,
    pub reason: Reason,
}

/// A turn that could have been played better.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many steps came before it.
    pub at: u32,
    pub played: Vec<Step>,
    /// The advances that the team went on to make in that round, leaving out any that its bonus paid for.
    pub played_then: Option<Vec<Step>>,
    pub better: Vec<Step>,
    /// In supply, the advances that go with the better steps.
    pub then: Option<Vec<Step>>,
    /// The chance of winning that was lost. For a supply turn, it includes what the movement after it lost.
    pub cost: PerMille,
    pub reason: Reason,
}

/// "Find the gifts that move your team furthest this round."
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Ends at the supply turn of the first team, with no fiole overflowing.
    pub record: Record,
    /// The most that the sum of the team's `Position::stride` can be made.
    pub best: u8,
    /// A shortest list of gifts and discards that gets there.
    pub solution: Vec<Step>,
    pub grade: Grade,
}

named! {
    /// How hard a puzzle is, by the fewest gifts that solve it.
    Grade { Easy = "easy", Medium = "medium", Hard = "hard" }
}
