//! A team's best round: where its gifts and advances gained most on pressing the gold button alone.

use super::{hint, way};
use crate::advice::BestTurn;
use crate::bot::{best_by, pace};
use crate::record::Record;
use crate::rules::{Step, Team};

/// In rounds saved. It settles which is best among rounds in which nothing was given.
const CORRIDOR: f32 = 0.01;

/// `starts` are the counts of steps before those supply turns of `team` that are worth a look.
pub fn among(record: &Record, team: Team, starts: &[usize]) -> Option<BestTurn> {
    let net = pace::learned();
    let positions = record.positions().enumerate().filter(|(at, _)| starts.binary_search(at).is_ok());
    let rounds = positions.filter_map(|(at, start)| {
        let played = gifts_and_advances(&record.steps()[at..], team);
        let reason = hint::commend(&start, &played)?;
        let pace = |steps: &[Step]| pace::rounds(net, &way::end(&start, steps), team);
        let gain = pace(&way::plain(&start, &[])) - pace(&played) + CORRIDOR * way::corridors(&played) as f32;
        (gain > 0.0).then_some((gain, BestTurn { at: at as u32, played, reason }))
    });
    best_by(rounds, |(gain, _)| *gain).map(|(_, best)| best)
}

/// The steps of `team` in the supply turn that opens `steps`, and in its movement turn up to any bonus.
fn gifts_and_advances(steps: &[Step], team: Team) -> Vec<Step> {
    let mut own = steps.iter().copied().filter(|step| step.chooser() == Some(team));
    let goes_on = |step: &Step| !matches!(step, Step::Pass { .. } | Step::Receive { .. });
    let supply: Vec<Step> = own.by_ref().take_while(goes_on).collect();
    supply.into_iter().chain(own.take_while(goes_on)).collect()
}
