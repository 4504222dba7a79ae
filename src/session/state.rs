//! The session, and what it shows. `commands` and `exchange` are the ways in.

use super::draft::rehearse;
use super::forecast::Forecast;
use super::outbox::{Change, Entry};
use super::{Advice, Confirmed, Controls, Outbox, Planning, UndoTarget};
use crate::record::{MAX_STEPS, Record};
use crate::rules::{Phase, Step, Team};
use crate::table::{ProblemCode, Version, View, at_turn, next_turn, play_turn};

/// A command that came to nothing, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    pub cause: ProblemCode,
    /// Tells it from an earlier one with the same cause.
    pub serial: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub(super) confirmed: Confirmed,
    pub(super) outbox: Outbox,
    pub(super) forecast: Forecast,
    pub(super) last_id: u32,
    pub(super) advice: Option<Advice>,
    pub(super) loss: Option<Loss>,
    pub(super) link: Link,
}

/// How the exchange with the server stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Link {
    pub wants_read: bool,
    pub wants_hint: bool,
    /// Whether a change or a hint awaits its answer. They go one at a time.
    pub is_sending: bool,
    /// The version at which a try has failed. The next waits for another version, or for `Session::retry`.
    pub failed_at: Option<Version>,
    pub read_failure: Option<ProblemCode>,
    pub send_failure: Option<ProblemCode>,
    pub has_diverged: bool,
}

impl Session {
    /// `view` holds the whole game.
    pub fn new(view: View) -> Self {
        let confirmed = Confirmed::new(view);
        let forecast = Forecast::new(&confirmed);
        Self {
            confirmed,
            outbox: Outbox::default(),
            forecast,
            last_id: 0,
            advice: None,
            loss: None,
            link: Link::default(),
        }
    }

    /// Takes up the outbox that an earlier page left, or tells that it cannot be read. `seed` is random, and keeps
    /// this page's keys from any other's.
    pub fn resume(&mut self, outbox: Option<Outbox>, seed: u32) {
        self.last_id = seed;
        match outbox {
            Some(outbox) => self.outbox = Forecast::new(&self.confirmed).with_bases(outbox),
            None => self.lose(ProblemCode::LostOutbox),
        }
        self.reconcile();
    }

    /// The view with every confirmed step.
    pub fn whole_view(&self) -> View {
        View { from: 0, steps: self.confirmed.record.steps().to_vec(), ..self.view().clone() }
    }

    pub fn view(&self) -> &View {
        &self.confirmed.view
    }

    /// Every step, with those that are not confirmed yet.
    pub fn record(&self) -> &Record {
        &self.forecast.record
    }

    pub fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    /// How many changes wait to be confirmed.
    pub fn unsent(&self) -> usize {
        self.outbox.queue.len()
    }

    /// The team of another player who has just taken a step back.
    pub fn undone_by(&self) -> Option<Team> {
        self.confirmed.undone_by.filter(|&team| !self.plays(team))
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn loss(&self) -> Option<Loss> {
        self.loss
    }

    /// Why the server cannot be reached or cannot save, while that lasts. A failure to save lasts even if reads work.
    pub fn outage(&self) -> Option<ProblemCode> {
        self.link.send_failure.filter(|_| self.unsent() > 0).or(self.link.read_failure)
    }

    /// Whether the server holds another history or none, which only a new page can show.
    pub fn has_diverged(&self) -> bool {
        self.link.has_diverged
    }

    pub fn controls(&self) -> Controls {
        let planning = self.planner().and_then(|team| {
            let mut position = at_turn(self.forecast.position(), team, Phase::Supply);
            play_turn(&mut position, &self.steps_ahead(team)).ok()?;
            Some(Planning { position, is_ready: self.has_ordered_supply(team) })
        });
        Controls {
            mine: self.view().mine.clone(),
            orders: self.forecast.orders.clone(),
            planning,
            undo: self.undo_target(),
            hints: self.view().hints,
            is_closed: self.record().steps().len() >= MAX_STEPS || self.is_paused() || self.is_stopped(),
            is_stopped: self.is_stopped(),
            is_in_a_heat: self.view().heat.is_some(),
        }
    }

    pub fn is_paused(&self) -> bool {
        self.view().heat.as_ref().is_some_and(|heat| heat.paused)
    }

    pub fn is_stopped(&self) -> bool {
        self.view().heat.as_ref().is_some_and(|heat| heat.stopped)
    }

    pub(super) fn plays(&self, team: Team) -> bool {
        self.view().mine.contains(&team)
    }

    /// The gifts and discards made ahead of a turn, and not yet ordered.
    pub fn drafted(&self) -> &[Step] {
        self.outbox.draft.as_ref().map_or(&[], Entry::drafted)
    }

    /// This page's teams whose supply turn is still to come, in turn order.
    fn waiting_for_supply(&self) -> impl DoubleEndedIterator<Item = Team> + Clone + '_ {
        let position = self.forecast.position();
        let waits = move |&team: &Team| self.plays(team) && next_turn(position, team) == Some(Phase::Supply);
        position.teams().iter().copied().filter(waits)
    }

    /// The team that can give ahead of its turn. Teams that share a device do so one after the other.
    pub(super) fn planner(&self) -> Option<Team> {
        let to_act = self.forecast.position().to_act()?;
        if self.plays(to_act) {
            return None;
        }
        let undecided = self.waiting_for_supply().find(|&team| !self.has_ordered_supply(team));
        let drafting = self.outbox.draft.as_ref().map(|draft| draft.team);
        drafting.or(undecided).or(self.waiting_for_supply().next_back())
    }

    /// The supply steps that the planner has ordered or drafted, with the forced ones.
    pub(super) fn steps_ahead(&self, team: Team) -> Vec<Step> {
        if let Some(ordered) = self.forecast.plan_of(team).and_then(|plan| plan.supply) {
            return ordered;
        }
        rehearse(self.forecast.position(), team, self.drafted()).map(|(_, steps)| steps).unwrap_or_default()
    }

    pub(super) fn has_ordered_supply(&self, team: Team) -> bool {
        self.forecast.plan_of(team).is_some_and(|plan| plan.supply.is_some())
    }

    /// The latest thing that was done from this page, and that still can be taken back.
    pub(super) fn undo_target(&self) -> Option<UndoTarget> {
        let unsent = self.outbox.last_undoable().map(|index| &self.outbox.queue[index]);
        let unsent = unsent.map(|entry| match entry.change {
            Change::Play(step) => UndoTarget::Step(step),
            _ => UndoTarget::Plan(entry.team),
        });
        let supply = self.waiting_for_supply().rfind(|&team| self.has_ordered_supply(team));
        let played = self.forecast.undo_point().map(|(_, step)| step);
        let played = played.filter(|step| step.chooser().is_some_and(|team| self.plays(team)));
        let has_moves = |team| self.forecast.plan_of(team).is_some_and(|plan| plan.has_moves());
        let later = self.view().mine.iter().copied().rfind(|&team| has_moves(team));
        let drafted = self.drafted().last().copied().map(UndoTarget::Step);
        drafted
            .or(unsent)
            .or(supply.map(UndoTarget::Plan))
            .or(played.map(UndoTarget::Step))
            .or(later.map(UndoTarget::Plan))
    }
}
