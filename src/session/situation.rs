//! What a team's choice depends on, so that a choice made ahead is known to be still the same one.

use crate::rules::{Manas, Phase, Position, Team, Theft};
use std::fmt;

/// The acting team's own part of a position. Other teams' gifts and advances leave it as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Situation {
    round: u32,
    phase: Phase,
    team: Team,
    /// Each runner's place, manas and advances left.
    runners: [(u8, Manas, u8); 3],
    bonus: Manas,
    bonus_owed: u8,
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
            bonus: position.bonus(),
            bonus_owed: position.bonus_owed(),
            theft: position.theft(),
        }
    }
}

/// A stored outbox holds the checksum of this text, so it must stay as it is.
impl fmt::Display for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}, {} {}", self.round, self.phase, self.team, self.bonus, self.bonus_owed)?;
        for (place, fiole, advances) in self.runners {
            write!(f, ", {place} {fiole} {advances}")?;
        }
        self.theft.map_or(Ok(()), |theft| write!(f, ", {} {} {}", theft.thief, theft.victim, theft.call))
    }
}
