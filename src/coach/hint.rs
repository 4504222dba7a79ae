//! Hints, and the reason that goes with any better plan.

use super::{reasons, theft_reasons, way};
use crate::advice::{Hint, PerMille, Reason, ReasonCode};
use crate::bot::{archmage, forecast::Forecast, pace};
use crate::rules::{Due, Phase, Position, Step};

/// Two plans are close when their chances of winning differ by less.
pub const CLOSE: PerMille = 25;

/// What running must cost for a beginner to be asked, which is so of about one movement in five.
const COSTLY: PerMille = 40;

/// The archmage's plan for the team that is to act, or `None` when a draw is due or the game is over.
pub fn hint(position: &Position) -> Option<Hint> {
    let (team, net) = (position.to_act()?, pace::learned());
    let steps = archmage::plan(net, position);
    let in_supply = position.phase() == Phase::Supply;
    let whole = if in_supply {
        way::with_movement(&Forecast::new(net, position, Some(team)), position, &steps)
    } else {
        steps.clone()
    };
    let reason = commend(position, &whole).unwrap_or_else(|| {
        let other = if is_duel(position) {
            position.legal().into_iter().find(|step| Some(step) != steps.first()).map(|step| vec![step])
        } else {
            way::alternative(position, &whole).map(|other| way::this_turn(position, &other))
        };
        let gap = |other: Vec<Step>| {
            let [better, worse] = archmage::compare(net, position, team, [&steps, &other]);
            (1000.0 * (better - worse)) as PerMille
        };
        vague(other.map_or(0, gap))
    });
    Some(Hint { then: in_supply.then(|| whole[steps.len()..].to_vec()), steps, reason })
}

/// Why the acting team should not advance every runner that can pay, if that would cost it a lot.
pub fn caution(position: &Position) -> Option<Reason> {
    let (team, net) = (position.to_act().filter(|_| position.can_run())?, pace::learned());
    let forecast = Forecast::new(net, position, Some(team));
    let (turn, running) = (forecast.movement_turn(position), way::plain(position, &[]));
    let better = archmage::movement(&forecast, position);
    let [offered, got] =
        [&better, &running].map(|steps| archmage::chance_from(&way::stop(&turn, steps), &forecast, team));
    let cost = (1000.0 * (offered - got)) as PerMille;
    (cost >= COSTLY).then(|| {
        reasons::between(position, &better, &running)
            .or_else(|| reasons::subtle(position, &better, &running))
            .unwrap_or_else(|| vague(cost))
    })
}

/// Whether the choice is a theft's, and not about the team's own fioles.
fn is_duel(position: &Position) -> bool {
    position.phase() == Phase::Theft && !matches!(position.due(), Due::Discard(_))
}

/// What speaks for `steps`, beside what a learner would do. In supply they go on into the movement.
pub(super) fn commend(position: &Position, steps: &[Step]) -> Option<Reason> {
    if is_duel(position) {
        return theft_reasons::of(position, *steps.first()?, None);
    }
    match way::alternative(position, steps) {
        Some(other) => reasons::between(position, steps, &other),
        None if position.phase() == Phase::Supply => reasons::no_gift(position, steps),
        None => None,
    }
}

/// The movement that goes with `better`, and why that is `cost` better than `played`.
pub(super) fn correct(
    position: &Position,
    better: &[Step],
    played: &[Step],
    cost: PerMille,
) -> (Option<Vec<Step>>, Reason) {
    let (then, reason) = if is_duel(position) {
        (None, better.first().and_then(|&step| theft_reasons::of(position, step, played.first().copied())))
    } else if position.phase() == Phase::Supply {
        let forecast = Forecast::new(pace::learned(), position, position.to_act());
        let [whole, worse] = [better, played].map(|steps| way::with_movement(&forecast, position, steps));
        (Some(whole[better.len()..].to_vec()), reasons::between(position, &whole, &worse))
    } else {
        (None, reasons::between(position, better, played))
    };
    (then, reason.unwrap_or_else(|| vague(cost)))
}

fn vague(gap: PerMille) -> Reason {
    Reason::new(if gap < CLOSE { ReasonCode::Close } else { ReasonCode::Subtle })
}
