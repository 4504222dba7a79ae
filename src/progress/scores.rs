//! Whole races against bots alone, counted for each level.

use super::tally::Tally;
use crate::advice::Level;
use serde::{Deserialize, Serialize};

/// Games, each known by the checksum of its steps. Unlike its id, that gives nobody access to the game.
pub(super) type Games = Tally<1000>;

/// The games against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// Wins with no hint. [`Score::wins`] adds up all three kinds.
    pub won: u32,
    pub won_with_hints: u32,
    /// Wins under a release that did not note hints.
    pub won_earlier: u32,
    pub lost: u32,
}

impl Score {
    pub fn wins(self) -> u32 {
        self.won.saturating_add(self.won_with_hints).saturating_add(self.won_earlier)
    }
}

/// The games that a [`Score`] counts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Against {
    #[serde(skip_serializing_if = "Games::is_empty")]
    pub won: Games,
    #[serde(skip_serializing_if = "Games::is_empty")]
    pub won_with_hints: Games,
    #[serde(skip_serializing_if = "Games::is_empty")]
    pub won_earlier: Games,
    #[serde(skip_serializing_if = "Games::is_empty")]
    pub lost: Games,
}

impl Against {
    pub fn score(&self) -> Score {
        Score {
            won: self.won.count(),
            won_with_hints: self.won_with_hints.count(),
            won_earlier: self.won_earlier.count(),
            lost: self.lost.count(),
        }
    }

    fn merge(&mut self, other: &Self) {
        self.won.merge(&other.won);
        self.won_with_hints.merge(&other.won_with_hints);
        self.won_earlier.merge(&other.won_earlier);
        self.lost.merge(&other.lost);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Scores {
    apprentice: Against,
    adept: Against,
    mage: Against,
    archmage: Against,
}

impl Scores {
    pub fn against(&self, level: Level) -> &Against {
        match level {
            Level::Apprentice => &self.apprentice,
            Level::Adept => &self.adept,
            Level::Mage => &self.mage,
            Level::Archmage => &self.archmage,
        }
    }

    pub fn against_mut(&mut self, level: Level) -> &mut Against {
        match level {
            Level::Apprentice => &mut self.apprentice,
            Level::Adept => &mut self.adept,
            Level::Mage => &mut self.mage,
            Level::Archmage => &mut self.archmage,
        }
    }

    pub fn merge(&mut self, other: &Self) {
        Level::ALL.into_iter().for_each(|level| self.against_mut(level).merge(other.against(level)));
    }
}
