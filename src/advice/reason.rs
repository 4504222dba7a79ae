//! Why one way to play is better than another. `docs/bots.md` gives each code's claim.

use crate::named::named;
use crate::rules::{Colour, Runner};
use serde::{Deserialize, Serialize};

/// A code, with those parameters that it uses. It is flat, as serde's tagged enums would weigh on every game's page.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub code: ReasonCode,
    pub runner: Option<Runner>,
    pub other: Option<Runner>,
    pub colour: Option<Colour>,
    pub count: Option<u8>,
}

named! {
    ReasonCode {
        Wins = "wins",
        Finishes = "finishes",
        Frees = "frees",
        Runs = "runs",
        CatchesUp = "catches_up",
        Lags = "lags",
        Leads = "leads",
        Feeds = "feeds",
        IsFed = "is_fed",
        Cheaper = "cheaper",
        Ogre = "ogre",
        FullForBonus = "full_for_bonus",
        Dear = "dear",
        DearTwice = "dear_twice",
        Saves = "saves",
        Gets = "gets",
        Spare = "spare",
        Keeps = "keeps",
        KeepsForBoth = "keeps_for_both",
        KeepsForMate = "keeps_for_mate",
        MakesRoom = "makes_room",
        Ready = "ready",
        Lacks = "lacks",
        Loot = "loot",
        SecondLoot = "second_loot",
        Blocks = "blocks",
        Odds = "odds",
        Risk = "risk",
        NoLoot = "no_loot",
        EvenOdds = "even_odds",
        Commoner = "commoner",
        Either = "either",
        Forced = "forced",
        Close = "close",
        Subtle = "subtle",
    }
}

impl Reason {
    pub fn new(code: ReasonCode) -> Self {
        Self { code, runner: None, other: None, colour: None, count: None }
    }

    pub fn about(code: ReasonCode, runner: Runner) -> Self {
        Self { runner: Some(runner), ..Self::new(code) }
    }

    pub fn and(self, other: Runner) -> Self {
        Self { other: Some(other), ..self }
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn count(self, count: u8) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Whether the reason names `runner`.
    pub fn cites(&self, runner: Runner) -> bool {
        [self.runner, self.other].contains(&Some(runner))
    }
}
