//! The two scenes of a theft: its choice, and its duel.

use super::Scene;
use crate::rules::{Colour, Due, Manas, Runner, Theft};
use crate::ui::board::thefts;
use crate::ui::words::{self, tr};

#[derive(Clone, PartialEq)]
pub enum Cover {
    Theft(TheftChoice),
    Duel(DuelScene),
}

#[derive(Clone, PartialEq)]
pub struct TheftChoice {
    /// The thief and then its victim, each with the theft that a tap on it turns to, if there is another.
    pub parties: [(Figurant, Option<Theft>); 2],
    pub calls: [Call; 3],
}

#[derive(Clone, PartialEq)]
pub struct DuelScene {
    /// The thief and then its victim, each with its colour.
    pub duellists: [(Figurant, Option<Colour>); 2],
    pub shown: Option<Colour>,
}

/// A runner in a theft.
#[derive(Clone, PartialEq)]
pub struct Figurant {
    pub runner: Runner,
    pub player: String,
    pub manas: Manas,
    /// The colour that a thief would want from it.
    pub loot: Option<Colour>,
    /// The classes of its face.
    pub mood: String,
}

/// A colour that the thief can call.
#[derive(Clone, PartialEq)]
pub struct Call {
    pub theft: Theft,
    pub is_chosen: bool,
    pub odds: String,
}

impl Cover {
    pub fn new(scene: &Scene) -> Option<Self> {
        match scene.theft {
            Some(lit) => Some(Self::Theft(TheftChoice::new(scene, lit))),
            None => DuelScene::new(scene).map(Self::Duel),
        }
    }
}

impl TheftChoice {
    fn new(scene: &Scene, lit: Theft) -> Self {
        let position = &scene.desk.position;
        let advised = scene.advised.and_then(|advised| advised.reason?.colour);
        let loot = advised.or_else(|| thefts::loot(position, lit.thief, lit.victim));
        let figurant = |runner: Runner, mood: &str| Figurant {
            runner,
            loot: loot.filter(|_| runner == lit.victim),
            player: scene.name(runner.team).to_owned(),
            manas: position.fiole(runner),
            mood: mood.to_owned(),
        };
        let call = |call| {
            let theft = Theft { call, ..lit };
            let odds = theft.odds(position.bag());
            let percent = |chances: u8| words::percent(chances.into(), position.bag().len().into());
            let odds =
                tr!(theft.odds, colour = words::colour(call), win = percent(odds.thief), lose = percent(odds.victim));
            Call { theft, is_chosen: call == lit.call, odds }
        };
        Self {
            parties: [
                (figurant(lit.thief, "happy"), thefts::next_thief(position, lit)),
                (figurant(lit.victim, "sad"), thefts::next_victim(position, lit)),
            ],
            calls: Colour::ALL.map(call),
        }
    }
}

impl DuelScene {
    fn new(scene: &Scene) -> Option<Self> {
        let moment = scene.moment;
        let position = &moment.position;
        let is_on = moment.is_busy || matches!(position.due(), Due::Call(_) | Due::Show | Due::Take { .. });
        let duel = moment.duel.filter(|_| is_on)?;
        let figurant = |runner: Runner| {
            let is_choosing = position.to_act() == Some(runner.team) && position.theft().is_some();
            Figurant {
                runner,
                loot: None,
                player: scene.name(runner.team).to_owned(),
                manas: position.fiole(runner),
                mood: format!("{} {}", moment.mood(runner), if is_choosing { "choosing" } else { "" }),
            }
        };
        let Theft { thief, victim, call, answer } = duel.theft;
        Some(Self { duellists: [(figurant(thief), Some(call)), (figurant(victim), answer)], shown: duel.shown })
    }
}
