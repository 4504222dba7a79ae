//! The game as it will be once the outbox has been played.

use super::Confirmed;
use super::draft::{advancing_plan, course_plan, situation_ahead, supply_plan};
use super::outbox::{Change, Entry, Outbox};
use crate::record::Record;
use crate::rules::{Phase, Position, Step, Team};
use crate::table::{Checksum, Orders, Plan, Stretch, has_had_turn, sequel};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Forecast {
    pub record: Record,
    pub orders: Vec<Orders>,
    pub undo_points: Vec<u32>,
    is_in_a_heat: bool,
}

/// How a change stands with the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fit {
    /// It can be made now, just as it was chosen.
    Due,
    Made,
    /// The game went another way.
    Overtaken,
}

impl Forecast {
    pub fn new(confirmed: &Confirmed) -> Self {
        let Confirmed { record, view, .. } = confirmed;
        Self {
            record: record.clone(),
            orders: view.orders.clone(),
            undo_points: view.undo_points.clone(),
            is_in_a_heat: view.heat.is_some(),
        }
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    pub fn step_count(&self) -> u32 {
        self.record.steps().len() as u32
    }

    /// The lists that `team` has ordered and that are still to be played.
    pub fn plan_of(&self, team: Team) -> Option<Plan> {
        Orders::of(&self.orders, team)?.remaining(self.position())
    }

    /// The step that an undo would take back, and how many come before it.
    pub fn undo_point(&self) -> Option<(u32, Step)> {
        let at = *self.undo_points.last()?;
        Some((at, *self.record.steps().get(at as usize)?))
    }

    /// What `change` depends on: for a step every step before it, for a plan its own team alone.
    pub fn basis(&self, team: Team, change: &Change, at: u32) -> Option<Checksum> {
        let position = self.position();
        Some(match change {
            Change::Play(_) => Checksum::of(self.record.steps().get(..at as usize)?),
            Change::Undo => Checksum::of(self.record.steps().get(..=at as usize)?),
            Change::Supply(_) | Change::Advance(_) | Change::Course(_) | Change::Withdraw => {
                situation_ahead(position, team).map_or(Checksum(0), Checksum::of_text)
            }
            Change::ForgoTheft(_) => {
                Checksum::of_text(format_args!("{} {}", position.round(), has_had_turn(position, team, Phase::Theft)))
            }
            Change::Defend(_) => Checksum(0),
        })
    }

    /// Gives a basis to the entries that release 0.2.0 stored, whose own cannot be read by any other release. They are
    /// taken to have been chosen in the game as it is now, which cannot have gone far without their team.
    pub fn with_bases(mut self, mut outbox: Outbox) -> Outbox {
        let Outbox { queue, dropped, draft } = &mut outbox;
        for entry in dropped.iter_mut().filter(|entry| entry.basis.is_none()) {
            entry.basis = self.basis(entry.team, &entry.change, entry.at);
        }
        for entry in queue.iter_mut().chain(draft).filter(|entry| entry.basis.is_none()) {
            entry.basis = self.basis(entry.team, &entry.change, entry.at);
            if self.fit(entry) == Fit::Due {
                self.make(entry);
            }
        }
        outbox
    }

    pub fn fit(&self, entry: &Entry) -> Fit {
        let has_basis = entry.basis.is_some() && self.basis(entry.team, &entry.change, entry.at) == entry.basis;
        let orders = Orders::of(&self.orders, entry.team);
        let played = self.record.steps().get(entry.at as usize);
        let is_made = match entry.change {
            Change::Play(step) => has_basis && played == Some(&step),
            Change::Undo => !has_basis,
            Change::Defend(on) => orders.is_some_and(|orders| orders.defend) == on,
            // The turn that it would have passed is over.
            Change::ForgoTheft(true) if !has_basis => true,
            _ => orders.is_some_and(|orders| orders.key == Some(entry.key())),
        };
        if is_made {
            return Fit::Made;
        }
        let is_due = match entry.change {
            Change::Play(_) => has_basis && played.is_none(),
            Change::Undo => self.undo_points.last() == Some(&entry.at),
            Change::Defend(_) => true,
            _ => has_basis,
        };
        if is_due { Fit::Due } else { Fit::Overtaken }
    }

    /// What `entry` orders, if it is a plan.
    pub fn plan(&self, entry: &Entry) -> Option<Plan> {
        let position = self.position();
        let empty = Plan { round: position.round(), ..Plan::default() };
        let standing = self.plan_of(entry.team).unwrap_or(empty.clone());
        let moves = match &entry.change {
            Change::Supply(chosen) => supply_plan(position, entry.team, chosen).map(|(plan, _)| plan)?,
            Change::Advance(chosen) => advancing_plan(position, entry.team, chosen)?,
            Change::Course(steps) => course_plan(position, entry.team, steps)?,
            Change::Withdraw => empty,
            Change::ForgoTheft(on) => return Some(Plan { theft: on.then(Vec::new), ..standing }),
            Change::Play(_) | Change::Undo | Change::Defend(_) => return None,
        };
        Some(Plan { theft: standing.theft, ..moves })
    }

    /// Makes a change that is due, as the table will, up to the first draw.
    pub fn make(&mut self, entry: &Entry) {
        let at = self.step_count();
        let plan = self.plan(entry);
        let orders = Orders::entry(&mut self.orders, entry.team);
        match entry.change {
            Change::Play(step) => _ = self.record.push(step),
            Change::Undo => {
                orders.plan = None;
                self.undo_points.pop();
                return self.record.truncate(entry.at as usize);
            }
            Change::Defend(on) => orders.defend = on,
            _ => orders.plan = plan,
        }
        _ = sequel(*self.record.position(), &self.orders, |_| None).try_for_each(|step| self.record.push(step));
        Orders::stop_at_bonus(&mut self.orders, &self.record.steps()[at as usize..], self.record.position());
        let steps = &self.record.steps()[at as usize..];
        let stretch = Stretch { steps, after: self.record.position(), is_in_a_heat: self.is_in_a_heat };
        stretch.update_undo_points(&mut self.undo_points, Some(at));
    }
}
