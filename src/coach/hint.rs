//! Hints, and the reason that goes with any better plan.

use super::surprise::{self, Explanation};
use super::{plan, reasons, theft_reasons, way};
use crate::advice::{Hint, PerMille, Reason, ReasonCode};
use crate::bot::pace::{self, PaceNet};
use crate::bot::{archmage, forecast::Forecast};
use crate::rules::{Phase, Position, Step, Team};

/// Two plans are close when their chances of winning differ by less.
pub const CLOSE: PerMille = 25;

/// A beginner is warned when advancing every runner would cost this much, as it does in about one movement in five.
const COSTLY: PerMille = 40;

/// The archmage's plan for the team that is to act, or `None` when a draw is due or the game is over.
pub fn hint(position: &Position) -> Option<Hint> {
    let team = position.to_act()?;
    let net = pace::learned();
    let steps = plan::of(net, position);
    let then = movement_after(net, position, &steps);
    let whole = [&steps, then.as_deref().unwrap_or_default()].concat();
    let Explanation { reason, step } = surprise::explain(position, &whole).unwrap_or_else(|| Explanation {
        reason: no_simple_reason(net, position, team, &whole),
        step: surprise::most_surprising(position, &whole),
    });
    Some(Hint { steps, then, reason, explains: step })
}

/// In supply, the advances that go with `steps`.
pub(super) fn movement_after(net: &PaceNet, position: &Position, steps: &[Step]) -> Option<Vec<Step>> {
    (position.phase() == Phase::Supply).then(|| {
        let forecast = Forecast::new(net, position, position.to_act());
        archmage::movement(&forecast, &way::end(position, steps))
    })
}

/// The reason when there is no simple one: that `steps` are forced, or how much better they are than another way.
fn no_simple_reason(net: &PaceNet, position: &Position, team: Team, steps: &[Step]) -> Reason {
    if way::is_forced(position, steps) {
        return Reason::new(ReasonCode::Forced);
    }
    let gap = if position.phase() == Phase::Theft {
        let others = position.legal().into_iter().filter(|step| Some(step) != steps.first());
        let gaps = others.map(|other| archmage::compare(net, position, team, [steps, &[other]]));
        gaps.map(|[better, worse]| better - worse).reduce(f32::min)
    } else {
        let forecast = Forecast::new(net, position, Some(team));
        let chance = |steps: &[Step]| way::chance(&forecast, position, steps);
        way::alternative(position, steps).map(|other| chance(steps) - chance(&other))
    };
    vague(per_mille(gap.unwrap_or_default()))
}

/// Why the acting team should not advance every runner that can pay, if that would cost it a lot.
pub fn caution(position: &Position) -> Option<Reason> {
    let team = position.to_act().filter(|_| position.can_run())?;
    let forecast = Forecast::new(pace::learned(), position, Some(team));
    let better = archmage::movement(&forecast, position);
    let running = way::plain(position, &[]);
    let cost = per_mille(way::chance(&forecast, position, &better) - way::chance(&forecast, position, &running));
    if cost < COSTLY {
        return None;
    }
    let reason =
        reasons::for_holding(position, &better, &running).or_else(|| reasons::subtle(position, &better, &running));
    Some(reason.unwrap_or_else(|| vague(cost)))
}

/// Why `better` is `cost` better than `played`. In supply, both go on into the movement.
pub(super) fn correct(position: &Position, better: &[Step], played: &[Step], cost: PerMille) -> Reason {
    let reason = if theft_reasons::is_duel(position) {
        theft_reasons::of(position, better, played.first().copied())
    } else {
        reasons::between(position, better, played).or_else(|| reasons::for_holding(position, better, played))
    };
    reason.unwrap_or_else(|| vague(cost))
}

/// The reason that says only whether the `gap` between two plans is small.
fn vague(gap: PerMille) -> Reason {
    Reason::new(if gap < CLOSE { ReasonCode::Close } else { ReasonCode::Subtle })
}

pub(super) fn per_mille(chance: f32) -> PerMille {
    (chance * 1000.0).round() as PerMille
}
