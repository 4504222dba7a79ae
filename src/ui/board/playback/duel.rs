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

    pub fn mood(self, runner: Runner) -> Option<&'static str> {
        let Theft { thief, victim, .. } = self.theft;
        [thief, victim].contains(&runner).then(|| match self.shown.map(|colour| self.theft.taker(colour)) {
            None if runner == thief => "swinging",
            Some(Some(taker)) if taker == runner => "happy hopping",
            Some(None) if runner == victim => "happy",
            _ => "sad",
        })
    }
}
