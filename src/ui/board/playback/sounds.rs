//! What each step sounds like.

use crate::rules::{Position, Step};
use crate::ui::browser::sound::Sound;

/// `after` is the position that `step` has led to.
pub fn sound(step: Step, after: &Position) -> Option<Sound> {
    Some(match step {
        Step::Draw { .. } | Step::Earn { .. } => Sound::DRAW,
        Step::Advance { runner } if after.is_home(runner) => Sound::HOME,
        Step::Advance { .. } => Sound::STEP,
        Step::Give { .. } | Step::Receive { .. } => Sound::GIFT,
        Step::Discard { .. } => Sound::DISCARD,
        Step::Rob { .. } => Sound::THEFT,
        Step::Call { .. } | Step::Show { .. } => Sound::PICK,
        Step::Take { .. } => Sound::LOOT,
        Step::Pass { .. } if after.winner().is_some() => Sound::VICTORY,
        Step::Pass { .. } => return None,
    })
}
