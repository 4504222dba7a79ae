//! Who really played a game, which decides what it earns them.

use super::{Digest, Millis, Note, NoteKind, Table, View};
use crate::advice::Level;
use crate::rules::{Step, Team};

/// What a table and a view both know of a game's past.
struct History<'a> {
    steps: &'a [Step],
    opening: u32,
    notes: &'a [Note],
    is_stage: bool,
}

impl History<'_> {
    /// Whether every step of `team` was one player's: none came from a record, a stand-in or someone else.
    fn had_one_player(&self, team: Team) -> bool {
        // A stage has no record, but its opening may hold steps that were forced.
        let is_from_record =
            !self.is_stage && self.steps.iter().take(self.opening as usize).any(|step| !step.is_draw());
        !is_from_record && !self.changed_hands_in_play(team)
    }

    fn changed_hands_in_play(&self, team: Team) -> bool {
        let Some(first_step) = self.steps.iter().position(|step| step.chooser() == Some(team)) else { return false };
        let mut seatings = seatings(self.notes, team).peekable();
        // A first join does not count: the seat was open until then, so nobody else had played it.
        seatings.next_if(|note| note.kind == NoteKind::Joined);
        seatings.any(|note| note.at as usize > first_step)
    }
}

/// The notes that tell of a change at the seat of `team`.
fn seatings(notes: &[Note], team: Team) -> impl Iterator<Item = &Note> {
    use NoteKind::{BotSeated, Freed, Joined, Left, Removed};
    let is_seating = |note: &&Note| matches!(note.kind, Joined | Left | Freed | BotSeated | Removed);
    notes.iter().filter(move |note| note.team == team).filter(is_seating)
}

impl Table {
    /// The teams of `browser` whose every step was its player's.
    pub fn played_throughout(&self, browser: Digest) -> Vec<Team> {
        let history =
            History { steps: &self.steps, opening: self.opening, notes: &self.notes, is_stage: self.stage.is_some() };
        self.teams_of(browser).filter(|&team| history.had_one_player(team)).collect()
    }

    /// The strongest rival of `team`, if all have only ever been bots.
    pub fn only_bots_against(&self, team: Team) -> Option<Level> {
        let rivals = self.seats.iter().filter(|seat| seat.team != team);
        let has_never_changed = |team| seatings(&self.notes, team).next().is_none();
        let levels = rivals.map(|seat| seat.level().filter(|_| has_never_changed(seat.team)));
        levels.collect::<Option<Vec<_>>>()?.into_iter().max()
    }

    /// When a step was last played or taken back.
    pub fn played_at(&self) -> Millis {
        self.played_at
    }
}

impl View {
    /// In a view of the whole game, the teams whose steps were not all one player's.
    pub fn handed_over(&self) -> Vec<Team> {
        let history =
            History { steps: &self.steps, opening: self.opening, notes: &self.notes, is_stage: self.stage.is_some() };
        self.seats.iter().map(|seat| seat.team).filter(|&team| !history.had_one_player(team)).collect()
    }
}
