//! The moments of a race: a change of lead, a runner home, and the last round.

use crate::rules::{Phase, Position, Runner, Team};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    Lead(Team),
    Home(Runner),
    LastRound,
}

/// Follows the positions on screen, one after the other.
pub struct Commentator {
    position: Position,
    /// The last team that was said to lead.
    leader: Option<Team>,
}

impl Commentator {
    pub fn new(position: Position) -> Self {
        Self { position, leader: position.ahead() }
    }

    pub fn follow(&mut self, now: Position) -> Option<Milestone> {
        let before = std::mem::replace(&mut self.position, now);
        let has_gone_back = now.runners().any(|runner| now.place(runner) < before.place(runner));
        if has_gone_back || now.phase() == Phase::Over {
            *self = Self::new(now);
            return None;
        }
        if now.is_last_round() {
            return (!before.is_last_round()).then_some(Milestone::LastRound);
        }
        if let Some(runner) = now.runners().find(|&runner| now.is_home(runner) && !before.is_home(runner)) {
            return Some(Milestone::Home(runner));
        }
        // Until every team has run, the lead is only that of whoever went first.
        if now.phase() == Phase::Movement {
            return None;
        }
        let leader = now.ahead().filter(|&team| Some(team) != self.leader)?;
        self.leader = Some(leader);
        Some(Milestone::Lead(leader))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Record;

    #[test]
    fn a_whole_game_has_its_moments_once_each() {
        let record: Record = include_str!("../../../../tests/records/whole-game.fairy").parse().unwrap();
        let mut commentator = Commentator::new(record.position_at(0));
        let mut told = Vec::new();
        for position in record.positions() {
            let Some(milestone) = commentator.follow(position) else { continue };
            assert!(match milestone {
                Milestone::Lead(team) => position.rank(team) == 1 && position.phase() != Phase::Movement,
                Milestone::Home(runner) => position.is_home(runner) && position.home_count(runner.team) == 1,
                Milestone::LastRound => position.is_last_round(),
            });
            told.push(milestone);
        }
        let leads: Vec<_> = told.iter().filter(|milestone| matches!(milestone, Milestone::Lead(_))).collect();
        assert!(leads.len() > 1 && leads.windows(2).all(|pair| pair[0] != pair[1]), "{told:?}");
        assert!(told.iter().any(|milestone| matches!(milestone, Milestone::Home(_))));
        assert_eq!(told.iter().position(|&milestone| milestone == Milestone::LastRound), Some(told.len() - 1));
        assert_eq!(commentator.follow(record.position_at(60)), None, "going back is no news");
    }
}
