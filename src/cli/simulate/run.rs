//! Plays every game, on every core, and prints the result.

use super::{Arguments, game::play, report::Report, tally::Tally};
use crate::cli::{Outcome, progress};
use crate::record::Record;
use crate::rules::{Dungeon, Setup, Team};
use rayon::prelude::*;
use std::io::{self, Write};
use std::time::Instant;

pub fn run(arguments: &Arguments) -> Outcome {
    let players = arguments.players.len();
    if !(2..=Team::ALL.len()).contains(&players) {
        return Err(format!("a game takes 2 to 4 levels, not {players}").into());
    }
    let mut setup = Setup::new(&Team::ALL[..players]);
    setup.dungeon = arguments.dungeon.unwrap_or(Dungeon::STANDARD);
    setup.rules = arguments.rules.unwrap_or_default();
    let start = Record::new(setup)?;
    // A random seed is kept small, as a reader of JSON may round a number past 53 bits.
    let seed = arguments.seed.unwrap_or_else(|| rand::random::<u32>().into());

    let bar = progress::bar(arguments.games, "games")?;
    let clock = Instant::now();
    let programs = Default::default();
    let games = (0..arguments.games).into_par_iter().map(|game| play(arguments, &programs, start.clone(), seed, game));
    let tally = games.inspect(|_| bar.inc(1)).try_reduce(Tally::default, |one, other| Ok(one.merge(other)));
    let time = clock.elapsed();
    drop(bar);
    drop(programs);

    let report = Report::new(arguments, start.setup().dungeon, seed, &tally?, time);
    let text = if arguments.json { serde_json::to_string(&report)? + "\n" } else { report.to_string() };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
