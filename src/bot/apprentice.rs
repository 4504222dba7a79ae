//! The apprentice: it sees only single gifts that free a runner at once, and overlooks some of those and some thefts.

use super::{adept, after, best_by, room};
use crate::rules::{Due, Phase, Position, Step, Team};
use rand::{Rng, RngExt};

const NOTICES_A_GIFT: f64 = 0.2;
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

fn helpful_gift(position: &Position, team: Team) -> Option<Step> {
    let helps = |&step: &Step| {
        matches!(step, Step::Give { .. }) && {
            let next = after(position, &[step]);
            next.due() == Due::Turn(team) && next.progress(team) > position.progress(team)
        }
    };
    best_by(position.legal().into_iter().filter(helps), |&step| adept::settled_worth(position, step, team))
}
