//! Where the player acts: the prompt, the large fioles or what covers them, and the buttons.

mod actions;
mod advice;
mod bonus;
mod buttons;
mod duel;
mod fiole;
mod hand;
mod last_round;
mod notices;
mod orders;
mod prompt;
mod question;
mod theft;
mod tips;
mod tray;

pub use actions::Actions;
pub use advice::{AdviceArrow, AdviceBanner, StepChips};
pub use bonus::Bonus;
pub use fiole::StillFiole;
pub use hand::Hand;
pub use notices::Notices;
pub use prompt::Prompt;
pub use tray::Tray;
