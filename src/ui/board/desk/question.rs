//! What the board asks, once, before it ends a turn.

use crate::rules::{Phase, Position, Runner, Step, Team};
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
    let (team, runs) = (position.turn(), matches!(command, Command::Advance(_)));
    let name = |runner: Runner| words::the(runner.kind);
    let waste = match position.phase() {
        Phase::Supply => match (stuck_full(position), freed_by_a_gift(position, team).filter(|_| is_learner)) {
            (Some(full), _) => Some(tr!(prompt.stays_full, runner = name(full))),
            (_, freed) => freed.map(|runner| tr!(prompt.wasted_gift, runner = name(runner))),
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

/// A stuck runner that one gift would get moving, with the team going further for it.
fn freed_by_a_gift(position: &Position, team: Team) -> Option<Runner> {
    position.legal().into_iter().find_map(|step| {
        let Step::Give { to, .. } = step else { return None };
        let (runner, after) = (team.runner(to), position.after(step).ok()?);
        let is_freed = position.stride(runner) == 0 && after.stride(runner) > 0;
        (is_freed && after.progress(team) > position.progress(team)).then_some(runner)
    })
}
