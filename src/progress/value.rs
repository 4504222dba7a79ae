//! All that a player has earned. Its JSON is in databases and in browsers: only add to it.

use super::scores::{Games, Score, Scores};
use super::tally::Tally;
use super::trend::Trend;
use crate::adventure::STARS_A_STAGE;
use crate::advice::Level;
use serde::{Deserialize, Serialize};

/// The most that its JSON can weigh, with every list full.
pub const MAX_BYTES: usize = 224 << 10;
/// Room for the stages of later releases.
const MAX_STAGES: usize = 64;

/// Days since 1970.
pub type Day = u32;

/// All that a player has earned. It holds no name and no game's id.
///
/// Deserializing checks no limit, and merging does: read a copy from outside with [`Progress::read`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub(super) scores: Scores,
    /// The games that an earlier release has counted in `scores`, without saying where.
    pub(super) counted_earlier: Games,
    pub(super) trend: Trend,
    /// From the first, up to the last that has been played.
    stages: Vec<AtStage>,
    /// The lowest bit is lesson 1.
    lessons: u32,
    /// The days of the daily puzzles.
    pub(super) puzzles: Tally<1000>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct AtStage {
    pub stars: u8,
    pub lost: Tally<20>,
}

/// The bit of lesson `number`, or 0 if it has none.
fn lesson_bit(number: u8) -> u32 {
    number.checked_sub(1).and_then(|place| 1_u32.checked_shl(place.into())).unwrap_or(0)
}

impl Progress {
    /// Takes in all that `other` holds. The order of merges does not matter, nor does a repeat.
    pub fn merge(&mut self, other: &Self) {
        self.scores.merge(&other.scores);
        self.counted_earlier.merge(&other.counted_earlier);
        self.trend.merge(&other.trend);
        for (number, theirs) in (1..=MAX_STAGES as u8).zip(&other.stages) {
            if let Some(ours) = self.stage_mut(number) {
                ours.stars = ours.stars.max(theirs.stars.min(STARS_A_STAGE));
                ours.lost.merge(&theirs.lost);
            }
        }
        self.lessons |= other.lessons;
        self.puzzles.merge(&other.puzzles);
    }

    /// The progress that a browser or a database holds as `json`. Text that cannot be read gives an empty one, which
    /// the next merge fills from the other copy.
    pub fn read(json: &str) -> Self {
        let mut progress = Self::default();
        progress.merge(&serde_json::from_str(json).unwrap_or_default());
        progress
    }

    /// What [`Progress::read`] reads. It is empty while nothing is earned.
    pub fn write(&self) -> String {
        if self.is_new() { String::new() } else { serde_json::to_string(self).unwrap_or_default() }
    }

    /// Whether there is nothing at all yet.
    pub fn is_new(&self) -> bool {
        *self == Self::default()
    }

    pub fn record(&self, level: Level) -> Score {
        self.scores.against(level).score()
    }

    /// The accuracies of the latest games that had enough choices to tell, the oldest first.
    pub fn accuracies(&self) -> Vec<u8> {
        self.trend.games().iter().filter_map(|played| played.accuracy).collect()
    }

    /// The most that one game of this stage has earned. Stages are numbered from 1.
    pub fn stars(&self, stage: u8) -> u8 {
        self.stage(stage).map_or(0, |stage| stage.stars)
    }

    pub fn all_stars(&self) -> u32 {
        self.stages.iter().map(|stage| u32::from(stage.stars)).sum()
    }

    pub fn losses(&self, stage: u8) -> u32 {
        self.stage(stage).map_or(0, |stage| stage.lost.count())
    }

    fn stage(&self, number: u8) -> Option<&AtStage> {
        self.stages.get(usize::from(number).checked_sub(1)?)
    }

    pub(super) fn stage_mut(&mut self, number: u8) -> Option<&mut AtStage> {
        let index = usize::from(number).checked_sub(1).filter(|&index| index < MAX_STAGES)?;
        if index >= self.stages.len() {
            self.stages.resize_with(index + 1, AtStage::default);
        }
        self.stages.get_mut(index)
    }

    /// Lessons are numbered from 1 to 32.
    pub fn has_lesson(&self, number: u8) -> bool {
        self.lessons & lesson_bit(number) != 0
    }

    pub fn finish_lesson(&mut self, number: u8) {
        self.lessons |= lesson_bit(number);
    }

    pub fn has_puzzle(&self, day: Day) -> bool {
        self.puzzles.has(day)
    }

    /// Notes the puzzle of `day` as solved. It counts in a streak for that day, whenever it was solved.
    pub fn solve_puzzle(&mut self, day: Day) {
        self.puzzles.add(day);
    }

    pub fn puzzles_solved(&self) -> u32 {
        self.puzzles.count()
    }

    /// How many days running have their puzzle solved, up to `today`, or up to yesterday while today's is not.
    pub fn streak(&self, today: Day) -> u32 {
        let last = if self.has_puzzle(today) { today } else { today.saturating_sub(1) };
        (0..=last).rev().take_while(|&day| self.has_puzzle(day)).count() as u32
    }
}
