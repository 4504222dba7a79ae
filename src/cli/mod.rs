//! The command line: one file for each command. `docs/cli.md` describes them.

#[cfg(feature = "ssr")]
mod backup;
mod commands;
#[cfg(feature = "ssr")]
mod copy;
mod engine;
#[cfg(feature = "ssr")]
mod erase;
mod hint;
mod input;
mod outcome;
mod picture;
mod progress;
mod replay;
#[cfg(feature = "ssr")]
mod serve;
mod simulate;
mod train;

#[cfg(feature = "ssr")]
pub use crate::server::Files;
pub use commands::run;
use outcome::Outcome;
