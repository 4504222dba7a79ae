//! What a page is told in return for its copy of the progress.

use super::Score;
use crate::advice::{Level, Skill};
use crate::rules::Team;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Synced {
    /// The merged progress, as the text to keep. A game's page never looks inside it.
    pub progress: String,
    /// What the game that the page named comes to, or `None` if the caller has earned nothing by it.
    pub verdict: Option<Verdict>,
}

/// What one finished game comes to, for one browser.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The skill of each team that the browser played from start to end.
    pub skills: Vec<(Team, Skill)>,
    pub has_hints: bool,
    /// For a whole race against bots alone: the strongest of them, and the score against it with this game.
    pub record: Option<(Level, Score)>,
    pub stage: Option<StageVerdict>,
}

/// What a game does to a stage's stars. When a game is looked at again, what was held "before" includes its own stars.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageVerdict {
    /// The stars of this game.
    pub stars: u8,
    /// The stage's best until then.
    pub stars_before: u8,
    pub all_stars_before: u32,
    pub all_stars: u32,
    /// The games lost at this stage, this one included.
    pub losses: u32,
}
