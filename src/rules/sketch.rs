//! Shortcuts for a search or a plan that asks "what if?". They skip the order of play, so their results are never a game's.

use super::position::Pending;
#[cfg(any(feature = "device", not(target_arch = "wasm32")))]
use super::{Manas, Runner};
use super::{Phase, Position, Team};

impl Position {
    /// The same board at the start of the turn of `team` in `phase`.
    #[doc(hidden)]
    pub fn with_turn(mut self, team: Team, phase: Phase) -> Self {
        self.turn = self.teams().iter().position(|&other| other == team).unwrap_or(0) as u8;
        self.phase = phase;
        self.pending = Pending::None;
        self.advanced = [0; 3];
        self.drop_bonus();
        self
    }

    /// The same board in a movement turn, with no bonus left to draw or hand out.
    #[doc(hidden)]
    pub fn without_bonus(mut self) -> Self {
        self.pending = Pending::None;
        self.drop_bonus();
        self
    }

    fn drop_bonus(&mut self) {
        self.bag += std::mem::take(&mut self.bonus);
        self.bonus_owed = 0;
    }

    /// The same board, had the team whose turn it is done nothing more in it, not even a discard.
    #[doc(hidden)]
    pub fn without_turn(mut self) -> Self {
        self.drop_bonus();
        self.end_turn();
        self
    }
}

#[cfg(any(feature = "device", not(target_arch = "wasm32")))]
impl Position {
    /// The same board with `runner` at `place`.
    pub(crate) fn with_place(mut self, runner: Runner, place: u8) -> Self {
        self.places[runner.index()] = place;
        self
    }

    /// The same board with other manas for `runner`, exchanged with the bag.
    pub(crate) fn with_fiole(mut self, runner: Runner, fiole: Manas) -> Self {
        self.spend(runner, self.fiole(runner));
        self.bag -= fiole;
        self.fioles[runner.index()] = fiole;
        self
    }

    /// The same board with the runners of `team` as they are in `other`.
    pub(crate) fn with_team_of(mut self, other: &Self, team: Team) -> Self {
        for runner in team.runners() {
            self = self.with_fiole(runner, other.fiole(runner)).with_place(runner, other.place(runner));
        }
        if other.arrivals().contains(&team) && !self.arrivals().contains(&team) {
            self.arrivals[usize::from(self.arrival_count)] = team;
            self.arrival_count += 1;
        }
        self
    }
}
