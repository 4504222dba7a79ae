//! What every bot needs to try steps out, and to pick the best.

use crate::rules::{Position, Step};

/// Whether the team that acts in `start` still acts in `now`, within the same turn.
pub fn same_turn(start: &Position, now: &Position) -> bool {
    let turn = |position: &Position| (position.to_act(), position.phase(), position.turn());
    now.to_act().is_some() && turn(now) == turn(start)
}

/// The position after `steps`, which are known to be legal.
pub(crate) fn after(position: &Position, steps: &[Step]) -> Position {
    let mut position = *position;
    steps.iter().for_each(|&step| position.apply(step));
    position
}

/// The steps up to the end of the turn, of which `decide` chooses those that are not forced.
pub(crate) fn whole_turn(start: &Position, mut decide: impl FnMut(&Position) -> Vec<Step>) -> Vec<Step> {
    let mut position = *start;
    let mut steps = Vec::new();
    while same_turn(start, &position) {
        let more = match position.forced() {
            Some(only) => vec![only],
            None => decide(&position),
        };
        position = after(&position, &more);
        steps.extend(more);
    }
    steps
}

/// The first of the items that score highest.
pub(crate) fn best_by<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let mut items = items.into_iter();
    let mut best = items.next()?;
    let mut best_score = score(&best);
    for item in items {
        let item_score = score(&item);
        if item_score > best_score {
            best = item;
            best_score = item_score;
        }
    }
    Some(best)
}
