//! `fairy-race train`

use super::{Outcome, progress};
use crate::bot::{brain::Brain, learn};
use std::{fs, io, io::Write, path::PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where pace.bin and race.bin are written; the build reads them from src/bot/weights
    folder: PathBuf,
    /// Races run alone, to learn the pace; 0 keeps this program's own
    #[arg(long, value_name = "N", default_value_t = 66_000)]
    races: u32,
    /// Games between archmages, to learn the chances of winning; 0 keeps this program's own
    #[arg(long, value_name = "N", default_value_t = 8_000)]
    games: u32,
    /// The same seed gives the same files
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

pub fn run(&Arguments { ref folder, races, games, seed }: &Arguments) -> Outcome {
    // Before the work, which is long.
    fs::create_dir_all(folder).map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
    let save = |name: &str, bytes: Vec<u8>| {
        let path = folder.join(name);
        fs::write(&path, bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))
    };

    let mut pace = Brain::learned().pace.to_bytes();
    if races > 0 {
        let bar = progress::bar(races, "races")?;
        pace = learn::learn_pace(races, seed, || bar.inc(1)).to_bytes();
    }
    let mut brain = Brain::from_bytes(&pace, &Brain::learned().race.to_bytes());
    save("pace.bin", pace)?;
    let trials = games.div_ceil(2).max(1);
    let rounds = learn::solo_rounds(&brain.pace, trials, seed);
    writeln!(io::stdout(), "alone on the standard dungeon: {rounds:.2} rounds, over {trials} races")?;
    if games > 0 {
        let bar = progress::bar(games, "games")?;
        learn::learn_race(&mut brain, games, seed, || bar.inc(1));
    }
    Ok(save("race.bin", brain.race.to_bytes())?)
}
