//! An unofficial edition of *Fairy Race*, Lionel Borg's team race through a coloured dungeon.
//!
//! The library offers the game's [`rules`] and its text [`record`]. The other modules serve the program alone.
#![recursion_limit = "256"]

mod named;
pub mod record;
pub mod rules;

#[doc(hidden)]
pub mod advice;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod api;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod table;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod ui;
