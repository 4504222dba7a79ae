//! All that the archmage has learned. `fairy-race train` rebuilds the two files.

use super::net::Inputs;
use super::pace::{self, PaceNet};
use super::race::{self, RaceNet};
use crate::rules::{Dungeon, Position, Team};
use std::sync::LazyLock;

pub struct Brain {
    pub pace: PaceNet,
    pub race: RaceNet,
}

impl Brain {
    /// The one that the program carries.
    pub fn learned() -> &'static Self {
        static LEARNED: LazyLock<Brain> =
            LazyLock::new(|| Brain::from_bytes(include_bytes!("weights/pace.bin"), include_bytes!("weights/race.bin")));
        &LEARNED
    }

    /// With no bytes, a brain that trusts the rough counts.
    pub fn from_bytes(pace: &[u8], race: &[u8]) -> Self {
        // Any position declares every input.
        let sample = Position::bare(Dungeon::STANDARD, &Team::ALL);
        let mut inputs = Inputs::default();
        pace::describe(&sample, Team::Pink, &mut inputs);
        let pace = PaceNet::from_bytes(inputs.rows, pace);
        let half = Self { pace, race: RaceNet::from_bytes(0, &[]) };
        Self { race: RaceNet::from_bytes(race::describe(&half, &sample)[0].1.rows, race), ..half }
    }
}
