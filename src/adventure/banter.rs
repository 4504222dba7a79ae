//! What a rival has to say of the race. It is worked out from the steps alone, so an undo or a reload keeps it true.

use super::{PLAYER, Rival};
use crate::record::Record;
use crate::rules::{Due, Kind, Phase, Position, Step, Team};

/// The event that a rival remarks on. "You" is the player, and "I" the rival.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// The player has yet to do anything.
    Start,
    YourGift,
    /// The player's lutin has run two corridors in one turn.
    YourDash,
    YourLead,
    MyLead,
    /// In a theft, whoever began it.
    YouTook,
    ITook,
    /// A team's first runner is home.
    YourHome,
    MyHome,
    YourWin,
    MyWin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub rival: Rival,
    pub cue: Cue,
}

/// What is being said after `count` steps, by one of `rivals`. The first of them answers what the player does.
///
/// Each line is said once in a game. It lasts for a round, or until it is no longer true.
pub fn line(record: &Record, count: usize, rivals: &[Rival]) -> Option<Line> {
    let host = *rivals.first()?;
    let mut now = record.position_at(0);
    let mut said = Vec::new();
    let mut line = Line { rival: host, cue: Cue::Start };
    let mut said_at = now;
    for &step in record.steps().iter().take(count) {
        let before = now;
        now = before.after(step).ok()?;
        if let Some(new) = answer(step, &before, &now, rivals)
            && !said.contains(&new)
        {
            said.push(new);
            line = new;
            said_at = now;
        }
    }
    let expiry = (said_at.round().saturating_add(1), said_at.phase());
    let is_recent = (now.round(), now.phase()) < expiry;
    let is_still_true = match line.cue {
        Cue::YourLead => leader(&now) == Some(PLAYER),
        Cue::MyLead => leader(&now) == Some(line.rival.team()),
        // One runner home is no news once some team has two.
        Cue::YourHome | Cue::MyHome => !now.is_last_round(),
        _ => true,
    };
    (is_recent && is_still_true).then_some(line)
}

/// The team whose bar in the standings is the longest. A lead by the third runner alone does not show there.
fn leader(position: &Position) -> Option<Team> {
    let team = position.ahead()?;
    let is_behind = |&other: &Team| other == team || position.way_to_go(other) > position.way_to_go(team);
    position.teams().iter().all(is_behind).then_some(team)
}

/// The line that `step` calls for, if any.
fn answer(step: Step, before: &Position, after: &Position, rivals: &[Rival]) -> Option<Line> {
    let by_host = |cue| Some(Line { rival: *rivals.first()?, cue });
    let by = |team: Team, cue| rivals.iter().find(|rival| rival.team() == team).map(|&rival| Line { rival, cue });
    let for_either = |team: Team, yours, mine| if team == PLAYER { by_host(yours) } else { by(team, mine) };
    if let Some(winner) = after.winner() {
        return for_either(winner, Cue::YourWin, Cue::MyWin);
    }
    match (step, before.due()) {
        (Step::Give { giver, .. }, _) if giver.team == PLAYER => by_host(Cue::YourGift),
        (Step::Advance { runner }, _) if after.is_home(runner) && after.home_count(runner.team) == 1 => {
            for_either(runner.team, Cue::YourHome, Cue::MyHome)
        }
        (Step::Advance { runner }, _) if runner == PLAYER.runner(Kind::Lutin) && after.advances_left(runner) == 0 => {
            by_host(Cue::YourDash).filter(|_| before.advances_left(runner) == 1)
        }
        (Step::Take { team: PLAYER, .. }, Due::Take { loser, .. }) => by(loser.team, Cue::YouTook),
        (Step::Take { team, .. }, Due::Take { loser, .. }) if loser.team == PLAYER => by(team, Cue::ITook),
        // The lead counts only once every team has moved: before that, it is just that of whoever went first.
        (Step::Pass { .. }, _) if before.phase() == Phase::Movement && after.phase() != Phase::Movement => {
            // In the first round, and once a runner is home, there are better things to talk about.
            if before.round() == 1 || !after.arrivals().is_empty() {
                return None;
            }
            for_either(leader(after)?, Cue::YourLead, Cue::MyLead)
        }
        _ => None,
    }
}
