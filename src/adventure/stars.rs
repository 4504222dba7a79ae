//! What a stage's game earns, and what stars open.

use super::STAGES;
use crate::advice::{Level, Skill};
use crate::named::named;

pub const STARS_A_STAGE: u8 = 3;
pub const MOST_STARS: usize = STAGES.len() * STARS_A_STAGE as usize;
/// After so many losses at a stage that is not won yet, a head start is offered.
pub const LOSSES_BEFORE_HELP: u32 = 2;
/// That head start, in corridors. A single one would be no help where the runners start with the mana for it.
pub const HELPING_HEAD_START: u8 = 2;

/// The stars of one game: one for the win, and up to two more for accuracy. Those two need a game with no hint, and with
/// enough choices to judge.
pub fn stars(has_won: bool, has_hints: bool, skill: Skill) -> u8 {
    if !has_won {
        return 0;
    }
    if has_hints || !skill.is_telling() {
        return 1;
    }
    let is_earned = |&star: &u8| accuracy_for(star).is_some_and(|needed| skill.accuracy >= needed);
    (2..=STARS_A_STAGE).rfind(is_earned).unwrap_or(1)
}

/// What the second star asks for, and the third: to play as well as the adept, and as the mage.
pub fn accuracy_for(star: u8) -> Option<u8> {
    match star {
        2 => Some(Level::Adept.accuracy()),
        3 => Some(Level::Mage.accuracy()),
        _ => None,
    }
}

named! {
    /// Something for one's own runners to wear.
    Look { Glasses = "glasses", Flowers = "flowers", Scarf = "scarf", Wings = "wings", Crown = "crown", Halo = "halo" }
}

impl Look {
    /// How many stars open it. None is spent. Winning alone opens half of the looks.
    pub fn stars(self) -> u32 {
        match self {
            Self::Glasses => 3,
            Self::Flowers => 10,
            Self::Scarf => 18,
            Self::Wings => 28,
            Self::Crown => 40,
            Self::Halo => 54,
        }
    }
}
