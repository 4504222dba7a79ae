//! Shows the steps of the stage's record, one after the other.

use super::selection::Selection;
use super::{Stage, duel::Duel, flights, journal};
use crate::rules::{Phase, Position, Step};
use crate::ui::browser::{self, sound::Sound};
use leptos::prelude::*;

/// Someone who has missed more than this wants the present, not the story.
const LONGEST_STORY: usize = 90;
/// After a leap, this many steps are put into words again: enough to fill the log, however long the game.
const RETOLD: usize = 120;

impl Stage {
    /// Shows everything at once.
    pub fn skip(self) {
        if let Some(timer) = self.timer.try_update_value(Option::take).flatten() {
            timer.clear();
        }
        if self.step_count() > self.shown.get() + RETOLD {
            self.seek(self.step_count());
        }
        while self.show_next().is_some() {}
        self.busy.set(false);
        self.turn_hand();
    }

    /// Leaps to the moment after `count` steps.
    pub(super) fn seek(self, count: usize) {
        let start = count.saturating_sub(RETOLD);
        self.entries.write().clear();
        self.position.set(self.record.read().position_at(start));
        self.shown.set(start);
        self.duel.set(None);
        self.selection.set(Selection::Nothing);
        for _ in start..count {
            self.show_next();
        }
    }

    /// Starts to show what is new, unless that is under way.
    pub(super) fn resume(self) {
        self.turn_hand();
        if self.timer.read_value().is_none() {
            self.tick();
        } else if self.shown.get() < self.step_count() {
            self.busy.set(true);
        }
    }

    fn tick(self) {
        self.timer.set_value(None);
        if browser::prefers_reduced_motion()
            || document().hidden()
            || self.step_count() > self.shown.get() + LONGEST_STORY
        {
            let (first, before) = (self.record.read().steps().get(self.shown.get()).copied(), self.position.get());
            if let Some(sound) = first.and_then(|step| sound(step, &before)).filter(|_| !document().hidden()) {
                sound.play();
            }
            return self.skip();
        }
        while let Some((step, before)) = self.show_next() {
            flights::launch(step, &before);
            if let Some(sound) = sound(step, &before) {
                sound.play();
            }
            let pause = pause(step, &before, step.chooser().is_some_and(|team| self.mine.read().contains(&team)));
            if pause > 0 {
                // A theft's outcome holds the stage for a moment, even when it is the last thing to show.
                self.busy
                    .set(self.shown.get() < self.step_count() || matches!(step, Step::Show { .. } | Step::Take { .. }));
                self.timer.set_value(browser::after(pause, move || _ = self.shown.try_get().map(|_| self.tick())));
                return self.turn_hand();
            }
        }
        self.busy.set(false);
        self.turn_hand();
    }

    /// Puts the next step on screen, and gives it with the position that it was played in.
    fn show_next(self) -> Option<(Step, Position)> {
        let (at, before, record) = (self.shown.get(), self.position.get(), self.record.read());
        let step = *record.steps().get(at)?;
        let after = before.after(step).ok()?;
        self.entries.update(|entries| journal::write(entries, &record.steps()[..=at], &before, &after));
        self.duel.update(|duel| *duel = Duel::after(*duel, step, &before, &after));
        self.position.set(after);
        self.shown.set(at + 1);
        self.selection.set(Selection::Nothing);
        if before.turn() != after.turn() || before.phase() != after.phase() {
            self.warned.set(false);
            if self.notice.read().as_ref().is_some_and(|notice| !notice.is_refusal) {
                self.notice.set(None);
            }
        }
        Some((step, before))
    }
}

/// How long a step stays alone on screen, in milliseconds. What others chose takes longer to take in.
fn pause(step: Step, before: &Position, is_mine: bool) -> u32 {
    match step {
        Step::Draw { .. } => 70,
        Step::Earn { .. } => 220,
        Step::Advance { runner } if before.place(runner) + 1 == before.dungeon().length() => 800,
        Step::Advance { .. } | Step::Discard { .. } | Step::Receive { .. } => 280,
        Step::Give { .. } if is_mine => 280,
        Step::Give { .. } => 650,
        Step::Rob { .. } | Step::Call { .. } => 650,
        Step::Show { .. } => 1100,
        Step::Take { .. } => 800,
        Step::Pass { .. } => 0,
    }
}

fn sound(step: Step, before: &Position) -> Option<Sound> {
    let after = before.after(step).ok()?;
    Some(match step {
        Step::Draw { .. } | Step::Earn { .. } => Sound::DRAW,
        Step::Advance { runner } if after.is_home(runner) => Sound::HOME,
        Step::Advance { .. } => Sound::STEP,
        Step::Give { .. } | Step::Receive { .. } => Sound::GIFT,
        Step::Discard { .. } => Sound::DISCARD,
        Step::Rob { .. } => Sound::THEFT,
        Step::Call { .. } | Step::Show { .. } => Sound::PICK,
        Step::Take { .. } => Sound::LOOT,
        Step::Pass { .. } if after.phase() == Phase::Over => Sound::VICTORY,
        Step::Pass { .. } => return None,
    })
}
