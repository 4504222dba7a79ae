//! A try at an exercise.

use super::solver::next_step;
use super::{Exercise, Verdict};
use crate::record::Record;
use crate::rules::{Phase, Step};
use crate::session::{Advice, Command, Controls, UndoTarget, chosen_steps};
use crate::table::advance_all;

pub struct Attempt {
    pub exercise: Exercise,
    pub record: Record,
    /// How many steps came before the last start or undo.
    pub settled: usize,
    pub verdict: Verdict,
    pub advice: Option<Advice>,
    /// The indexes of the steps that the player chose. Unlike in a game, all can be undone, as the draws are scripted.
    undo_points: Vec<usize>,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Self {
        let record = exercise.record.clone();
        let settled = record.steps().len();
        Self { exercise, record, settled, verdict: Verdict::Open, advice: None, undo_points: Vec::new() }
    }

    pub fn restart(&mut self) {
        *self = Self::new(self.exercise.clone());
    }

    pub fn controls(&self) -> Controls {
        Controls {
            mine: vec![self.exercise.team()],
            undo: self.undo_points.last().map(|&at| UndoTarget::Step(self.record.steps()[at])),
            hints: true,
            is_closed: self.verdict != Verdict::Open,
            ..Controls::default()
        }
    }

    pub fn command(&mut self, command: Command) {
        let position = *self.record.position();
        match command {
            Command::Play(steps) => self.play(&steps),
            // The verdict comes with the end of supply, before any movement.
            Command::Advance(team) if position.phase() == Phase::Supply => self.play(&[Step::Pass { team }]),
            Command::Advance(_) => self.play(&advance_all(&position)),
            Command::Undo => self.undo(),
            Command::Hint if self.verdict != Verdict::Solved => {
                // A try is judged at each step, so only the last can have gone wrong.
                if self.verdict != Verdict::Open {
                    self.undo();
                }
                let step = next_step(&self.exercise, &self.record);
                self.advice = step.map(|step| Advice::new(*self.record.position(), vec![step], None, None));
            }
            Command::Hint | Command::Follow(..) | Command::Defend { .. } | Command::ForgoTheft { .. } => {}
        }
    }

    fn undo(&mut self) {
        if let Some(at) = self.undo_points.pop() {
            self.record.truncate(at);
            self.settled = at;
            self.verdict = Verdict::Open;
        }
    }

    fn play(&mut self, steps: &[Step]) {
        for step in chosen_steps(*self.record.position(), steps) {
            let at = self.record.steps().len();
            if self.verdict != Verdict::Open || self.record.push(step).is_err() {
                return;
            }
            self.undo_points.push(at);
            self.verdict = self.exercise.answer(&mut self.record);
            if self.verdict == Verdict::Open && next_step(&self.exercise, &self.record).is_none() {
                self.verdict = Verdict::Wrong(self.exercise.dead_end());
            }
        }
    }
}
