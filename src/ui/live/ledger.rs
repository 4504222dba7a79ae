//! What the server has confirmed of a game, and the player's steps that it has not.

use crate::record::Record;
use crate::rules::Step;
use crate::table::Version;

pub struct Ledger {
    confirmed: Record,
    version: Version,
    /// Chosen steps in order, each with the index at which the board has put it.
    queue: Vec<(usize, Step)>,
}

#[derive(Debug, PartialEq)]
pub enum Absorbed {
    InStep,
    /// The game went another way, and the queued steps are dropped.
    Overtaken,
    /// The steps do not fit what is known.
    Unreadable,
}

impl Ledger {
    pub fn new(confirmed: Record, version: Version) -> Self {
        Self { confirmed, version, queue: Vec::new() }
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn confirmed(&self) -> &Record {
        &self.confirmed
    }

    /// The step to send.
    pub fn next(&self) -> Option<Step> {
        self.queue.first().map(|&(_, step)| step)
    }

    pub fn enqueue(&mut self, at: usize, step: Step) {
        self.queue.push((at, step));
    }

    pub fn drop_queue(&mut self) {
        self.queue.clear();
    }

    /// At `version` the game is the first `from` known steps, then `steps`. `predicted` is what the board has.
    pub fn absorb(&mut self, version: Version, from: usize, steps: &[Step], predicted: &[Step]) -> Absorbed {
        if version > self.version {
            self.confirmed.truncate(from);
            if self.confirmed.steps().len() < from || steps.iter().any(|&step| self.confirmed.push(step).is_err()) {
                return Absorbed::Unreadable;
            }
            self.version = version;
        }
        let confirmed = self.confirmed.steps();
        let common = confirmed.iter().zip(predicted).take_while(|(real, guess)| real == guess).count();
        self.queue.retain(|&(at, _)| at >= common);
        // A step still stands only in the very position that it was chosen in.
        if self.queue.first().is_some_and(|&(at, _)| at != common || common != confirmed.len()) {
            self.queue.clear();
            return Absorbed::Overtaken;
        }
        Absorbed::InStep
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn step(line: &str) -> Step {
        line.parse().unwrap()
    }

    /// At version 1, with six draws confirmed, a gift and a pass are waiting.
    fn waiting() -> (Ledger, Vec<Step>) {
        let draws = ["pink", "brown"]
            .map(|team| format!("{team} gnome draws red\n{team} lutin draws red\n{team} ogre draws red\n"));
        let record: Record = format!("fairy-race 1\nteams: pink brown\n{}", draws.concat()).parse().unwrap();
        let predicted = [record.steps(), &[step("pink gnome gives ogre red"), step("pink passes")]].concat();
        let mut ledger = Ledger::new(record, 1);
        ledger.enqueue(6, predicted[6]);
        ledger.enqueue(7, predicted[7]);
        (ledger, predicted)
    }

    #[test]
    fn a_step_heard_of_twice_is_applied_once() {
        let (mut ledger, predicted) = waiting();
        for _ in 0..2 {
            assert_eq!(ledger.absorb(2, 6, &predicted[6..7], &predicted), Absorbed::InStep);
        }
        assert_eq!((ledger.confirmed().steps().len(), ledger.next()), (7, Some(step("pink passes"))));
    }

    #[test]
    fn a_change_of_seats_keeps_the_queue() {
        let (mut ledger, predicted) = waiting();
        assert_eq!(ledger.absorb(2, 6, &[], &predicted), Absorbed::InStep);
        assert_eq!((ledger.version(), ledger.next()), (2, Some(predicted[6])));
    }

    #[test]
    fn a_step_that_is_still_legal_is_dropped_once_the_game_has_moved() {
        let (mut ledger, predicted) = waiting();
        assert_eq!(ledger.absorb(2, 6, &[step("pink lutin discards red")], &predicted), Absorbed::Overtaken);
        assert_eq!(ledger.next(), None);
    }

    #[test]
    fn an_undo_from_another_tab_drops_what_was_built_on_it() {
        let (mut ledger, predicted) = waiting();
        ledger.absorb(2, 6, &predicted[6..7], &predicted);
        assert_eq!(ledger.absorb(3, 6, &[], &predicted), Absorbed::Overtaken);
    }

    #[test]
    fn steps_after_a_gap_are_unreadable() {
        let (mut ledger, predicted) = waiting();
        assert_eq!(ledger.absorb(3, 7, &predicted[7..], &predicted), Absorbed::Unreadable);
    }
}
