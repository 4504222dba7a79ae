//! `fairy-race simulate`

mod arguments;
mod game;
mod player;
mod program;
mod report;
mod run;
mod tally;

pub use arguments::Arguments;
pub use run::run;
