//! The mage: it judges its pace as the archmage does, but is impatient, sees one gift at a time, and races as if alone.
//!
//! So it hardly ever waits for a team-mate, misses an exchange whose first gift gains nothing unless that brings its team
//! home, and stops beside an ogre. It looks at its rivals only in the theft phase.

use super::gifts::{Gifts, Keep};
use super::pace::{self, PaceNet};
use super::solo::Courses;
use super::{after, archmage, best_by, moves, room};
use crate::rules::{Due, Phase, Position, Runner, Step, Team};
use std::cmp::Reverse;

/// By how many rounds it overrates each corridor that it passes now. This sets its strength.
const IMPATIENCE: f32 = 0.6;
/// The rounds that a gift must seem to save. As every gift gains at least this, a turn can never go round in a circle.
const WORTH_GIVING: f32 = 0.03;
/// The rounds that it expects a bonus mana to save, whatever the bag holds.
const BONUS_MANA: f32 = 0.35;

pub fn decide(net: &PaceNet, position: &Position, team: Team) -> Vec<Step> {
    match position.phase() {
        Phase::Supply => finishing_gifts(position, team).unwrap_or_else(|| vec![supply_step(net, position, team)]),
        Phase::Movement => {
            let courses = Courses::search(net, position);
            let best = best_by(&courses.ranked, |course| -as_it_seems(course.rounds, &course.stop, team));
            best.map_or_else(|| vec![Step::Pass { team }], |course| courses.steps(course))
        }
        Phase::Theft | Phase::Over => archmage::decide(net, position, team),
    }
}

/// The shortest supply turn that pays for a second runner's way home, and takes the third furthest.
fn finishing_gifts(position: &Position, team: Team) -> Option<Vec<Step>> {
    let length = position.dungeon().length();
    let is_near = |runner: &Runner| position.place(*runner) + runner.kind.advances() >= length;
    if team.runners().into_iter().filter(is_near).count() < usize::from(Position::RUNNERS_TO_WIN) {
        return None;
    }
    let gifts = Gifts::search(position, Keep::Fullest);
    let finishes = gifts.arrangements().filter_map(|way| {
        let mut reached = team.runners().map(|runner| way.position.place(runner) + way.position.stride(runner));
        reached.sort_unstable();
        let [third, second, _] = reached;
        (second == length).then_some((Reverse(third), way.steps, way.id))
    });
    let (_, _, best) = finishes.min()?;
    let mut steps = gifts.path(best);
    steps.push(Step::Pass { team });
    Some(steps)
}

fn supply_step(net: &PaceNet, position: &Position, team: Team) -> Step {
    let rounds_after = |step: Step| rounds_when_settled(net, &after(position, &[step]), team);
    let legal = position.legal().into_iter();
    let chosen = if position.due() == Due::Turn(team) {
        let to_beat = rounds_when_settled(net, position, team) - WORTH_GIVING;
        let gifts = legal.filter(|step| matches!(step, Step::Give { .. }));
        let best_gift = best_by(gifts, |&gift| -rounds_after(gift)).filter(|&gift| rounds_after(gift) < to_beat);
        best_gift.or_else(|| room::discards(position, team).next())
    } else {
        best_by(legal, |&discard| -rounds_after(discard))
    };
    chosen.unwrap_or(Step::Pass { team })
}

/// The rounds that seem left if `team` gives no more, and makes its best discards and advances.
fn rounds_when_settled(net: &PaceNet, position: &Position, team: Team) -> f32 {
    if position.due() != Due::Turn(team) {
        let discarded = position.legal().into_iter().map(|discard| after(position, &[discard]));
        return discarded.map(|next| rounds_when_settled(net, &next, team)).fold(f32::INFINITY, f32::min);
    }
    let discards: Vec<Step> = room::discards(position, team).collect();
    rounds_after_moving(net, &after(position, &discards).with_turn(team, Phase::Movement), team)
}

/// The rounds that seem left after the best way through the movement `turn`.
fn rounds_after_moving(net: &PaceNet, turn: &Position, team: Team) -> f32 {
    let mut least = f32::INFINITY;
    moves::each_stop(turn, &mut |stop, _| {
        let rounds = if moves::awaits_bonus(stop) {
            rounds_after_moving(net, &stop.without_bonus(), team) - BONUS_MANA * f32::from(turn.next_bonus())
        } else {
            as_it_seems(pace::rounds(net, stop, team), stop, team)
        };
        least = least.min(rounds);
    });
    least
}

/// What the mage makes of the `rounds` left at `stop`. Only the difference between two stops means anything.
fn as_it_seems(rounds: f32, stop: &Position, team: Team) -> f32 {
    rounds - IMPATIENCE * f32::from(stop.travelled(team))
}
