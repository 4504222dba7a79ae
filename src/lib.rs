//! An unofficial edition of *Fairy Race*, Lionel Borg's team race through a coloured dungeon.
//!
//! The library offers the game's [`rules`] and its text [`record`]. The other modules serve the program alone.
#![recursion_limit = "256"]

#[doc(hidden)]
pub use fairy_race_game::advice;
use fairy_race_game::named;
#[cfg(any(feature = "device", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub use fairy_race_game::{bot, coach};
#[doc(inline)]
pub use fairy_race_game::{record, rules};

#[doc(hidden)]
pub mod adventure;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod api;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(any(feature = "device", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod device;
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod progress;
#[cfg(feature = "ssr")]
mod server;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod table;
#[doc(hidden)]
pub mod tournament;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod ui;
