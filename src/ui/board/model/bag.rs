//! The bag: where discards and fees go.

use super::Scene;
use crate::rules::{Colour, Manas, Step};
use crate::session::Command;
use crate::ui::board::selection::{Outcome, Selection};
use crate::ui::words::{self, tr};

/// With no more than this of a colour, one team's draws could empty the bag of it.
const FEW: u8 = 3;

#[derive(Clone, PartialEq)]
pub struct Bag {
    pub name: String,
    /// Whether it would take what the player holds, or is advised to throw away.
    pub is_open: bool,
    /// Whether to warn that this could not be undone.
    pub is_final: bool,
    /// What it holds, shown while a colour is running out. At other times, a tap on the bag says it.
    pub counts: Option<Manas>,
}

impl Bag {
    pub fn new(scene: &Scene) -> Self {
        let manas = scene.moment.position.bag();
        let thrown = match scene.selection.tap_bag(&scene.desk.position) {
            Some(Outcome::Play(steps)) if scene.desk.is_live => Some(Command::Play(steps)),
            _ => None,
        };
        let is_advised = scene.advised.is_some_and(|advised| matches!(advised.marked, Some(Step::Discard { .. })));
        let is_paying = matches!(scene.selection, Selection::Paying { .. });
        let holds = tr!(board.bag_holds, manas = words::manas(manas));
        Self {
            name: if thrown.is_some() { format!("{} {holds}", tr!(board.discard)) } else { holds },
            is_open: thrown.is_some() || is_advised || is_paying,
            is_final: thrown.is_some_and(|command| scene.warns_of(&command)),
            counts: Colour::ALL.into_iter().any(|colour| manas.count(colour) <= FEW).then_some(manas),
        }
    }
}
