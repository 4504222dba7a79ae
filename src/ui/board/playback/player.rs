//! Shows a timeline's steps, beat by beat.

use super::beat::{Beat, was_shown_ahead};
use super::flights::Flights;
use super::sounds::sound;
use super::{Moment, Speed, Timeline};
use crate::rules::{Position, Step, Team};
use crate::session::Controls;
use crate::table::Version;
use crate::ui::browser::{self, Timer};
use leptos::prelude::*;

/// The most steps that are animated in a row. After missing more, a player is shown the present at once.
pub const LONGEST_STORY: usize = 120;
/// Time enough for three bots' turns to arrive, one after the other.
const GATHERING_MILLISECONDS: u32 = 250;

#[derive(Clone, Copy)]
pub struct Playback {
    moment: RwSignal<Moment>,
    /// The referee's, taken together with its timeline, so that the two never disagree on screen.
    controls: RwSignal<Controls>,
    mine: RwSignal<Vec<Team>>,
    /// The last confirmed version that was on screen whole. It has a signal of its own, so that an answer which only
    /// confirms a step draws nothing again.
    version: RwSignal<Option<Version>>,
    timeline: Signal<Timeline>,
    latest_controls: Signal<Controls>,
    /// Runs while a beat stays on screen.
    pause: Timer,
    /// Runs while a beat is held back for a bot's steps to join it.
    gathering: Timer,
}

impl Playback {
    pub fn new(timeline: Signal<Timeline>, controls: Signal<Controls>) -> Self {
        let first = Moment::first_of(&timeline.read_untracked());
        let playback = Self {
            version: RwSignal::new(timeline.read_untracked().version.filter(|_| !first.is_busy)),
            moment: RwSignal::new(first),
            controls: RwSignal::new(controls.get_untracked()),
            mine: RwSignal::new(controls.read_untracked().mine.clone()),
            timeline,
            latest_controls: controls,
            pause: Timer::new(),
            gathering: Timer::new(),
        };
        browser::watch(move || playback.follow_referee());
        playback
    }

    pub fn moment(self) -> ReadSignal<Moment> {
        self.moment.read_only()
    }

    pub fn controls(self) -> ReadSignal<Controls> {
        self.controls.read_only()
    }

    pub fn mine(self) -> ReadSignal<Vec<Team>> {
        self.mine.read_only()
    }

    pub fn version(self) -> Option<Version> {
        self.version.get()
    }

    /// Shows everything at once.
    pub fn skip(self) {
        let mut moment = self.moment.get();
        if moment.is_busy {
            self.pause.cancel();
            self.gathering.cancel();
            moment.seek(usize::MAX);
            self.show(moment, false);
        }
    }

    /// Takes in the referee's timeline and controls. An effect does that at every change, but a gesture calls it at
    /// once, or the desk would first be drawn as it was.
    pub fn follow_referee(self) {
        let timeline = self.timeline.get();
        let controls = self.latest_controls.get();
        untrack(|| self.follow(&timeline, controls));
    }

    fn follow(self, timeline: &Timeline, controls: Controls) {
        if *self.mine.read() != controls.mine {
            self.mine.set(controls.mine.clone());
        }
        if *self.controls.read() != controls {
            self.controls.set(controls);
        }
        let mut moment = self.moment.get();
        if moment.follow(timeline) {
            self.pause.cancel();
            self.gathering.cancel();
        }
        if self.pause.is_running() {
            let is_busy = moment.is_busy || !moment.upcoming().is_empty();
            self.show(moment, is_busy);
        } else {
            self.play_on(moment, true);
        }
    }

    /// With `may_wait`, a beat that a bot is about to add to is held back for a moment.
    fn play_on(self, mut moment: Moment, may_wait: bool) {
        let mine = self.mine.get();
        let timeline = self.timeline.get();
        let is_hidden = document().hidden();
        let is_still = browser::prefers_reduced_motion();
        let is_instant = !timeline.is_spectacle && (is_hidden || is_still || moment.upcoming().len() > LONGEST_STORY);
        while let Some(beat) = Beat::first(&moment.position, moment.upcoming(), &mine) {
            if beat.may_grow && may_wait && timeline.awaits_bot && !is_instant {
                if !self.gathering.is_running() {
                    self.gathering.start(GATHERING_MILLISECONDS, move || self.play_on(self.moment.get(), false));
                }
                return self.show(moment, true);
            }
            self.gathering.cancel();
            let mut flights = Flights::default();
            let mut last_sound = None;
            moment.beat_start = moment.count;
            for _ in 0..beat.length {
                let news = moment.advance().filter(|(step, before)| !was_shown_ahead(*step, before, &mine));
                let Some((step, before)) = news else { continue };
                last_sound = sound(step, &moment.position).or(last_sound);
                if !is_instant && !is_still {
                    flights.add(step, &before);
                }
            }
            if let Some(sound) = last_sound.filter(|_| !is_hidden) {
                sound.play();
            }
            if is_instant && beat.milliseconds > 0 {
                moment.seek(usize::MAX);
            } else if beat.milliseconds > 0 {
                flights.launch();
                let pause = Speed::chosen().scale(beat.milliseconds);
                self.pause.start(pause, move || self.play_on(self.moment.get(), true));
                // A theft's outcome holds the board for a moment, even when it is the last thing to show.
                let is_outcome = matches!(moment.beat().last(), Some(Step::Show { .. } | Step::Take { .. }));
                let is_busy = !moment.upcoming().is_empty() || is_outcome;
                return self.show(moment, is_busy);
            }
        }
        self.show(moment, false);
    }

    fn show(self, mut moment: Moment, is_busy: bool) {
        let timeline = self.timeline.read();
        if !is_busy && !timeline.is_pending && self.version.get() != timeline.version {
            self.version.set(timeline.version);
        }
        moment.is_busy = is_busy;
        let is_same = {
            let known = self.moment.read();
            known.count == moment.count && known.is_busy == is_busy && known.record == moment.record
        };
        if !is_same {
            self.moment.set(moment);
        }
    }
}

/// Shows the player's own supply `steps` as they are made, however far behind the playback is.
///
/// A mana that was dragged has made its journey, and only falls in from where it was `dropped`.
pub fn show_ahead(steps: &[Step], before: &Position, dropped: Option<(i32, i32)>) {
    if let Some(sound) = steps.first().and_then(|&step| sound(step, before)) {
        sound.play();
    }
    if !browser::prefers_reduced_motion() {
        let mut flights = Flights::default();
        steps.iter().for_each(|&step| flights.add(step, before));
        flights.follow_touch(dropped);
    }
}
