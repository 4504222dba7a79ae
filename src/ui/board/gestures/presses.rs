//! What a press on one of the desk's buttons does.

use super::Gestures;
use super::input::Turn;
use crate::session::Command;
use crate::ui::board::Guidance;
use crate::ui::board::model::{Press, questions};
use crate::ui::words;
use leptos::prelude::*;

impl Gestures {
    pub fn press(self, press: Press) {
        match press {
            Press::Command(command) => self.command(command),
            Press::EndTurn(command) => self.end_turn(command),
            Press::LetGo => self.let_go(),
            Press::DeclineAdvice => self.decline_advice(),
            Press::Skip => self.skip(),
        }
    }

    /// How many of this turn's questions are past.
    pub fn asked(self) -> usize {
        match self.asked_in.get() {
            Some((turn, count)) if turn == self.turn() => count,
            _ => 0,
        }
    }

    fn turn(self) -> Turn {
        let desk = self.shown.desk.read();
        (desk.position.round(), desk.position.phase(), desk.team)
    }

    fn end_turn(self, command: Command) {
        let shown = self.shown;
        let position = shown.desk.read().position;
        let is_learner = shown.known.read().guidance == Guidance::Questions && shown.controls.read().hints;
        let caution = shown.caution().map(|reason| words::reason(reason, position.dungeon()));
        let all = questions(&position, &command, is_learner, caution);
        let mut unasked = all.into_iter().enumerate().skip(self.asked());
        let next = unasked.find_map(|(index, text)| Some((index, text?)));
        // Nothing is asked of someone who has a hint, nor in a lesson, whose verdict explains more.
        let is_advised = shown.advice.read().as_ref().is_some_and(|advice| advice.is_for(&position));
        match next.filter(|_| !is_advised && !shown.is_practice) {
            Some((index, question)) => {
                self.asked_in.set(Some((self.turn(), index + 1)));
                self.refuse(question);
            }
            None => self.command(command),
        }
    }
}
