//! Whether a win can be promised.

use crate::bot::pace;
use crate::rules::{Position, Team};

/// Whether `team` has two runners home in `end`, and wins whatever its rivals do in this round.
///
/// Every rival is taken to have its whole movement still to come, since a hint may be asked for ahead of the turn.
pub fn is_sure(end: &Position, team: Team) -> bool {
    let could_match = |&rival: &Team| {
        let furthest = rival.runners().into_iter().fold(*end, |position, runner| {
            let place = position.place(runner) + runner.kind.advances();
            position.with_place(runner, place.min(end.dungeon().length()))
        });
        pace::has_finished(&furthest, rival) && furthest.rear(rival) >= end.rear(team)
    };
    let mut rivals = end.teams().iter().filter(|&&other| other != team);
    pace::has_finished(end, team) && !rivals.any(could_match)
}
