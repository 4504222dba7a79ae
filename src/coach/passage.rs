//! A game, cut into the pieces that are judged one by one.

use crate::bot::same_turn;
use crate::record::Record;
use crate::rules::{Due, Position};
use std::ops::Range;

/// Steps that belong together: a run of draws, or one team's steps within a turn, on one side of its finish bonus.
#[derive(Clone)]
pub struct Passage {
    pub steps: Range<usize>,
    pub before: Position,
    pub after: Position,
}

impl Passage {
    /// Whether a round's first turn follows it. That comes after no draw when the bag is empty, or every fiole waits.
    pub fn opens_round(&self) -> bool {
        let is_new_round = matches!(self.before.due(), Due::Draw(_)) || self.before.round() != self.after.round();
        is_new_round && self.after.to_act().is_some()
    }

    /// Whether the graph has a point at its end.
    pub fn is_turning_point(&self) -> bool {
        self.opens_round() || self.after.phase() != self.before.phase()
    }
}

/// The passages of `record`, in order.
pub fn passages(record: &Record) -> impl Iterator<Item = Passage> + '_ {
    let mut start = 0;
    let mut before = record.position_at(0);
    record.positions().enumerate().skip(1).filter_map(move |(count, after)| {
        let earns_chosen_bonus = before.bonus_owed() == 0 && after.bonus_owed() > 0;
        let goes_on = match (before.due(), after.due()) {
            (Due::Draw(_), Due::Draw(_)) | (Due::Earn(_), Due::Earn(_)) => true,
            _ => same_turn(&before, &after) && !earns_chosen_bonus,
        };
        if goes_on && count < record.steps().len() {
            return None;
        }
        let passage = Passage { steps: start..count, before, after };
        start = count;
        before = after;
        Some(passage)
    })
}
