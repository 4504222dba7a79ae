//! `fairy-race hint`

use super::{Outcome, input};
use crate::advice::Level;
use crate::bot;
use crate::rules::{Phase, Position, Step};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::{io, io::Write, path::PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .fairy record, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    bot: Bot,
}

#[derive(clap::Args)]
pub struct Bot {
    /// Who answers
    #[arg(long = "bot", value_name = "LEVEL", default_value = "archmage", ignore_case = true, value_parser = level())]
    level: Level,
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name))
        .try_map(|name| Level::from_name(&name).ok_or("no such level"))
}

impl Bot {
    /// Its next step, or why it has none.
    pub fn step(&self, position: &Position) -> Result<Step, &'static str> {
        match bot::choose(self.level, position, &mut rand::rng()) {
            Some(step) => Ok(step),
            None if position.phase() == Phase::Over => Err("the game is over"),
            None => Err("a draw is due, so no team is to act"),
        }
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let record = input::record(&arguments.file)?;
    let step = arguments.bot.step(record.position())?;
    Ok(writeln!(io::stdout(), "{step}")?)
}
