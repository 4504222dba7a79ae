//! The steps on screen, as sentences.

use super::Moment;
use super::moment::shared_steps;
use crate::record::Record;
use crate::rules::Position;
use crate::table::Note;
use crate::ui::words::{self, Players, Sentence, tr};
use std::sync::Arc;

/// After a leap, this many steps are put into words again: enough to fill the log, however long the game.
const RETOLD: usize = 120;

#[derive(Clone, PartialEq)]
pub struct Entry {
    /// The index of its step.
    pub at: usize,
    /// Tells apart the entries of one step: 0 for its own, 1 for a heading after it, more for notes.
    pub rank: u64,
    pub sentence: Sentence,
}

pub struct Journal {
    record: Arc<Record>,
    players: Players,
    /// How many steps it has told, and the position there.
    pub count: usize,
    position: Position,
    entries: Vec<Entry>,
}

impl Journal {
    /// From step `start` up to `moment`.
    pub fn since(start: usize, moment: &Moment, players: &Players) -> Self {
        let position = moment.record.position_at(start);
        let record = moment.record.clone();
        let players = players.clone();
        Self { record, players, count: start, position, entries: Vec::new() }.up_to(moment)
    }

    /// Goes on from the `known` one where it can, and says whether anything has changed.
    pub fn follow(known: Option<Self>, moment: &Moment, players: &Players) -> (Self, bool) {
        let start = moment.count.saturating_sub(RETOLD);
        let still_holds = |known: &Self| {
            (start..=moment.count).contains(&known.count)
                && known.players == *players
                && shared_steps(&known.record, &moment.record) >= Some(known.count)
        };
        match known.filter(still_holds) {
            Some(known) if known.count == moment.count => (known, false),
            Some(known) => (known.up_to(moment), true),
            None => (Self::since(start, moment, players), true),
        }
    }

    fn up_to(mut self, moment: &Moment) -> Self {
        for at in self.count..moment.count {
            let steps = &moment.record.steps()[..=at];
            let before = self.position;
            self.position.apply(steps[at]);
            let sentence = words::sentence(steps, &before, &self.players);
            self.entries.extend(sentence.map(|sentence| Entry { at, rank: 0, sentence }));
            if at == 0 || self.position.round() != before.round() {
                let first = self.players.name(self.position.rune());
                let text = tr!(log.round, n = self.position.round(), who = first);
                self.entries.push(Entry { at, rank: 1, sentence: Sentence { team: None, text, is_heading: true } });
            }
        }
        Self { record: moment.record.clone(), count: moment.count, ..self }
    }

    /// The last `count` entries, with the table's notes among them.
    pub fn with_notes(&self, notes: &[Note], count: usize) -> Vec<Entry> {
        let mut merged = self.entries[self.entries.len().saturating_sub(count)..].to_vec();
        let span = merged.first().map_or(0, |entry| entry.at)..self.count;
        let placed = notes.iter().map(|&note| ((note.at as usize).saturating_sub(1), note));
        for (at, note) in placed.filter(|(at, _)| span.contains(at)).rev().take(count) {
            let entry = Entry { at, rank: 2 + note.version, sentence: words::note(note, &self.players) };
            let index = merged.partition_point(|earlier| (earlier.at, earlier.rank) < (at, entry.rank));
            merged.insert(index, entry);
        }
        merged.split_off(merged.len().saturating_sub(count))
    }

    /// The latest event, however slight, for someone who is stepping through a game.
    pub fn last_sentence(&self) -> String {
        let last = self.entries.iter().rev().map(|entry| &entry.sentence).find(|sentence| !sentence.is_heading);
        last.map_or(tr!(board.goal), |sentence| &sentence.text).to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::super::moment::tests::timeline;
    use super::*;

    #[test]
    fn a_step_that_was_replaced_is_no_longer_told() {
        words::speak("en");
        let moment = |lines| Moment::end_of(&timeline(lines));
        let (journal, _) = Journal::follow(None, &moment("pink gnome gives ogre red"), &Players::default());
        let (journal, has_changed) =
            Journal::follow(Some(journal), &moment("pink lutin gives ogre red"), &Players::default());
        assert!(has_changed);
        assert_eq!(journal.last_sentence(), "The pink lutin gives 1 red to the ogre.");
        assert!(!Journal::follow(Some(journal), &moment("pink lutin gives ogre red"), &Players::default()).1);
    }
}
