//! A team's best round: where its gifts and advances gained most on pressing the gold button alone.

use super::{surprise, way};
use crate::advice::{BestTurn, ReasonCode};
use crate::bot::{best_by, pace};
use crate::record::Record;
use crate::rules::{Position, Step, Team};

/// What each corridor passed adds to a round's gain, in rounds saved. It ranks the rounds in which nothing was given.
const CORRIDOR: f32 = 0.01;

/// The best of some rounds of `team`. Each of `starts`, in rising order, is the count of steps before a supply turn.
pub fn among(record: &Record, team: Team, starts: &[usize]) -> Option<BestTurn> {
    let net = pace::learned();
    let positions = record.positions().enumerate().filter(|(at, _)| starts.binary_search(at).is_ok());
    let rounds = positions.filter_map(|(at, start)| {
        let played = gifts_and_advances(&start, &record.steps()[at..]);
        // A runner that stayed for no simple reason is nothing to praise.
        let reason = surprise::explain(&start, &played)?.reason;
        if reason.code == ReasonCode::Subtle {
            return None;
        }
        let pace = |steps: &[Step]| pace::rounds(net, &way::end(&start, steps), team);
        let gain = pace(&way::plain(&start, &[])) - pace(&played) + CORRIDOR * way::corridors(&played) as f32;
        (gain > 0.0).then_some((gain, BestTurn { at: at as u32, played, reason }))
    });
    best_by(rounds, |(gain, _)| *gain).map(|(_, best)| best)
}

/// The supply turn that opens `steps`, and the advances that its fioles then paid for, without the passes.
fn gifts_and_advances(start: &Position, steps: &[Step]) -> Vec<Step> {
    let length = steps.iter().take_while(|step| !matches!(step, Step::Pass { .. })).count();
    let supply = &steps[..length];
    let later = steps.get(length + 1..).unwrap_or_default();
    let advances = way::advances_made(&way::end(start, supply), start.turn(), later);
    [supply, &advances.unwrap_or_default()].concat()
}
