//! Keeping the outbox in step with what the server confirms.

use super::forecast::{Fit, Forecast};
use super::outbox::{Change, Entry};
use super::{Loss, Session};
use crate::rules::Team;
use crate::table::ProblemCode;

impl Session {
    /// Notes that a command has come to nothing, for the page to say why.
    pub(super) fn lose(&mut self, cause: ProblemCode) {
        self.loss = Some(Loss { cause, serial: self.next_id() });
    }

    fn next_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    /// An entry for `change`, as chosen in the forecast after `at` steps.
    pub(super) fn entry(&mut self, team: Team, change: Change, at: u32) -> Entry {
        Entry { id: self.next_id(), team, basis: self.forecast.basis(team, &change, at), change, at, tried: None }
    }

    pub(super) fn enqueue(&mut self, team: Team, change: Change, at: u32) {
        let entry = self.entry(team, change, at);
        self.forecast.make(&entry);
        self.outbox.push(entry);
    }

    /// Works the forecast out again, and tells of whatever no longer fits in it.
    pub(super) fn reconcile(&mut self) {
        self.forecast = Forecast::new(&self.confirmed);
        // A plan that has arrived is confirmed first, or its steps could be mistaken for those of a dropped change.
        let has_arrived = |entry: &Entry| entry.is_plan() && self.forecast.fit(entry) == Fit::Made;
        if self.outbox.queue.first().is_some_and(has_arrived) {
            self.outbox.confirm(0);
        }
        self.take_back_dropped();
        let mut index = 0;
        while let Some(entry) = self.outbox.queue.get(index) {
            let cause = match (self.forecast.fit(entry), &entry.change) {
                (Fit::Made, _) => {
                    self.outbox.queue.remove(index);
                    continue;
                }
                _ if !self.plays(entry.team) => ProblemCode::NoSeat,
                (Fit::Due, _) => {
                    self.forecast.make(entry);
                    index += 1;
                    continue;
                }
                (Fit::Overtaken, Change::Undo | Change::Withdraw) => ProblemCode::TooLate,
                (Fit::Overtaken, _) => ProblemCode::Stale,
            };
            self.outbox.give_up_from(index);
            self.lose(cause);
        }
        self.reconcile_draft();
    }

    /// Undoes a dropped change that got through after all, and forgets those that no longer can.
    fn take_back_dropped(&mut self) {
        for entry in std::mem::take(&mut self.outbox.dropped) {
            if self.forecast.fit(&entry) == Fit::Made {
                let first = self.record().steps().get(entry.at as usize);
                let has_played =
                    self.forecast.undo_points.contains(&entry.at) || matches!(entry.change, Change::Play(_));
                let remedy = if has_played && first.and_then(|step| step.chooser()) == Some(entry.team) {
                    self.entry(entry.team, Change::Undo, entry.at)
                } else {
                    Entry { basis: entry.basis, ..self.entry(entry.team, Change::Withdraw, entry.at) }
                };
                self.outbox.queue.insert(0, remedy);
            } else if entry.tried >= Some(self.view().version) {
                self.outbox.dropped.push(entry);
            }
        }
    }

    /// Gifts that are still drafted when their turn comes are played, and can be undone like any other.
    pub(super) fn reconcile_draft(&mut self) {
        let Some(draft) = self.outbox.draft.take().filter(|draft| !draft.drafted().is_empty()) else { return };
        if !self.plays(draft.team) {
            self.lose(ProblemCode::NoSeat);
        } else if self.forecast.fit(&draft) != Fit::Due || self.has_ordered_supply(draft.team) {
            // If an earlier loss has spoilt the draft, its cause tells the player more.
            self.lose(self.loss.map_or(ProblemCode::Stale, |loss| loss.cause));
        } else if self.forecast.position().to_act() == Some(draft.team) {
            for &step in draft.drafted() {
                self.enqueue(draft.team, Change::Play(step), self.forecast.step_count());
            }
        } else {
            self.outbox.draft = Some(draft);
        }
    }
}
