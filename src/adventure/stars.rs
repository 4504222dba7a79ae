//! What a stage's game earns, and what stars open.

use crate::advice::{Level, Skill};
use crate::named::named;

pub const STARS_A_STAGE: u8 = 3;
/// After so many losses at a stage that is not won yet, a head start is offered.
pub const LOSSES_BEFORE_HELP: u32 = 2;

/// One for the win. With no hint, one more for playing as well as the adept, and another for the mage.
pub fn stars(has_won: bool, has_hints: bool, skill: Skill) -> u8 {
    let matched = [Level::Adept, Level::Mage].into_iter().filter(|level| skill.accuracy >= level.accuracy());
    match (has_won, has_hints) {
        (false, _) => 0,
        (true, true) => 1,
        (true, false) => 1 + matched.count() as u8,
    }
}

named! {
    /// Something for one's own runners to wear.
    Look { Flowers = "flowers", Glasses = "glasses", Scarf = "scarf", Wings = "wings", Crown = "crown", Halo = "halo" }
}

impl Look {
    /// How many stars open it. None is spent. Winning alone opens half of the looks.
    pub fn stars(self) -> u32 {
        match self {
            Self::Flowers => 3,
            Self::Glasses => 10,
            Self::Scarf => 18,
            Self::Wings => 28,
            Self::Crown => 40,
            Self::Halo => 54,
        }
    }
}
