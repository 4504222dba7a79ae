//! A hint, as the player follows it.

use super::Situation;
use crate::advice::Reason;
use crate::rules::{Due, Position, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    from: Position,
    steps: Vec<Step>,
    /// In supply, the advances that go with the steps.
    pub then: Option<Vec<Step>>,
    pub reason: Option<Reason>,
    /// The step that the reason is about, unless it is about something left undone.
    pub explains: Option<Step>,
}

impl Advice {
    /// A closing pass is left out of `steps`, as it is nothing to show.
    pub fn new(from: Position, mut steps: Vec<Step>, mut then: Option<Vec<Step>>, reason: Option<Reason>) -> Self {
        steps.pop_if(|step| matches!(step, Step::Pass { .. }));
        // An order stops at the finish bonus, where the team decides again.
        if let Some(then) = &mut then {
            then.truncate(then.iter().take_while(|step| matches!(step, Step::Advance { .. })).count());
        }
        Self { from, steps, then, reason, explains: None }
    }

    pub fn explaining(self, explains: Option<Step>) -> Self {
        Self { explains, ..self }
    }

    /// Whether none of its steps has been played in `position`.
    pub fn starts_in(&self, position: &Position) -> bool {
        Situation::of(&self.from) == Situation::of(position)
    }

    /// Whether it was given in the turn that `position` is in.
    pub fn is_for(&self, position: &Position) -> bool {
        let turn = |position: &Position| (position.round(), position.phase(), position.turn());
        turn(&self.from) == turn(position)
    }

    /// The steps still to play in the turn of `position`, which is empty when all that is left is to end it.
    /// `None` once the player has gone all the way, or another way.
    pub fn remaining(&self, position: &Position) -> Option<&[Step]> {
        let now = Situation::of(position);
        let mut on_the_way = self.from;
        for (index, &step) in self.steps.iter().enumerate() {
            if Situation::of(&on_the_way) == now {
                return Some(&self.steps[index..]);
            }
            on_the_way.play(step).ok()?;
        }
        // Once every step is played, a hint's reason still says why to stop there. A lesson's step has no reason, so
        // it is finished with.
        let goes_on = self.steps.is_empty() || (self.reason.is_some() && matches!(position.due(), Due::Turn(_)));
        (goes_on && self.is_for(position) && Situation::of(&on_the_way) == now).then_some(&[])
    }
}
