//! What a choice cost, judged by what could be known when it was made.
//!
//! Gifts and advances can be ordered at any moment after the round's draws, and a record does not say when they were.
//! So a choice costs the least that it cost at any of those moments.

use super::effort::Allowance;
use super::{plan, way};
use crate::bot::archmage;
use crate::bot::forecast::Forecast;
use crate::bot::pace::PaceNet;
use crate::rules::{Phase, Position, Step, Team};

/// A round, up to a turn.
pub struct Past<'a> {
    /// The position before each of `steps`.
    pub positions: &'a [Position],
    pub steps: &'a [Step],
    /// The work of judging a choice from one of those positions.
    pub look: usize,
}

/// The plan for `position`, as far as one choice goes, and how much more chance of winning it gives than `played`.
pub fn judge(net: &PaceNet, position: &Position, team: Team, played: &[Step]) -> (Vec<Step>, f32) {
    let better = way::up_to_bonus(position, &plan::of(net, position)).to_vec();
    if better == played {
        return (better, 0.0);
    }
    let [got, offered] = archmage::compare(net, position, team, [played, &better]);
    (better, offered - got)
}

/// The least of `cost`, which is what `played` cost at `turn`, and of what it cost at each earlier moment.
///
/// `None` if `allowance` runs out first.
pub fn least_cost(
    net: &PaceNet,
    past: &Past<'_>,
    turn: &Position,
    played: &[Step],
    cost: f32,
    allowance: &mut Allowance,
) -> Option<f32> {
    let team = turn.turn();
    let is_own = |step: &Step| step.chooser() == Some(team);
    // What follows a finish bonus is chosen once the bonus is seen.
    let has_run = past.steps.iter().any(|step| is_own(step) && matches!(step, Step::Advance { .. }));
    if turn.phase() == Phase::Theft || has_run {
        return Some(cost);
    }
    let moments = past.positions.iter().enumerate().filter(|(_, moment)| moment.to_act().is_some());
    let mut least = cost;
    for (index, moment) in moments.rev() {
        if least <= 0.0 {
            break;
        }
        allowance.spend(past.look)?;
        let cost_then = if turn.phase() == Phase::Supply {
            let (_, cost) = judge(net, &moment.with_turn(team, Phase::Supply), team, played);
            cost
        } else {
            let supply_left: Vec<Step> = past.steps[index..].iter().copied().filter(is_own).collect();
            movement_cost(net, moment, team, &supply_left, played)
        };
        least = least.min(cost_then);
    }
    Some(least)
}

/// What the advances of `played` cost if they were ordered at `moment`, with `supply_left` still to be played.
fn movement_cost(net: &PaceNet, moment: &Position, team: Team, supply_left: &[Step], played: &[Step]) -> f32 {
    let in_supply = !supply_left.is_empty();
    let phase = if in_supply { Phase::Supply } else { Phase::Movement };
    let start = moment.with_turn(team, phase);
    let forecast = Forecast::new(net, &start, Some(team));
    let advised = archmage::movement(&forecast, &way::end(&start, supply_left));

    // Advances that are ordered ahead stop at a bonus, and whether one is left depends on the rivals. So the advances
    // played may be only the start of those advised, or the other way round.
    let ran = way::advances(played);
    let was_stopped = !played.contains(&Step::Pass { team });
    let is_advised = if was_stopped { advised.starts_with(&ran) } else { advised == ran };
    if is_advised || (!in_supply && way::advances(way::up_to_bonus(&start, &advised)) == ran) {
        return 0.0;
    }
    let chance = |advances: &[Step]| way::chance(&forecast, &start, &[supply_left, advances].concat());
    chance(&advised) - chance(&ran)
}
