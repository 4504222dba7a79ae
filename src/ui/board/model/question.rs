//! What the board asks, once, before it ends a turn.

use crate::rules::{Phase, Position, Runner, Step};
use crate::session::Command;
use crate::ui::words::{self, tr};

/// What `command` would cost in `position`, the most pressing first. Only a learner is told of gifts. `caution` is why
/// not to run.
pub fn questions(
    position: &Position,
    command: &Command,
    is_learner: bool,
    caution: Option<String>,
) -> [Option<String>; 2] {
    let team = position.turn();
    let runs = matches!(command, Command::Advance(_));
    let name = |runner: Runner| words::the(runner.kind);
    let waste = match position.phase() {
        Phase::Supply => match (stuck_full(position), freeing_gift(position).filter(|_| is_learner)) {
            (Some(full), _) => Some(tr!(prompt.stays_full, runner = name(full))),
            (_, Some(Step::Give { to, .. })) => Some(tr!(prompt.wasted_gift, runner = words::the(to))),
            _ => None,
        },
        Phase::Movement if !runs && caution.is_none() => {
            let able = position.racing(team).find(|&runner| position.stride(runner) > 0);
            able.map(|runner| tr!(prompt.wasted_move, runner = name(runner)))
        }
        _ => None,
    };
    [waste, caution.filter(|_| runs).map(|reason| tr!(prompt.caution, reason = reason))]
}

/// In supply, a runner that will neither advance nor draw unless its team makes room.
pub fn stuck_full(position: &Position) -> Option<Runner> {
    position.racing(position.turn()).find(|&runner| position.phase() == Phase::Supply && position.needs_room(runner))
}

/// The cheapest gift that gets a stuck runner of the acting team moving, with the team going further for it.
pub fn freeing_gift(position: &Position) -> Option<Step> {
    let team = position.turn();
    let cost = |step: Step| {
        let Step::Give { to, gift, fee, .. } = step else { return None };
        let runner = team.runner(to);
        let after = position.after(step).ok()?;
        let is_freed = position.stride(runner) == 0 && gift == position.missing(runner);
        (is_freed && after.progress(team) > position.progress(team)).then_some((fee.len(), step))
    };
    let (_, cheapest) = position.legal().into_iter().filter_map(cost).min_by_key(|&(fee, _)| fee)?;
    Some(cheapest)
}
