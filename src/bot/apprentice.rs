//! The apprentice: it sees only single gifts that free a runner at once, and overlooks some of those and some thefts.

use super::{adept, after, best_by, room};
use crate::rules::{Due, Phase, Position, Step, Team};
use rand::{Rng, RngExt};

/// The chance that it sees a gift that helps.
const NOTICES_A_GIFT: f64 = 0.2;
/// The chance that it thinks of robbing.
const NOTICES_A_THEFT: f64 = 0.2;

pub fn decide<R: Rng + ?Sized>(position: &Position, team: Team, rng: &mut R) -> Step {
    let noticed = match (position.due(), position.phase()) {
        (Due::Turn(_), Phase::Supply) => {
            let gift = helpful_gift(position, team).filter(|_| rng.random_bool(NOTICES_A_GIFT));
            gift.or_else(|| room::discards(position, team).next())
        }
        (Due::Turn(_), Phase::Theft) if !rng.random_bool(NOTICES_A_THEFT) => None,
        _ => Some(adept::single_step(position, team)),
    };
    noticed.unwrap_or(Step::Pass { team })
}

/// The best single gift that lets the team pass more corridors, and makes no fiole overflow.
fn helpful_gift(position: &Position, team: Team) -> Option<Step> {
    let gifts = position.legal().into_iter().filter(|step| matches!(step, Step::Give { .. }));
    let helps = |&gift: &Step| {
        let next = after(position, &[gift]);
        next.due() == Due::Turn(team) && next.progress(team) > position.progress(team)
    };
    best_by(gifts.filter(helps), |&step| adept::settled_worth(position, step, team))
}
