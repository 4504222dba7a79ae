//! What one step of a plan is for, from the position that the plan starts in and the one that it ends in.

use super::needs::{self, FORESIGHT};
use super::way;
use crate::advice::{Reason, ReasonCode::*};
use crate::rules::{Colour, FIOLE_CAPACITY, Manas, Position, Runner, Step};

/// A way through the rest of a round.
pub struct Course<'a> {
    pub start: &'a Position,
    pub steps: &'a [Step],
    pub end: Position,
}

impl<'a> Course<'a> {
    pub fn new(start: &'a Position, steps: &'a [Step]) -> Self {
        Self { start, steps, end: way::end(start, steps) }
    }

    /// How many corridors `runner` passes.
    pub fn passed(&self, runner: Runner) -> u8 {
        self.end.place(runner) - self.start.place(runner)
    }

    /// How many manas of `colour` the first `corridors` before `runner` cost.
    fn price(&self, runner: Runner, colour: Colour, corridors: u8) -> u8 {
        (0..corridors).map(|ahead| needs::price_ahead(self.start, runner, ahead.into()).count(colour)).sum()
    }

    /// How many manas of `colour` `runner` pays for corridors, or is left with.
    fn owned(&self, runner: Runner, colour: Colour) -> u8 {
        self.price(runner, colour, self.passed(runner)) + self.end.fiole(runner).count(colour)
    }

    /// Whether `runner` comes by more of `colour` than it had.
    pub fn gains(&self, runner: Runner, colour: Colour) -> bool {
        self.owned(runner, colour) > self.start.fiole(runner).count(colour)
    }

    /// The runner that `step` brings manas to, with those of their colours that it gains in the end.
    fn delivery(&self, step: Step) -> Option<(Runner, Manas)> {
        let (runner, manas) = match step {
            Step::Give { giver, to, gift, .. } => (giver.team.runner(to), gift),
            Step::Receive { runner, colour } => (runner, colour.into()),
            _ => return None,
        };
        Some((runner, manas.colours().filter(|&colour| self.gains(runner, colour)).collect()))
    }

    /// `step` brings a mana with which a runner gets home.
    pub fn finishes(&self, step: Step) -> Option<Reason> {
        let (runner, manas) = self.delivery(step)?;
        (self.end.is_home(runner) && !manas.is_empty()).then(|| Reason::about(Finishes, runner))
    }

    /// `step` brings a mana with which a runner advances.
    pub fn frees(&self, step: Step) -> Option<Reason> {
        let (runner, manas) = self.delivery(step)?;
        self.freed(runner, manas)
    }

    /// `runner` lacks one of `manas` for a corridor that it passes.
    pub fn freed(&self, runner: Runner, manas: Manas) -> Option<Reason> {
        let lacks = manas.colours().filter_map(|colour| Some((needs::lacks_at(self.start, runner, colour)?, colour)));
        let (corridor, colour) = lacks.min().filter(|&(corridor, _)| corridor <= self.passed(runner))?;
        Some(Reason::about(Frees, runner).colour(colour).count(corridor))
    }

    /// `step` brings a runner a mana that it will pay with soon.
    pub fn gets(&self, step: Step) -> Option<Reason> {
        let (runner, manas) = self.delivery(step)?;
        let needs = manas.colours().filter_map(|colour| Some((needs::needs_at(&self.end, runner, colour)?, colour)));
        let (corridor, colour) = needs.min()?;
        Some(Reason::about(Gets, runner).colour(colour).count(self.end.place(runner) + corridor))
    }

    /// `step` brings a runner a mana that a team-mate will pay with soon.
    pub fn carries(&self, step: Step) -> Option<Reason> {
        let (runner, manas) = self.delivery(step)?;
        self.carried(runner, manas)
    }

    /// `runner` is left with one of `manas`, and a team-mate within its reach has none and needs one soon.
    pub fn carried(&self, runner: Runner, manas: Manas) -> Option<Reason> {
        let mut mates = self.end.racing(runner.team).filter(|mate| self.end.fee(runner, mate.kind).is_ok());
        mates.find_map(|mate| {
            let is_wanted = |&colour: &Colour| {
                let is_soon = needs::lacks_at(&self.end, mate, colour).is_some_and(|corridor| corridor <= 2);
                is_soon && self.end.fiole(runner).has(colour) && !self.end.fiole(mate).has(colour)
            };
            let colour = manas.colours().find(is_wanted)?;
            Some(Reason::about(KeepsForMate, runner).and(mate).colour(colour))
        })
    }

    /// `step` takes a mana from a fiole that would have stayed full.
    pub fn makes_room(&self, step: Step) -> Option<Reason> {
        let (Step::Give { giver: runner, .. } | Step::Discard { runner, .. }) = step else { return None };
        let would_be_full = self.start.fiole(runner).len() >= FIOLE_CAPACITY && self.passed(runner) == 0;
        let has_room = self.end.fiole(runner).len() < FIOLE_CAPACITY;
        (would_be_full && has_room).then(|| Reason::about(MakesRoom, runner))
    }

    /// `step` discards a mana that its runner does not need for two corridors or more.
    pub fn spares(&self, step: Step) -> Option<Reason> {
        let Step::Discard { runner, colour } = step else { return None };
        let to_go = self.start.dungeon().length() - self.start.place(runner);
        let is_covered = |&corridors: &u8| self.price(runner, colour, corridors) <= self.owned(runner, colour);
        let spare = Reason::about(Spare, runner).colour(colour);
        if is_covered(&to_go) {
            return Some(spare);
        }
        let corridors = (2..=FORESIGHT as u8).rev().find(is_covered)?;
        Some(spare.count(corridors))
    }
}
