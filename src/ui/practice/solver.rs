//! The way to an exercise's goal, from wherever a try has got to.

use super::{Exercise, Verdict};
use crate::record::Record;
use crate::rules::{Due, Step};
use std::collections::{HashSet, VecDeque};

/// The first step of a shortest way, or `None` when there is no way left.
pub fn next_step(exercise: &Exercise, record: &Record) -> Option<Step> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(record.clone(), None)]);
    while let Some((record, first)) = queue.pop_front() {
        let position = *record.position();
        // A discard by choice is never needed: discarding only after an overflow does as well.
        let is_idle = |step: &Step| matches!((step, position.due()), (Step::Discard { .. }, Due::Turn(_)));
        for step in position.legal().into_iter().filter(|step| !is_idle(step)) {
            if !seen.insert(position.after(step).ok()?) {
                continue;
            }
            let mut next = record.clone();
            let first = first.or(Some(step));
            next.push(step).ok()?;
            match exercise.answer(&mut next) {
                Verdict::Solved => return first,
                Verdict::Open => queue.push_back((next, first)),
                Verdict::Wrong(_) => {}
            }
        }
    }
    None
}
