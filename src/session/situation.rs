//! What a team's choice depends on, so that a choice made ahead is known to be still the same one.

use crate::rules::{Manas, Phase, Position, Team, Theft};

/// The acting team's own part of a position. Other teams' gifts and advances leave it as it is.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Situation {
    round: u32,
    phase: Phase,
    team: Team,
    /// Each runner's place, manas and advances left.
    runners: [(u8, Manas, u8); 3],
    bonus: (Manas, u8),
    theft: Option<Theft>,
}

impl Situation {
    pub fn of(position: &Position) -> Self {
        let team = position.to_act().unwrap_or(position.turn());
        let describe = |runner| (position.place(runner), position.fiole(runner), position.advances_left(runner));
        Self {
            round: position.round(),
            phase: position.phase(),
            team,
            runners: team.runners().map(describe),
            bonus: (position.bonus(), position.bonus_owed()),
            theft: position.theft(),
        }
    }
}
