//! Who takes a seat in a simulation.

use crate::advice::Level;
use std::{fmt, str::FromStr};

const PREFIX: &str = "exec:";

#[derive(Clone)]
pub enum Player {
    Bot(Level),
    Program(CommandLine),
}

/// A command, split into words as a shell would, with nothing expanded.
#[derive(Clone)]
pub struct CommandLine {
    text: String,
    pub program: String,
    pub arguments: Vec<String>,
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some(command) = text.strip_prefix(PREFIX) else {
            let levels = || Level::ALL.map(Level::name).join(", ");
            return Level::from_name(text)
                .map(Self::Bot)
                .ok_or_else(|| format!("expected {}, or {PREFIX}COMMAND", levels()));
        };
        let words = shlex::split(command).ok_or("the command leaves a quotation mark open, or ends in a backslash")?;
        let (program, arguments) = words.split_first().ok_or_else(|| format!("a command must follow {PREFIX}"))?;
        Ok(Self::Program(CommandLine { text: text.into(), program: program.clone(), arguments: arguments.into() }))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(level) => level.fmt(f),
            Self::Program(command) => command.fmt(f),
        }
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
