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

/// A score for each of `teams`, as they stand in `position`. Those who were `absent` come last and get nothing, and the
/// others score as at a smaller table.
pub fn scores(position: &Position, teams: &[Team], absent: &[Team]) -> Vec<Score> {
    let ranks: Vec<_> = teams.iter().filter(|team| !absent.contains(team)).map(|&team| position.rank(team)).collect();
    let score = |&team: &Team| {
        if absent.contains(&team) {
            return Score { place: ranks.len() as u8 + 1, points: 0, has_won: false };
        }
        let own = position.rank(team);
        let rivals = ranks.len() as u32 - 1;
        let ahead = ranks.iter().filter(|&&rank| rank < own).count() as u32;
        let beaten = ranks.iter().filter(|&&rank| rank > own).count() as u32;
        let level = rivals - ahead - beaten;
        // Someone who is left alone has beaten all that there was to beat.
        let share = (FOR_BEATING_ALL * (2 * beaten + level)).checked_div(2 * rivals).unwrap_or(FOR_BEATING_ALL);
        Score { place: ahead as u8 + 1, points: FOR_RACING + share, has_won: beaten == rivals }
    };
    teams.iter().map(score).collect()
}
