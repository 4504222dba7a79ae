//! The plan that the coach teaches: the archmage's, without the steps that the end of the game makes needless.
//!
//! A finisher's fiole is emptied and no round follows, so the archmage sees no cost in a last gift or discard.

use super::{victory, way};
use crate::bot::forecast::Forecast;
use crate::bot::gifts::{Gifts, Keep};
use crate::bot::pace::{self, PaceNet};
use crate::bot::{after, archmage, moves};
use crate::rules::{Phase, Position, Step, Team};
use std::cmp::Reverse;

/// Two chances that differ by less than this are equal, but for rounding.
const ROUNDING: f32 = 1e-4;

/// The acting team's steps up to the end of its turn, a draw, or another team's choice.
pub fn of(net: &PaceNet, position: &Position) -> Vec<Step> {
    let steps = archmage::plan(net, position);
    let shorter = match position.phase() {
        Phase::Supply => fewer_gifts(net, position, &steps),
        Phase::Movement => fewer_discards(position, &steps),
        Phase::Theft | Phase::Over => None,
    };
    shorter.unwrap_or(steps)
}

/// The shortest supply turn that ends the game as well as `steps` do, if it is shorter.
fn fewer_gifts(net: &PaceNet, start: &Position, steps: &[Step]) -> Option<Vec<Step>> {
    let team = start.turn();
    let supplied = way::end(start, steps);
    let can_finish = |runner: &_| supplied.place(*runner) + supplied.stride(*runner) == supplied.dungeon().length();
    if team.runners().into_iter().filter(can_finish).count() < usize::from(Position::RUNNERS_TO_WIN) {
        return None;
    }
    let forecast = Forecast::new(net, start, Some(team));
    let planned = way::with_movement(&forecast, start, steps);
    let planned_end = way::end(start, &planned);
    if !pace::has_finished(&planned_end, team) {
        return None;
    }
    let planned_chance = way::chance(&forecast, start, &planned);

    let gifts = Gifts::search(start, Keep::Fullest);
    let mut paths: Vec<_> = gifts.arrangements().map(|arrangement| gifts.path(arrangement.id)).collect();
    paths.iter_mut().for_each(|path| path.push(Step::Pass { team }));
    paths.retain(|path| path.len() < steps.len());
    paths.sort_by_key(Vec::len);
    let is_as_good = |whole: &[Step]| {
        let end = way::end(start, whole);
        victory::is_sure(&end, team)
            || (is_as_far(&end, &planned_end, team) && way::chance(&forecast, start, whole) > planned_chance - ROUNDING)
    };
    // Running everyone is quick to judge, and rules most paths out.
    let could_finish = |path: &Vec<Step>| pace::has_finished(&way::end(start, &way::plain(start, path)), team);
    let mut hopeful = paths.into_iter().filter(could_finish);
    hopeful.find(|path| is_as_good(&way::with_movement(&forecast, start, path)))
}

/// The same movement, with its bonus handed out so that the least is discarded, if it ends the game.
fn fewer_discards(start: &Position, steps: &[Step]) -> Option<Vec<Step>> {
    let team = start.turn();
    let planned_end = way::end(start, steps);
    let discards = |steps: &[Step]| steps.iter().filter(|step| matches!(step, Step::Discard { .. })).count();
    if discards(steps) == 0 || !pace::has_finished(&planned_end, team) {
        return None;
    }
    // The bonus is in hand already, unless it is one that the team picks.
    let before_bonus = if start.arrivals().contains(&team) { &[] } else { way::up_to_bonus(start, steps) };
    let mut lines = Vec::new();
    moves::each_stop(&after(start, before_bonus), &mut |stop, line| {
        if is_as_far(stop, &planned_end, team) {
            lines.push([before_bonus, line, &[Step::Pass { team }]].concat());
        }
    });
    let tidiest = lines.into_iter().min_by_key(|line| (discards(line), Reverse(way::corridors(line))))?;
    (discards(&tidiest) < discards(steps)).then_some(tidiest)
}

fn is_as_far(end: &Position, other: &Position, team: Team) -> bool {
    team.runners().into_iter().all(|runner| end.place(runner) >= other.place(runner))
}
