//! What a table tells the world: views, summaries, news and its record.

use super::{Digest, Holder, Millis, Moved, Occupant, SeatView, Summary, Table, Version, View};
use crate::record::Record;
use crate::rules::{Step, Team};

/// Who is looking, and what the server knows beyond the table.
#[derive(Clone, Copy, Debug)]
pub struct Viewer<'a> {
    pub browser: Digest,
    /// The teams whose people have the game open.
    pub present: &'a [Team],
    pub now: Millis,
    pub patience: u32,
}

impl Table {
    /// The game for one browser, with what has happened after version `since`, or from the beginning.
    pub fn view(&self, viewer: Viewer<'_>, since: Option<Version>) -> View {
        // A version from the future is that of a page that outlived a restore: it needs everything.
        let since = since.filter(|&since| since <= self.version()).unwrap_or(0);
        let (from, steps) = self.steps_since(since);
        let lost = self.seats.iter().filter(|seat| self.absentee(viewer.browser, seat.team).is_some());
        View {
            id: self.id.as_str().into(),
            version: self.version(),
            mine: self.teams_of(viewer.browser).collect(),
            position: Some(self.position),
            start: self.start.clone(),
            seats: self.seat_views(viewer.present),
            from,
            steps,
            notes: self.notes[self.notes.partition_point(|note| note.version <= since)..].to_vec(),
            undo: self.undoable().map(|choice| choice.team),
            hints: self.hints,
            lost: lost.filter(|seat| !seat.is_held_by(viewer.browser)).map(|seat| seat.team).collect(),
            waited: self.waited(viewer.now),
            patience: viewer.patience,
            rematch: self.rematch.map(|id| id.to_string()),
        }
    }

    pub fn summary(&self, viewer: Viewer<'_>) -> Summary {
        Summary {
            id: self.id.to_string(),
            mine: self.teams_of(viewer.browser).collect(),
            seats: self.seat_views(viewer.present),
            round: self.position.round(),
            to_act: self.position.to_act().filter(|_| !self.has_ended()),
            winner: self.position.winner(),
        }
    }

    /// The steps that were played and taken back after version `base`.
    pub fn moved(&self, base: Version) -> Moved {
        let (from, steps) = self.steps_since(base);
        Moved { base, version: self.version(), from, steps, undo: self.undoable().map(|choice| choice.team) }
    }

    /// The game so far, with its players' names. This replays it.
    pub fn record(&self) -> Record {
        let mut record = self.start.clone();
        for seat in &self.seats {
            record.set_name(seat.team, seat.name.clone());
        }
        for &step in &self.steps {
            let pushed = record.push(step);
            debug_assert!(pushed.is_ok(), "a table holds only steps that the rules and the limit allow");
        }
        record
    }

    /// How many of the steps at version `since` have stood ever since, and those that follow them.
    fn steps_since(&self, since: Version) -> (u32, Vec<Step>) {
        let later = (since as usize).checked_sub(1).and_then(|index| self.lengths.get(index..));
        let from = later.and_then(|lengths| lengths.iter().copied().min()).unwrap_or(0);
        (from, self.steps[from as usize..].to_vec())
    }

    fn seat_views(&self, present: &[Team]) -> Vec<SeatView> {
        let views = self.seats.iter().map(|seat| SeatView {
            team: seat.team,
            name: seat.name.clone(),
            holder: match seat.occupant {
                Occupant::Open => Holder::Open,
                Occupant::Person { .. } => Holder::Person,
                Occupant::Bot(_) => Holder::Bot,
            },
            level: seat.level(),
            connected: present.contains(&seat.team),
        });
        views.collect()
    }
}
