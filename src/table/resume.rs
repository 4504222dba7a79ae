//! A game passing between the server and a device, under one id and with versions that only grow.

use super::undo::{Stretch, UndoPoint};
use super::{Act, MAX_VERSION, Resumption, SeatView, Spell, Table, Unreadable, View};
use super::{Checksum, Event, GameId, Millis, Note, NoteKind, Occupant, Opening, Orders, Person, PlayerId, Seat};
use crate::rules::Team;

impl Event {
    pub fn act(&self) -> Option<Act> {
        match self {
            Self::Played(steps) => steps.first().copied().map(Act::Step),
            Self::Undone { .. } => Some(Act::Undo),
            Self::Planned { key, .. } => Some(Act::Plan(key.clone())),
            Self::Rematched(_) | Self::RematchAsked { .. } => Some(Act::Rematch),
            _ => None,
        }
    }
}

impl Table {
    /// The table that a whole `view` of one `person`'s own game shows, at the same version.
    pub fn take_over(view: &View, person: Person, at: Millis) -> Result<Self, Unreadable> {
        let id = GameId::parse(&view.id).ok_or_else(|| Unreadable::because("the game has no id"))?;
        let player = |seat: &SeatView| PlayerId::derive("device", &[seat.team.name()]);
        let seat = |seat: &SeatView| {
            let occupant = seat.level.map_or(person.into(), Occupant::Bot);
            Seat { team: seat.team, player: player(seat), occupant, absent: None }
        };
        let mut opening = Opening::new(view.start.clone(), view.seats.iter().map(seat).collect(), id);
        for (seat, &wins) in view.seats.iter().zip(&view.wins) {
            opening.wins[seat.team as usize] = wins;
            opening.names.push((player(seat), seat.name.clone().or_else(|| seat.kept_for.clone())));
        }
        opening.hints = view.hints;
        opening.stage = view.stage;
        opening.pace = Some(view.pace);
        opening.host = view.mine.is_empty().then_some(person.browser);
        opening.asked_by = view.asked_by;
        opening.resumed = Some(Resumption {
            version: view.version,
            kept: 0,
            steps: view.steps.clone(),
            undo_points: view.undo_points.clone(),
            orders: view.orders.clone(),
            spell: None,
        });

        let mut table = Self::open(id, Event::Opened(Box::new(opening)), at)?;
        table.opening = view.opening;
        table.sealed = table.undrawn() > view.opening as usize;
        table.notes.clone_from(&view.notes);
        table.has_outside_draws = view.outside_draws;
        table.rematch = view.rematch.as_deref().and_then(GameId::parse);
        for seat in &view.seats {
            table.roster.entry(player(seat)).joined.clone_from(&seat.joined);
        }
        Ok(table)
    }

    /// Takes in `resumption`. The caller then adds the new version to `lengths`.
    pub(super) fn resume(&mut self, resumption: Resumption) -> Result<(), Unreadable> {
        let Resumption { version, kept, steps, undo_points, orders, spell } = resumption;
        let is_later = (self.version() + 1..=MAX_VERSION).contains(&version);
        if !is_later || kept as usize > self.steps.len() {
            return Err(Unreadable::because("an upload does not fit the game"));
        }
        let (standing, dropped) = self.steps.split_at(kept as usize);
        // Dropping one of the server's draws counts too, as it lets that draw be made again.
        let has_draws = dropped.iter().chain(&steps).any(|step| step.is_draw());
        let mut record = self.start.clone();
        standing.iter().chain(&steps).try_for_each(|&step| record.push(step)).map_err(Unreadable::because)?;

        self.steps = record.steps().to_vec();
        self.checksum = Checksum::of(&self.steps);
        self.position = *record.position();
        self.opening = self.opening.min(self.steps.len() as u32);
        self.finishers.clear();
        self.lengths.resize(version as usize - 1, kept);
        self.resumed_at = version;
        self.notes.iter_mut().for_each(|note| note.at = note.at.min(kept));

        self.undo_points = self.undo_points_among(&undo_points);
        self.sealed = self.undrawn() > self.opening as usize;
        self.resume_orders(orders);

        self.has_outside_draws |= has_draws;
        if let Some(spell) = spell {
            self.note_spell(spell, has_draws.then_some(kept));
        }
        Ok(())
    }

    /// Goes through the game, and keeps those of the `claimed` points that a table would have kept.
    fn undo_points_among(&self, claimed: &[u32]) -> Vec<UndoPoint> {
        let mut points = Vec::new();
        let mut position = *self.start.position();
        for (at, &step) in (0..).zip(&self.steps) {
            let chooser = step.chooser().filter(|&team| claimed.contains(&at) && self.is_person(team));
            let checksum = || Checksum::of(&self.steps[..at as usize]);
            let choice = chooser.map(|team| UndoPoint { at, team, before: position, checksum: checksum() });
            position.apply(step);
            let stretch = Stretch { steps: &[step], after: &position, is_in_a_heat: self.is_in_a_heat() };
            stretch.update_undo_points(&mut points, choice);
        }
        points
    }

    fn resume_orders(&mut self, given: Vec<Orders>) {
        self.stopped.clear();
        self.orders.iter_mut().for_each(|orders| orders.plan = None);
        for orders in given {
            let team = orders.team;
            if self.is_person(team) {
                let plan = orders.plan.and_then(|plan| plan.judged(&self.position, team).ok());
                self.plan_keys.extend(orders.key.as_ref().map(|key| super::ordering::key_hash(team, key)));
                *Orders::entry(&mut self.orders, team) = Orders { plan, ..orders };
            }
        }
    }

    /// Tells the log of the device's hints, and that it has made the draws after `drawn_from` steps.
    fn note_spell(&mut self, mut spell: Spell, drawn_from: Option<u32>) {
        let version = self.version() + 1;
        let is_since = |note: &Note, kind| note.kind == kind && note.version > spell.base;
        // The device's list has any that this server gave it, and those of an earlier upload.
        self.notes.retain(|note| !is_since(note, NoteKind::Hinted));
        let is_told = self.notes.iter().any(|note| is_since(note, NoteKind::Offline));
        // A note needs a team: the first that a person plays, or else the first of all.
        let own = self.seats.iter().min_by_key(|seat| seat.browser().is_none());
        if !is_told
            && let Some(at) = drawn_from
            && let Some(seat) = own
        {
            self.notes.push(Note { version, at, team: seat.team, kind: NoteKind::Offline });
        }
        spell.hints.sort();
        spell.hints.dedup();
        for (at, team) in spell.hints {
            if self.is_person(team) {
                self.notes.push(Note { version, at: at.min(self.steps.len() as u32), team, kind: NoteKind::Hinted });
            }
        }
        self.remember_act(Act::Upload(spell.key.clone()));
        self.spells.retain(|(key, _)| *key != spell.key);
        self.spells.push((spell.key, spell.version));
    }

    /// Keeps `act` and the one before it, which is all that judging an upload needs.
    pub(super) fn remember_act(&mut self, act: Act) {
        self.acts.drain(..self.acts.len().saturating_sub(1));
        self.acts.push((self.version() + 1, act));
    }

    /// The place of the first step that no draw follows.
    fn undrawn(&self) -> usize {
        self.steps.iter().rposition(|step| step.is_draw()).map_or(0, |draw| draw + 1)
    }

    fn is_person(&self, team: Team) -> bool {
        self.seats.iter().any(|seat| seat.team == team && seat.browser().is_some())
    }
}
