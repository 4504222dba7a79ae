//! Gifts made ahead of a turn, and the plans that a page makes.

use super::Situation;
use crate::rules::{Phase, Position, Step, Team};
use crate::table::{Plan, advance_all, at_turn, next_turn, play_turn};

/// The next turn of `team` after its `chosen` steps, and every step that gets there from `position`.
///
/// Only choices are kept between calls: the table plays a forced discard as the turn comes, and a list that still
/// held it would then throw away a second mana.
pub(super) fn rehearse(position: &Position, team: Team, chosen: &[Step]) -> Option<(Position, Vec<Step>)> {
    let mut turn = at_turn(position, team, next_turn(position, team)?);
    let mut steps = play_turn(&mut turn, &[]).ok()?;
    for &step in chosen {
        steps.extend(play_turn(&mut turn, &[step]).ok()?);
    }
    Some((turn, steps))
}

/// What the next turn of `team` starts from, or goes on from.
pub(super) fn situation_ahead(position: &Position, team: Team) -> Option<Situation> {
    rehearse(position, team, &[]).map(|(turn, _)| Situation::of(&turn))
}

/// The plan that ends the supply of `team` after its `chosen` steps, unless that is over, and does nothing more.
/// With it comes that turn, as it then stands.
pub(super) fn supply_plan(position: &Position, team: Team, chosen: &[Step]) -> Option<(Plan, Position)> {
    let (turn, steps) = rehearse(position, team, chosen)?;
    let supply = (turn.phase() == Phase::Supply).then_some(steps);
    Some((Plan { round: position.round(), supply, ..Plan::default() }, turn))
}

/// The plan that ends the supply of `team` after its `chosen` steps, then makes every advance that it can pay for.
pub fn advancing_plan(position: &Position, team: Team, chosen: &[Step]) -> Option<Plan> {
    let (plan, turn) = supply_plan(position, team, chosen)?;
    Some(Plan { movement: Some(advance_all(&at_turn(&turn, team, Phase::Movement))), ..plan })
}

/// The gifts and discards of a course, and then its advances.
pub(super) fn split_course(steps: &[Step]) -> (&[Step], &[Step]) {
    steps.split_at(steps.partition_point(|step| !matches!(step, Step::Advance { .. })))
}

/// The plan that follows a course.
pub(super) fn course_plan(position: &Position, team: Team, steps: &[Step]) -> Option<Plan> {
    let (chosen, advances) = split_course(steps);
    let (plan, _) = supply_plan(position, team, chosen)?;
    Some(Plan { movement: Some(advances.to_vec()), ..plan })
}
