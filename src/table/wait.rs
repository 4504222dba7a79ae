//! Whom a table waits for, for how long it has, and how long it will.

use super::heat_state::{HeatState, PATIENCE};
use super::{Digest, Millis, Occupant, Pace, Seat, Table};
use crate::rules::Team;

/// The extra time that a rematch gives someone who is still on the last game's podium. It has a limit, as a page may be
/// left there for ever.
const PODIUM_SECONDS: u64 = 600;

/// What the server knows of time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub now: Millis,
    /// For how long no server has been up, since [`Table::waiting_since`].
    pub downtime: Millis,
    /// How long a live table waits for a player, in seconds.
    pub patience: u32,
    /// In a rematch, whether the player who is to act still has the game before it open.
    pub is_on_podium: bool,
}

impl Table {
    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn waiting_since(&self) -> Millis {
        self.waiting_since
    }

    /// The seconds after which the others may free a seat, or in a heat a bot takes it.
    pub(super) fn patience(&self, clock: Clock) -> u32 {
        match self.pace {
            Pace::Slow => clock.patience.max(Pace::SLOW_SECONDS),
            Pace::Live if self.is_in_a_heat() => clock.patience.min(PATIENCE),
            Pace::Live => clock.patience,
        }
    }

    /// Seconds for which whoever is to act has kept the game waiting. Nobody does while it could not go on anyway.
    pub(super) fn waited(&self, clock: Clock) -> u32 {
        let seconds = clock.now.saturating_sub(self.waiting_since).saturating_sub(clock.downtime) / 1000;
        let seconds = seconds.saturating_sub(if clock.is_on_podium { PODIUM_SECONDS } else { 0 });
        let seconds = seconds + self.heat.as_ref().map_or(0, HeatState::overrun);
        let is_held = self.has_open_seat() || self.is_paused() || self.is_stopped();
        if is_held { 0 } else { u32::try_from(seconds).unwrap_or(u32::MAX) }
    }

    pub(super) fn has_open_seat(&self) -> bool {
        self.seats.iter().any(|seat| seat.occupant == Occupant::Open)
    }

    /// The person who is to act, if someone on another device waits for them.
    pub fn awaited(&self) -> Option<(Team, Digest)> {
        let team = self.position.to_act().filter(|_| !self.has_ended())?;
        let browser = self.seats.iter().find(|seat| seat.team == team)?.browser()?;
        let mut others = self.seats.iter().filter_map(Seat::browser).chain(self.host);
        others.any(|other| other != browser).then_some((team, browser))
    }

    /// In a slow game, the seconds that are left before the seat of the person who is to act can be freed.
    pub(super) fn deadline(&self, clock: Clock) -> Option<u32> {
        if self.pace != Pace::Slow || self.has_open_seat() || self.awaited().is_none() {
            return None;
        }
        Some(self.patience(clock).saturating_sub(self.waited(clock)))
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }
}
