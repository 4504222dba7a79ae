//! A player's latest games, in the order in which they ended.

use serde::{Deserialize, Serialize};

/// How many are kept.
const KEPT: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Played {
    /// In seconds since 1970.
    pub ended: u32,
    /// The checksum of its steps.
    pub game: u32,
    /// `None` with too few choices to tell.
    pub accuracy: Option<u8>,
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Trend(Vec<Played>);

impl Trend {
    pub fn games(&self) -> &[Played] {
        let Self(games) = self;
        games
    }

    /// Of two reports of one game, the later stands, in whichever order they come.
    pub fn add(&mut self, played: Played) {
        let Self(games) = self;
        let played = Played { accuracy: played.accuracy.map(|accuracy| accuracy.min(100)), ..played };
        games.retain(|&known| known.game != played.game || known > played);
        if games.iter().all(|known| known.game != played.game) {
            games.insert(games.partition_point(|&known| known < played), played);
        }
        if games.len() > KEPT {
            games.remove(0);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.games().iter().for_each(|&played| self.add(played));
    }
}
