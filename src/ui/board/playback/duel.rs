//! The state of a theft's little scene.

use crate::rules::{Colour, Position, Runner, Step, Theft};

#[derive(Clone, Copy, PartialEq)]
pub struct Duel {
    pub theft: Theft,
    pub shown: Option<Colour>,
}

impl Duel {
    /// The scene once `step` is played; any step that is not a theft's ends it.
    pub fn after(duel: Option<Self>, step: Step, before: &Position, after: &Position) -> Option<Self> {
        match step {
            Step::Rob { .. } | Step::Call { .. } => Some(Self { theft: after.theft()?, shown: None }),
            Step::Show { colour } => Some(Self { theft: before.theft()?, shown: Some(colour) }),
            Step::Take { .. } => duel,
            _ => None,
        }
    }

    /// What the bag has shown, if nobody had called it.
    pub fn third_colour(self) -> Option<Colour> {
        self.shown.filter(|&colour| colour != self.theft.call && Some(colour) != self.theft.answer)
    }

    /// The classes for the face of `runner`, if it is in this duel.
    pub fn mood(self, runner: Runner) -> Option<&'static str> {
        let Theft { thief, victim, .. } = self.theft;
        if runner != thief && runner != victim {
            return None;
        }
        let Some(shown) = self.shown else { return Some(if runner == thief { "swinging" } else { "sad" }) };
        Some(match self.theft.taker(shown) {
            Some(taker) if taker == runner => "happy hopping",
            None if runner == victim => "happy",
            _ => "sad",
        })
    }
}
