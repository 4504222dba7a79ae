//! Whom a table waits for, for how long it has, and how long it will.

use super::{Digest, Millis, Occupant, Table};
use crate::named::named;
use crate::rules::Team;

named! {
    /// A slow table is for friends who are not online at the same time.
    Pace { Live = "live", Slow = "slow" }
}

impl Pace {
    const SLOW_SECONDS: u32 = 3 * 24 * 60 * 60;

    /// The seconds after which the others may free a seat. `live` is the server's setting.
    pub fn patience(self, live: u32) -> u32 {
        if self == Self::Slow { Self::SLOW_SECONDS.max(live) } else { live }
    }
}

/// What the server knows of time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub now: Millis,
    /// For how long no server has been up, since [`Table::waiting_since`].
    pub downtime: Millis,
    /// That of a live table, in seconds.
    pub patience: u32,
}

impl Table {
    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn waiting_since(&self) -> Millis {
        self.waiting_since
    }

    /// Seconds for which whoever is to act has kept the game waiting. Nobody does while a seat is open.
    pub(super) fn waited(&self, clock: Clock) -> u32 {
        let seconds = clock.now.saturating_sub(self.waiting_since).saturating_sub(clock.downtime) / 1000;
        if self.has_open_seat() { 0 } else { u32::try_from(seconds).unwrap_or(u32::MAX) }
    }

    pub(super) fn has_open_seat(&self) -> bool {
        self.seats.iter().any(|seat| seat.occupant == Occupant::Open)
    }

    /// The person who is to act, if someone on another device waits for them.
    pub fn awaited(&self) -> Option<(Team, Digest)> {
        let team = self.position.to_act().filter(|_| !self.has_ended())?;
        let browser = self.seats.iter().find(|seat| seat.team == team)?.browser()?;
        self.seats.iter().any(|seat| seat.browser().is_some_and(|other| other != browser)).then_some((team, browser))
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }
}
