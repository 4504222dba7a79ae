//! A game, and how much of it is on screen.

use super::duel::Duel;
use crate::record::Record;
use crate::rules::{Position, Runner, Step};
use crate::table::Version;
use std::sync::Arc;

/// What a referee gives the board to show.
#[derive(Clone, PartialEq)]
pub struct Timeline {
    /// Every step known. The board takes back at once those that it loses, and animates those that it gains.
    pub record: Arc<Record>,
    /// How many of them need no animation.
    pub settled: usize,
    pub version: Option<Version>,
    /// Whether the server has yet to confirm something.
    pub is_pending: bool,
    /// Whether a bot is to act, so that more steps are about to come.
    pub awaits_bot: bool,
    /// Whether it is there to be watched from the settled steps on, as a game of bots alone is.
    pub is_spectacle: bool,
}

impl Timeline {
    /// For a game that no server holds.
    pub fn local(record: Record, settled: usize) -> Self {
        Self {
            record: Arc::new(record),
            settled,
            version: None,
            is_pending: false,
            awaits_bot: false,
            is_spectacle: false,
        }
    }
}

#[derive(Clone)]
pub struct Moment {
    pub record: Arc<Record>,
    /// How many of its steps are on screen, and the position there.
    pub count: usize,
    pub position: Position,
    /// How many came before the beat that is on screen.
    pub beat_start: usize,
    pub duel: Option<Duel>,
    /// Whether steps are still being shown.
    pub is_busy: bool,
    /// How many times steps have been taken back.
    pub undos: u32,
}

/// How many steps two records begin with alike.
pub fn shared_steps(one: &Record, other: &Record) -> Option<usize> {
    let alike = one.steps().iter().zip(other.steps()).take_while(|(one, other)| one == other);
    (one.setup() == other.setup()).then(|| alike.count())
}

impl Moment {
    pub fn end_of(timeline: &Timeline) -> Self {
        let record = timeline.record.clone();
        let position = *record.position();
        let mut moment = Self { record, count: 0, position, beat_start: 0, duel: None, is_busy: false, undos: 0 };
        moment.seek(usize::MAX);
        moment
    }

    /// What a page opens on.
    pub fn first_of(timeline: &Timeline) -> Self {
        let mut moment = Self::end_of(timeline);
        if timeline.is_spectacle {
            moment.seek(timeline.settled);
            moment.is_busy = true;
        }
        moment
    }

    /// Takes in a new timeline. Says whether the screen had to leap, back or ahead, which ends the beat under way.
    pub fn follow(&mut self, timeline: &Timeline) -> bool {
        let shared = shared_steps(&self.record, &timeline.record);
        let kept = shared.unwrap_or(0).min(self.count);
        let is_leap = shared.is_none() || kept < self.count || kept < timeline.settled;
        // A replay has no version, and stepping back in one is no undo.
        if kept < self.count && timeline.version.is_some() {
            self.undos += 1;
        }
        self.record = timeline.record.clone();
        if is_leap {
            self.seek(kept.max(timeline.settled));
        }
        is_leap
    }

    pub fn seek(&mut self, count: usize) {
        let count = count.min(self.record.steps().len());
        // The last two steps are played again: once its loot is taken, a duel is known only from the step before.
        self.count = count.saturating_sub(2);
        self.position = self.record.position_at(self.count);
        self.duel = None;
        while self.count < count && self.advance().is_some() {}
        self.beat_start = count.saturating_sub(1);
    }

    /// Puts the next step on screen, and gives it with the position that it was played in.
    pub fn advance(&mut self) -> Option<(Step, Position)> {
        let step = *self.upcoming().first()?;
        let before = self.position;
        self.position = before.after(step).ok()?;
        self.duel = Duel::after(self.duel, step, &before, &self.position);
        self.count += 1;
        Some((step, before))
    }

    pub fn upcoming(&self) -> &[Step] {
        self.record.steps().get(self.count..).unwrap_or_default()
    }

    /// The steps that have just been shown together.
    pub fn beat(&self) -> &[Step] {
        self.record.steps().get(self.beat_start..self.count).unwrap_or_default()
    }

    /// How `runner` takes what has just happened, as a class for its face.
    pub fn mood(&self, runner: Runner) -> &'static str {
        if let Some(winner) = self.position.winner() {
            return if winner == runner.team { "happy cheering" } else { "sad" };
        }
        let is_glad = self.beat().iter().any(|&step| match step {
            Step::Advance { runner: glad } | Step::Receive { runner: glad, .. } => glad == runner,
            Step::Give { giver, to, .. } => giver.team.runner(to) == runner,
            _ => false,
        });
        if let Some(mood) = self.duel.and_then(|duel| duel.mood(runner)) {
            return mood;
        }
        match (is_glad, self.position.is_home(runner)) {
            (true, true) => "happy cheering",
            (true, false) => "happy hopping",
            (false, true) => "happy",
            (false, false) => "",
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// Everyone has drawn, pink is to give, and `lines` follow.
    pub fn timeline(lines: &str) -> Timeline {
        let text = format!(
            "fairy-race 1\nteams: pink brown\npink gnome draws red\npink lutin draws red\npink ogre draws blue\n\
             brown gnome draws blue\nbrown lutin draws red\nbrown ogre draws blue\n{lines}"
        );
        Timeline { version: Some(1), ..Timeline::local(text.parse().unwrap(), 0) }
    }

    #[test]
    fn new_steps_wait_to_be_shown_and_lost_ones_go_at_once() {
        let mut moment = Moment::end_of(&timeline("pink gnome gives ogre red"));
        assert!(!moment.follow(&timeline("pink gnome gives ogre red\npink passes")));
        assert_eq!((moment.count, moment.upcoming().len(), moment.undos), (7, 1, 0));
        assert!(moment.follow(&timeline("pink lutin gives ogre red")));
        assert_eq!((moment.count, moment.upcoming().len(), moment.undos), (6, 1, 1));
        assert_eq!(&moment.position, timeline("").record.position());
    }

    #[test]
    fn settled_steps_are_not_animated() {
        let mut moment = Moment::end_of(&timeline(""));
        moment.follow(&Timeline { settled: 7, ..timeline("pink gnome gives ogre red\npink passes") });
        assert_eq!(moment.upcoming(), ["pink passes".parse().unwrap()]);
    }
}
