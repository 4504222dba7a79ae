//! What a page is told in return for its copy of the progress.

use super::Score;
use crate::advice::{Level, Skill};
use crate::rules::Team;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Synced {
    /// The merged progress, as the text to keep. A game's page never looks inside it.
    pub progress: String,
    /// Of the game that was named, unless the caller has earned nothing by it.
    pub verdict: Option<Verdict>,
}

/// What one finished game comes to, for one browser.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Of each team that it played from start to end.
    pub skills: Vec<(Team, Skill)>,
    pub has_hints: bool,
    /// For a whole race against bots alone: the strongest of them, and the score against it with this game.
    pub record: Option<(Level, Score)>,
    pub stage: Option<StageVerdict>,
}

/// When a game is looked at again, what was held "before" includes its own stars.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageVerdict {
    /// Those of this game.
    pub stars: u8,
    /// The stage's best until then.
    pub stars_before: u8,
    pub all_stars_before: u32,
    pub all_stars: u32,
    /// At this stage, with this game.
    pub losses: u32,
}
