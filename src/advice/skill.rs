//! How well a team chose, and which bot plays like that.

use super::Level;
use serde::{Deserialize, Serialize};

/// How well a team chose in one game. `docs/bots.md` has the method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    /// From 0 to 100. It is 0 with no choice.
    pub accuracy: u8,
    /// How many choices it comes from. What was forced or hinted is not among them.
    pub choices: u32,
}

impl Skill {
    /// Fewer choices say too little of a player.
    const FEWEST_CHOICES: u32 = 5;

    /// Whether the team made enough choices of its own to be compared with a bot.
    pub fn is_telling(self) -> bool {
        self.choices >= Self::FEWEST_CHOICES
    }

    /// The bot that the team played like. `None` with too few choices, or far below the apprentice.
    pub fn like(self) -> Option<Level> {
        if !self.is_telling() {
            return None;
        }
        Level::ALL.into_iter().rfind(|level| self.accuracy >= level.accuracy())
    }
}

impl Level {
    /// The least accuracy that counts as playing like this level.
    pub const fn accuracy(self) -> u8 {
        match self {
            Self::Apprentice => 15,
            Self::Adept => 55,
            Self::Mage => 70,
            Self::Archmage => 96,
        }
    }
}
