//! The game. Numbers in comments are those of `docs/rules.md`.
//!
//! A [`Setup`] is validated once into a [`Position`], a small `Copy` value. Listing and playing steps allocates nothing.
//!
//! ```
//! use fairy_race::rules::{Phase, Setup, Team};
//! use rand::{SeedableRng, rngs::SmallRng};
//!
//! let mut rng = SmallRng::seed_from_u64(1);
//! let mut position = Setup::new(&[Team::Pink, Team::Brown]).start()?;
//! while let Some(draw) = position.draw(&mut rng) {
//!     position.play(draw)?;
//! }
//! assert_eq!(position.phase(), Phase::Supply);
//! assert_eq!(position.to_act(), Some(Team::Pink));
//! assert_eq!(position.bag().len(), 39);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod dungeon;
mod end;
mod house;
mod json;
mod mana;
mod movement;
mod play;
mod position;
mod refusal;
mod runner;
mod setup;
mod sketch;
mod standing;
mod step;
mod supply;
mod theft;

pub use attempt::{Odds, Theft};
pub use dungeon::{Corridor, Dungeon, DungeonError};
pub use end::{Margin, Victory};
pub use house::{HouseRule, HouseRules};
pub use mana::{Colour, Manas};
pub use position::{Due, Phase, Position};
pub use refusal::Refusal;
pub use runner::{Kind, Runner, Team};
pub use setup::{Setup, SetupError, Start};
pub use step::{Step, Steps};
pub use supply::{gift_fee, gift_reach};

/// How many manas a fiole holds (rule 2).
pub const FIOLE_CAPACITY: u8 = 3;
