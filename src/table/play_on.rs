//! Where a game can be played on from.

use crate::record::Record;
use crate::rules::{Position, Team};

/// How many steps of `record` to keep, to play on after `wanted` of them. That is fewer where the game could end before
/// any of `people` had a choice to make: it then goes back to their last one, or to anyone's if they had none.
pub fn steps_to_play_on(record: &Record, wanted: usize, people: &[Team]) -> usize {
    let is_theirs = |position: Position| chooser(&position).is_some_and(|team| people.contains(&team));
    let is_finished = record.position().winner().is_some();
    let ends_without_them = is_finished && !people.is_empty() && !record.positions().skip(wanted).any(is_theirs);
    // Before the last round, someone has yet to choose to bring a runner home.
    if !ends_without_them && !record.position_at(wanted).is_last_round() {
        return wanted;
    }
    let choosers: Vec<_> =
        record.positions().take(wanted.saturating_add(1)).map(|position| chooser(&position)).collect();
    let their_last = choosers.iter().rposition(|team| team.is_some_and(|team| people.contains(&team)));
    their_last.or_else(|| choosers.iter().rposition(Option::is_some)).unwrap_or(0)
}

/// The team that is to act, if it has more than one step to choose from.
fn chooser(position: &Position) -> Option<Team> {
    position.to_act().filter(|_| position.forced().is_none())
}
