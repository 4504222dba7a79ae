//! Who is ahead in a tournament, and how much of that a room is shown.

use super::{Entrant, Tournament};
use crate::table::Millis;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// The player's number, from 1 in the order of arrival.
    pub player: u32,
    pub name: String,
    pub rank: u32,
    pub points: u32,
    pub wins: u32,
    /// The points of each heat that has ended, or `None` for one before they came, or that does not count.
    pub heats: Vec<Option<u32>>,
    /// Whether the host offers their place to a new device.
    pub awaited: bool,
    /// The numbers of the devices that ask for it.
    pub devices: Vec<u32>,
}

impl Standing {
    pub fn has_played(&self) -> bool {
        self.heats.iter().any(Option::is_some)
    }

    /// Points, then wins, then the better last heat.
    fn merit(&self, last_heat: Option<usize>) -> (u32, u32, Option<u32>) {
        let last_points = last_heat.and_then(|index| *self.heats.get(index)?);
        (self.points, self.wins, last_points)
    }
}

impl Tournament {
    /// Best first. Those who are still level share a rank.
    pub(super) fn standings(&self, now: Millis) -> Vec<Standing> {
        let standing = |entrant: &Entrant| {
            let ended = self.heats.iter().filter(|heat| heat.scores.is_some());
            let scores: Vec<_> = ended.map(|heat| heat.score_of(entrant.player)).collect();
            Standing {
                player: entrant.number,
                name: entrant.shown_name(),
                rank: 1,
                points: scores.iter().flatten().map(|score| score.points).sum(),
                wins: scores.iter().flatten().map(|score| u32::from(score.has_won)).sum(),
                heats: scores.iter().map(|score| score.map(|score| score.points)).collect(),
                awaited: entrant.is_awaited(now),
                devices: self.devices_asking(entrant, now),
            }
        };
        let mut standings: Vec<_> = self.entrants.iter().map(standing).collect();
        let last_heat = self.heats.iter().rposition(|heat| heat.counts());
        standings.sort_by_key(|standing| std::cmp::Reverse(standing.merit(last_heat)));
        for index in 1..standings.len() {
            let above = &standings[index - 1];
            let is_level = above.merit(last_heat) == standings[index].merit(last_heat);
            standings[index].rank = if is_level { above.rank } else { index as u32 + 1 };
        }
        standings
    }
}

/// The ranks down to `lowest` that a room may see, each with those who share it. Nobody is to be seen as last, so
/// past the first rank they cover the upper half at most, or three players of five.
pub fn leaders(standings: &[Standing], lowest: u32) -> Vec<&[Standing]> {
    let most = if standings.len() == 5 { 3 } else { standings.len() / 2 };
    let is_shown = |shared: &&[Standing]| {
        let Standing { rank, points, .. } = shared[0];
        let reach = rank as usize - 1 + shared.len();
        points > 0 && (rank == 1 || (rank <= lowest && reach <= most))
    };
    standings.chunk_by(|one, other| one.rank == other.rank).take_while(is_shown).collect()
}
