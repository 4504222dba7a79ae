//! `fairy-race simulate`

mod report;
mod tally;

use super::{Outcome, progress};
use crate::advice::Level;
use crate::record::Record;
use crate::rules::{Dungeon, Position, Setup, Team};
use crate::{bot, coach};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;
use report::Report;
use std::io::{self, Write};
use std::time::{Duration, Instant};
use tally::Tally;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same games [default: a random one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// 3 to 18 corridors, such as "red blue green" [default: the standard dungeon]
    #[arg(long, value_name = "CORRIDORS")]
    dungeon: Option<Dungeon>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Also time the bots' decisions
    #[arg(long)]
    time: bool,
    /// Also compare the chances of winning that a review would show with the results
    #[arg(long)]
    calibrate: bool,
    /// Also review every game, and show the mean luck and losses
    #[arg(long)]
    review: bool,
    /// The players, 2 to 4 of them
    #[arg(value_name = "LEVEL", required = true, ignore_case = true)]
    levels: Vec<Level>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let players = arguments.levels.len();
    let teams = Team::ALL.get(..players).filter(|_| players >= 2);
    let mut setup = Setup::new(teams.ok_or(format!("a game takes 2 to 4 levels, not {players}"))?);
    setup.dungeon = arguments.dungeon.unwrap_or(Dungeon::STANDARD);
    let start = Record::new(setup)?;
    // A small one, as a reader of JSON may round a number past 53 bits.
    let seed = arguments.seed.unwrap_or_else(|| rand::random::<u32>().into());

    let bar = progress::bar(arguments.games, "games")?;
    let clock = Instant::now();
    let games = (0..arguments.games).into_par_iter().map(|game| play(arguments, start.clone(), seed, game));
    let tally = games.inspect(|_| bar.inc(1)).reduce(Tally::default, Tally::merge);
    drop(bar);

    let report = Report::new(arguments, start.setup().dungeon, seed, &tally, clock.elapsed());
    let text = if arguments.json { serde_json::to_string(&report)? + "\n" } else { report.to_string() };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn play(arguments: &Arguments, mut record: Record, seed: u64, game: u32) -> Tally {
    // Each game has a generator of its own, so that the number of threads changes nothing.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ u64::from(game));
    let player = |team: Team| (team as usize + game as usize) % arguments.levels.len();
    let mut tally = Tally::default();
    let steps = bot::play_out(*record.position(), &mut rng, |team: Team, position: &Position, rng| {
        let level = arguments.levels[player(team)];
        if arguments.time && position.forced().is_none() {
            tally.decisions[player(team)].add(time(|| bot::choose(level, position, &mut rng.clone())));
        }
        bot::plan(level, position, rng)
    });
    for (step, _) in steps {
        // At the step limit the game stays unfinished.
        if record.push(step).is_err() {
            break;
        }
    }
    tally.add_game(&record, player);
    if arguments.calibrate
        && let Some(winner) = record.position().winner()
    {
        coach::chances(&record).for_each(|chances| tally.add_chances(&chances, &record.setup().teams, winner));
    }
    if arguments.review && record.position().winner().is_some() {
        let clock = Instant::now();
        let review = coach::review(&record);
        tally.reviews.add(clock.elapsed());
        tally.add_review(&review, player);
    }
    tally
}

/// A slow run is made again and the quicker counts, as the thread may have been waiting for a core.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let once = || {
        let clock = Instant::now();
        std::hint::black_box(work());
        clock.elapsed()
    };
    let first = once();
    if first < Duration::from_millis(2) { first } else { first.min(once()) }
}
