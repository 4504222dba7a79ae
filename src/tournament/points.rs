//! What a table's game is worth to each of its players.
//!
//! Twelve points are earned by beating every rival, and a share of them by beating some. So a player can expect the
//! same at a table of any size: 14, 10, 6 and 2 for four, 14, 8 and 2 for three, 14 and 2 for two.

use crate::rules::{Position, Team};
use serde::{Deserialize, Serialize};

const FOR_RACING: u32 = 2;
const FOR_BEATING_ALL: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// From 1. Teams that are level share one, and the points of the places that they cover.
    pub place: u8,
    pub points: u32,
    /// Whether they came first, and alone.
    pub has_won: bool,
}

impl Score {
    /// For a game that has been lost or erased: as if everyone were level.
    pub(super) const LEVEL: Self = Self { place: 1, points: FOR_RACING + FOR_BEATING_ALL / 2, has_won: false };
}

/// For each of `teams`, as they stand in `position`. Those who were `absent` come last, and get nothing.
pub fn scores(position: &Position, teams: &[Team], absent: &[Team]) -> Vec<Score> {
    let rank = |team| if absent.contains(&team) { u8::MAX } else { position.rank(team) };
    let score = |&team: &Team| {
        let rivals = || teams.iter().copied().filter(move |&rival| rival != team);
        let beaten = rivals().filter(|&rival| rank(rival) > rank(team)).count() as u32;
        let level = rivals().filter(|&rival| rank(rival) == rank(team)).count() as u32;
        let count = rivals().count().max(1) as u32;
        let earned = FOR_RACING + FOR_BEATING_ALL * (2 * beaten + level) / (2 * count);
        Score {
            place: (1 + count - beaten - level) as u8,
            points: if absent.contains(&team) { 0 } else { earned },
            has_won: beaten == count,
        }
    };
    teams.iter().map(score).collect()
}
