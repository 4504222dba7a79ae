//! What a stage's game earns, and what stars open.

use super::STAGES;
use crate::advice::{Level, Skill};
use crate::named::named;

pub const STARS_A_STAGE: u8 = 3;
pub const MOST_STARS: usize = STAGES.len() * STARS_A_STAGE as usize;
/// After so many losses at a stage that is not won yet, a head start is offered.
pub const LOSSES_BEFORE_HELP: u32 = 2;
/// In corridors. One alone is no help where the runners start with the mana for it.
pub const HELPING_HEAD_START: u8 = 2;

/// One for the win. With no hint, two more are for the accuracy of the player's own choices, if they are enough to tell.
pub fn stars(has_won: bool, has_hints: bool, skill: Skill) -> u8 {
    let is_own_work = !has_hints && skill.is_telling();
    let is_earned = |&star: &u8| is_own_work && accuracy_for(star).is_some_and(|needed| skill.accuracy >= needed);
    if has_won { (2..=STARS_A_STAGE).rfind(is_earned).unwrap_or(1) } else { 0 }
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
