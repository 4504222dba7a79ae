//! What the board announces for a few seconds: the opening, and each milestone.

use super::Shown;
use super::playback::{Commentator, Milestone};
use crate::rules::Team;
use crate::ui::browser::{self, Timer, sound::Sound};
use leptos::prelude::*;

/// Time for a slow reader to read the opening's two sentences, and a milestone's one.
const OPENING_MILLISECONDS: u32 = 6000;
const MILESTONE_MILLISECONDS: u32 = 2500;

impl Shown {
    /// Shows the opening message to someone who has yet to play, and again whenever a watcher takes a seat.
    pub fn open(self) {
        let mine = self.mine;
        self.is_opening.set(untrack(|| self.is_new_to(&mine.read())));
        let timer = Timer::new();
        let mut was_seated = !mine.read_untracked().is_empty();
        browser::watch(move || {
            let is_seated = !mine.read().is_empty();
            if is_seated && !was_seated {
                self.is_opening.set(true);
            }
            was_seated = is_seated;
            self.close_once_seen(timer, true);
        });
    }

    fn is_new_to(self, mine: &[Team]) -> bool {
        let moment = self.moment.read();
        let has_played =
            moment.record.steps().iter().any(|step| step.chooser().is_some_and(|team| mine.contains(&team)));
        if mine.is_empty() { moment.position.round() == 1 } else { !has_played }
    }

    /// Time under the waiting room's sheet, or in a hidden tab, does not count.
    fn close_once_seen(self, timer: Timer, was_in_view: bool) {
        timer.start(OPENING_MILLISECONDS, move || {
            let is_in_view = !document().hidden() && browser::find("dialog[open]").is_none();
            if !self.is_opening.get() {
                return;
            }
            if is_in_view && was_in_view {
                self.is_opening.set(false);
            } else {
                self.close_once_seen(timer, is_in_view);
            }
        });
    }

    pub fn announce_milestones(self) {
        let mut commentator = Commentator::new(self.moment.read_untracked().position);
        let timer = Timer::new();
        browser::watch(move || {
            let Some(milestone) = commentator.follow(self.late.read().moment.position) else { return };
            self.milestone.set(Some(milestone));
            timer.start(MILESTONE_MILLISECONDS, move || self.milestone.set(None));
            if document().hidden() {
                return;
            }
            match milestone {
                Milestone::Lead(_) => Sound::LEAD.play(),
                Milestone::LastRound => Sound::LAST_ROUND.play(),
                // Its step has a fanfare of its own.
                Milestone::Home(_) => {}
            }
        });
    }

    /// Takes away the opening, the recap and the milestone, as the player has acted or closed them.
    pub fn end_news(self) {
        if self.is_opening.get_untracked() {
            self.is_opening.set(false);
        }
        if self.unseen.read_untracked().is_some() {
            self.unseen.set(None);
        }
        if self.milestone.get_untracked().is_some() {
            self.milestone.set(None);
        }
    }
}
