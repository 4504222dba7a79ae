//! `fairy-race train`

use super::{Outcome, progress};
use crate::bot::learn;
use std::{fs, io, io::Write, path::PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where the weights are written; the build reads them from src/bot/pace.bin
    file: PathBuf,
    /// How many races to learn from
    #[arg(long, value_name = "N", default_value_t = 66_000, value_parser = clap::value_parser!(u32).range(1..))]
    races: u32,
    /// The same seed gives the same file
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let file = &arguments.file;
    let refusal = |error: io::Error| format!("cannot write {}: {error}", file.display());
    // A bad path is found before the work, which is long, and the old weights stay until it is done.
    fs::OpenOptions::new().create(true).append(true).open(file).map_err(refusal)?;
    let bar = progress::bar(arguments.races, "races")?;
    let net = learn::learn_pace(arguments.races, arguments.seed, || bar.inc(1));
    drop(bar);
    fs::write(file, net.to_bytes()).map_err(refusal)?;

    let trials = arguments.races.div_ceil(16);
    let rounds = learn::solo_rounds(&net, trials, arguments.seed);
    Ok(writeln!(io::stdout(), "alone on the standard dungeon: {rounds:.2} rounds, over {trials} races")?)
}
