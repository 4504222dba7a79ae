//! The driver of a lesson or a puzzle: the real board and rules, with scripted draws and no server.

mod exercise;
mod lessons;

pub use exercise::{Exercise, Verdict};
pub use lessons::{LESSONS, lesson};

use super::board::{Command, Notice, Stage};
use super::browser::{self, sound::Sound};
use super::words::tr;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Practice {
    pub stage: Stage,
    pub exercise: RwSignal<Exercise>,
    /// The verdict, once the steps that led to it have been shown.
    pub verdict: Memo<Verdict>,
    judged: RwSignal<Verdict>,
    /// The indexes of the steps that the player chose.
    choices: RwSignal<Vec<usize>>,
}

impl Practice {
    pub fn new(exercise: Exercise) -> Self {
        let stage = Stage::new(exercise.record.clone(), Vec::new(), vec![exercise.team()]);
        let judged = RwSignal::new(Verdict::Open);
        let verdict = Memo::new(move |_| if stage.busy.get() { Verdict::Open } else { judged.get() });
        let practice = Self { stage, exercise: RwSignal::new(exercise), verdict, judged, choices: RwSignal::default() };
        stage.hints.set(true);
        stage.is_practice.set(true);
        stage.drive(move |command| practice.command(command));
        browser::watch(move || stage.can_undo.set(!practice.choices.read().is_empty()));
        browser::watch(move || {
            stage.caption.set(match verdict.get() {
                Verdict::Open => None,
                Verdict::Wrong(why) => Some(Notice { text: why.into(), is_refusal: true }),
                Verdict::Solved => {
                    Sound::HOME.play();
                    Some(Notice { text: practice.exercise.read_untracked().praise.into(), is_refusal: false })
                }
            });
        });
        practice
    }

    pub fn start(self, exercise: Exercise) {
        self.exercise.set(exercise);
        self.choices.set(Vec::new());
        self.go_back(None);
    }

    /// To the moment before step `at`, or to the start.
    fn go_back(self, at: Option<usize>) {
        let mut record = at.map_or_else(|| self.exercise.read().record.clone(), |_| self.stage.record.get());
        record.truncate(at.unwrap_or(usize::MAX));
        self.judged.set(Verdict::Open);
        self.stage.frozen.set(false);
        self.stage.jump(record);
    }

    fn command(self, command: Command) {
        let (stage, exercise) = (self.stage, self.exercise.get());
        match command {
            Command::Play { at, .. } => {
                self.choices.write().push(at);
                let verdict = exercise.answer(&mut stage.record.write());
                stage.frozen.set(verdict != Verdict::Open);
                self.judged.set(verdict);
            }
            Command::Undo => {
                let at = self.choices.write().pop();
                self.go_back(at);
            }
            Command::Hint if self.judged.get() == Verdict::Solved => {}
            Command::Hint => {
                self.start(exercise.clone());
                stage.advise(exercise.solution);
            }
        }
    }

    /// "Try again" after a wrong try, and `onward` after a right one.
    pub fn buttons(self, onward: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
        let again = move || self.start(self.exercise.get());
        let buttons = move || match self.verdict.get() {
            Verdict::Open => None,
            Verdict::Wrong(_) => Some(self.stage.main_button("i-again", tr!(learn.again), again)),
            Verdict::Solved => Some(untrack(&onward)),
        };
        buttons.into_any()
    }
}
