//! The rules, the record, the bots and their commands, in one binary so that they link once.

mod bots;
#[cfg(feature = "cli")]
mod program;
mod properties;
mod reader;
mod records;
mod replay;
mod rules;
mod scene;
mod sent;
