//! Who really played a game, which decides what it earns them.

use super::{Digest, Millis, Note, NoteKind, Table};
use crate::advice::Level;
use crate::rules::Team;

impl Table {
    /// The teams of `browser` whose every step was its player's: none came from a record, a bot or someone else.
    pub fn played_throughout(&self, browser: Digest) -> Vec<Team> {
        let is_from_record = self.steps.iter().take(self.opening as usize).any(|step| !step.is_draw());
        if is_from_record && self.stage.is_none() {
            return Vec::new();
        }
        self.teams_of(browser).filter(|&team| !self.changed_hands_in_play(team)).collect()
    }

    /// The strongest rival of `team`, if all have only ever been bots.
    pub fn only_bots_against(&self, team: Team) -> Option<Level> {
        let rivals = self.seats.iter().filter(|seat| seat.team != team);
        let levels = rivals.map(|seat| seat.level().filter(|_| self.seatings(seat.team).next().is_none()));
        levels.collect::<Option<Vec<_>>>()?.into_iter().max()
    }

    /// When a step was last played or taken back.
    pub fn played_at(&self) -> Millis {
        self.played_at
    }

    fn changed_hands_in_play(&self, team: Team) -> bool {
        let Some(first_step) = self.steps.iter().position(|step| step.chooser() == Some(team)) else { return false };
        let mut seatings = self.seatings(team).peekable();
        // Nobody plays a seat that has been open from the start.
        seatings.next_if(|note| note.kind == NoteKind::Joined);
        seatings.any(|note| note.at as usize > first_step)
    }

    fn seatings(&self, team: Team) -> impl Iterator<Item = &Note> {
        use NoteKind::{BotSeated, Freed, Joined, Left, Removed};
        let is_seating = |note: &&Note| matches!(note.kind, Joined | Left | Freed | BotSeated | Removed);
        self.notes.iter().filter(move |note| note.team == team).filter(is_seating)
    }
}
