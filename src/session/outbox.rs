//! The player's changes that the server has not confirmed. A page stores it, so that it outlives a reload.
//!
//! Its JSON is in players' browsers: only add to it. `tests/table/outbox.json` holds it to that.

use super::draft::split_course;
use crate::rules::{Step, Team};
use crate::table::{Checksum, Version};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outbox {
    /// To be sent, in order.
    pub(super) queue: Vec<Entry>,
    /// Undone after a try whose answer never came. They are not sent again, and are taken back if they got through.
    pub(super) dropped: Vec<Entry>,
    /// Gifts made ahead, as the plan that they would make.
    pub(super) draft: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    /// Tells it from every other, in any tab. It is a plan's `key`.
    pub id: u32,
    pub team: Team,
    pub change: Change,
    /// How many steps come before it, or stay after an undo.
    pub at: u32,
    /// A checksum of the situation in which it was chosen. In any other situation it is given up.
    #[serde(default, rename = "chosen_in")]
    pub basis: Option<Checksum>,
    /// The version that its latest try named.
    pub tried: Option<Version>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Change {
    Play(Step),
    Undo,
    /// These gifts and discards, and the end of supply.
    Supply(Vec<Step>),
    /// These gifts and discards, the end of supply, then every advance.
    Advance(Vec<Step>),
    /// The gifts and discards that begin this list, the end of supply, then only the advances that end the list.
    Course(Vec<Step>),
    /// Takes back the team's plan.
    Withdraw,
    Defend(bool),
    ForgoTheft(bool),
}

impl Entry {
    /// The steps that the player chose ahead.
    pub fn drafted(&self) -> &[Step] {
        match &self.change {
            Change::Supply(steps) | Change::Advance(steps) => steps,
            Change::Course(steps) => {
                let (gifts, _) = split_course(steps);
                gifts
            }
            _ => &[],
        }
    }

    /// Whether it orders a turn.
    pub fn is_plan(&self) -> bool {
        matches!(self.change, Change::Supply(_) | Change::Advance(_) | Change::Course(_))
    }

    /// Whether it turns an order on or off. That builds on no step, and the same switch takes it back.
    fn is_switch(&self) -> bool {
        matches!(self.change, Change::Defend(_) | Change::ForgoTheft(_))
    }

    pub fn key(&self) -> String {
        self.id.to_string()
    }
}

impl Outbox {
    /// Whether there is nothing to store.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A change that was dropped and is now chosen again takes its old place, as its last try may yet arrive.
    pub(super) fn push(&mut self, entry: Entry) {
        let is_same = |old: &Entry| old.team == entry.team && old.change == entry.change && old.basis == entry.basis;
        let again = self.dropped.iter().position(is_same).map(|index| self.dropped.remove(index));
        self.queue.push(again.unwrap_or(entry));
    }

    /// The place of the change that an undo would drop.
    pub(super) fn last_undoable(&self) -> Option<usize> {
        let index = self.queue.iter().rposition(|entry| !entry.is_switch())?;
        (!matches!(self.queue[index].change, Change::Undo | Change::Withdraw)).then_some(index)
    }

    /// Takes a change out of the queue. One that has been tried is remembered, as that try may yet arrive.
    pub(super) fn drop_entry(&mut self, index: usize) -> Entry {
        let entry = self.queue.remove(index);
        if entry.tried.is_some() {
            self.dropped.push(entry.clone());
        }
        entry
    }

    /// Forgets a change that the server has made. A dropped one that named the same version has lost the race.
    pub(super) fn confirm(&mut self, index: usize) {
        let entry = self.queue.remove(index);
        self.dropped.retain(|other| other.tried != entry.tried || matches!(entry.change, Change::Defend(_)));
    }

    /// Gives up the change at `index` and those that were built on it.
    pub(super) fn give_up_from(&mut self, index: usize) {
        let later = self.queue.split_off(index).into_iter().skip(1);
        self.queue.extend(later.filter(Entry::is_switch));
    }
}
