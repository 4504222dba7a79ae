//! What the server has said of a game.

use crate::record::Record;
use crate::rules::{Step, Team};
use crate::table::{Holder, Moved, Note, Orders, Stretch, View};

/// News that does not fit what is known, as from a server that was put back from a backup.
#[derive(Debug, PartialEq)]
pub(super) struct Diverged;

#[derive(Clone, Debug, PartialEq)]
pub struct Confirmed {
    pub record: Record,
    /// The latest view, brought up to date by news. It holds every note, and no step.
    pub view: View,
    /// The team that has taken a step back, until another is played.
    pub undone_by: Option<Team>,
}

impl Confirmed {
    /// `view` holds the whole game.
    pub fn new(mut view: View) -> Self {
        let mut record = view.start.clone();
        for seat in &view.seats {
            record.set_name(seat.team, seat.name.clone());
        }
        _ = view.steps.drain(..).try_for_each(|step| record.push(step));
        Self { record, view, undone_by: None }
    }

    /// Takes in a view, unless something newer came first.
    pub(super) fn take_view(&mut self, mut view: View) -> Result<(), Diverged> {
        if view.version < self.view.version {
            return Ok(());
        }
        self.splice(view.from, &std::mem::take(&mut view.steps))?;
        if view.from == 0 {
            self.view.notes.clear();
        }
        let known = self.view.notes.last().map(|note| note.version);
        let is_new = |note: &Note| Some(note.version) > known;
        view.notes = self.view.notes.drain(..).chain(view.notes.into_iter().filter(is_new)).collect();
        self.view = view;
        Ok(())
    }

    /// Takes in the one change that follows the known version, and says whether that is all there is to know.
    pub(super) fn take_move(&mut self, moved: &Moved) -> Result<bool, Diverged> {
        self.splice(moved.from, &moved.steps)?;
        let is_person =
            |team: Team| self.view.seats.iter().any(|seat| seat.team == team && seat.holder == Holder::Person);
        let is_chosen = moved.steps.first().and_then(|step| step.chooser()).is_some_and(is_person);
        let view = &mut self.view;
        view.undo_points.retain(|&point| point < moved.from);
        let stretch = Stretch { steps: &moved.steps, after: self.record.position(), is_in_a_heat: view.heat.is_some() };
        stretch.update_undo_points(&mut view.undo_points, is_chosen.then_some(moved.from));
        // The table has the last word: only it knows when a game has been stopped.
        if moved.undo.is_none() {
            view.undo_points.clear();
        }
        Orders::stop_at_bonus(&mut view.orders, &moved.steps, self.record.position());
        view.seats.iter_mut().for_each(|seat| seat.ready = moved.ready.contains(&seat.team));
        view.version = moved.version;
        view.undo = moved.undo;
        view.waited = 0;
        Ok(view.undo.is_none() || !view.undo_points.is_empty())
    }

    /// Keeps the first `from` steps, and adds `steps`.
    fn splice(&mut self, from: u32, steps: &[Step]) -> Result<(), Diverged> {
        let known = self.record.steps();
        let from = from as usize;
        let replaced = known.get(from..).ok_or(Diverged)?;
        let same = replaced.iter().zip(steps).take_while(|(old, new)| old == new).count();
        let kept = from + same;
        if kept < known.len() || same < steps.len() {
            // It is an undo only if no new step follows the cut.
            self.undone_by = known.get(kept).and_then(|step| step.chooser()).filter(|_| same == steps.len());
        }
        self.record.truncate(kept);
        self.view.notes.iter_mut().for_each(|note| note.at = note.at.min(kept as u32));
        steps[same..].iter().try_for_each(|&step| self.record.push(step)).map_err(|_| Diverged)
    }
}
