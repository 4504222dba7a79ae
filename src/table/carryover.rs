//! Moving a game between a server and a device: each opens it anew from the other's view.

use super::state::UndoPoint;
use super::{Checksum, GameRequest, Orders, Player, SeatRequest, SeatView, Table, View};
use crate::record::{Name, Record};
use crate::rules::Team;
use serde::{Deserialize, Serialize};

/// What a game keeps beyond its record. The fields are those of a [`View`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Carryover {
    pub opening: u32,
    pub wins: Vec<u32>,
    pub undo_points: Vec<u32>,
    pub orders: Vec<Orders>,
}

impl GameRequest {
    /// The request for a game that goes on from `view`, which holds the whole of one browser's own game.
    pub fn carrying_on(view: View) -> Self {
        let View { start: mut record, steps, seats, hints, pace, opening, wins, undo_points, orders, .. } = view;
        _ = steps.into_iter().try_for_each(|step| record.push(step));
        let seat = |SeatView { team, name, kept_for, level, .. }| {
            let name = name.or(kept_for).as_ref().map(Name::to_string);
            SeatRequest { team, player: level.map_or(Player::Here, Player::bot), name, head_start: 0 }
        };
        Self {
            seats: seats.into_iter().map(seat).collect(),
            hints: Some(hints),
            pace: Some(pace),
            record: Some(record.to_string()),
            carryover: Some(Carryover { opening, wins, undo_points, orders }),
            ..Self::default()
        }
    }
}

impl Table {
    /// Takes whatever of `carryover` fits the `record` that the table has opened with.
    pub(super) fn carry_over(&mut self, carryover: Carryover, record: &Record) {
        let steps = record.steps();
        self.opening = carryover.opening.min(steps.len() as u32);
        for (seat, wins) in self.seats.iter().zip(carryover.wins) {
            self.wins[seat.team as usize] = wins;
        }
        let is_person = |team| self.seats.iter().any(|seat| seat.team == team && seat.browser().is_some());

        let undrawn = steps.iter().rposition(|step| step.is_draw()).map_or(0, |draw| draw + 1);
        self.sealed = undrawn > self.opening as usize;
        let points = (undrawn..steps.len()).rev().filter(|&at| carryover.undo_points.contains(&(at as u32)));
        for at in points.take(Self::UNDO_POINTS) {
            if let Some(team) = steps[at].chooser().filter(|&team| is_person(team)) {
                let (before, checksum) = (record.position_at(at), Checksum::of(&steps[..at]));
                self.undo_points.insert(0, UndoPoint { at: at as u32, team, before, checksum });
            }
        }

        for orders in carryover.orders.into_iter().filter(|orders| is_person(orders.team)) {
            let team = orders.team;
            let plan = orders.plan.and_then(|plan| plan.judged(&self.position, team).ok());
            *Orders::entry(&mut self.orders, team) = Orders { plan, ..orders };
        }
    }
}

impl Carryover {
    /// Whether it is no longer than a view's can be.
    pub(super) fn is_within_limits(&self) -> bool {
        self.undo_points.len() <= Table::UNDO_POINTS && self.wins.len().max(self.orders.len()) <= Team::ALL.len()
    }
}
