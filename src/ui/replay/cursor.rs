//! A place in a game.

use crate::record::Record;
use crate::rules::{Step, Team};
use crate::table::steps_to_play_on;

pub struct Cursor {
    pub game: Record,
    /// How many steps have been reached.
    pub count: usize,
    /// How many of those are shown with no animation.
    pub settled: usize,
    pub is_playing: bool,
}

impl Cursor {
    /// After `step` steps, or else after the opening draws.
    pub fn new(game: Record, step: Option<u32>) -> Self {
        let opening = game.steps().iter().take_while(|step| step.is_draw()).count();
        let count = step.map_or(opening, |step| step as usize).min(game.steps().len());
        Self { game, count, settled: count, is_playing: false }
    }

    pub fn length(&self) -> usize {
        self.game.steps().len()
    }

    pub fn record(&self) -> Record {
        let mut record = self.game.clone();
        record.truncate(self.count);
        record
    }

    pub fn jump(&mut self, count: usize) {
        self.count = count.min(self.length());
        self.settled = self.count;
        self.is_playing = false;
    }

    /// Whether the moment after `count` steps is worth stopping at: the middle of the supply draws is not.
    fn is_a_stop(&self, count: usize) -> bool {
        !matches!(self.game.steps().get(count), Some(Step::Draw { .. }))
    }

    pub fn forward(&mut self) {
        let next = (self.count + 1..=self.length()).find(|&count| self.is_a_stop(count));
        self.settled = self.count;
        self.count = next.unwrap_or(self.count);
        self.is_playing &= self.count < self.length();
    }

    pub fn back(&mut self) {
        self.jump((0..self.count).rfind(|&count| self.is_a_stop(count)).unwrap_or(0));
    }

    /// Starts playing, from the beginning if it is at the end.
    pub fn play(&mut self) {
        if self.count == self.length() {
            self.jump(0);
        }
        self.is_playing = true;
    }

    /// Stops where `people` can play on from.
    pub fn stop_at_a_choice(&mut self, people: &[Team]) {
        self.jump(steps_to_play_on(&self.game, self.count, people));
    }
}
