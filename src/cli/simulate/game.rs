//! One game of a simulation.

use super::player::{CommandLine, Player};
use super::{Arguments, program::Pool, tally::Tally};
use crate::record::Record;
use crate::rules::{Position, Team};
use crate::{bot, coach};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::time::{Duration, Instant};

/// Gifts are free to go back and forth, so a program may never end its turn.
const LONGEST_TURN: usize = 500;
/// 2^64 over the golden ratio. Multiplied by it, neighbouring seeds are far apart, and share no game.
const SEED_SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// The latest turn in which a program was asked.
struct Turn {
    start: Position,
    answers: usize,
}

impl Turn {
    /// Counts a question about `position`. It fails once the turn is longer than `LONGEST_TURN`.
    fn count(&mut self, position: &Position) -> Result<(), String> {
        if !bot::same_turn(&self.start, position) || self.start.round() != position.round() {
            *self = Self { start: *position, answers: 0 };
        }
        self.answers += 1;
        if self.answers > LONGEST_TURN {
            Err(format!("has not ended its turn after {LONGEST_TURN} steps"))
        } else {
            Ok(())
        }
    }
}

/// `programs` are in the order of the players. An error holds the cause, then the record so far.
pub fn play(
    arguments: &Arguments,
    programs: &[Pool; 4],
    mut record: Record,
    seed: u64,
    game: u32,
) -> Result<Tally, String> {
    // Each game has a generator of its own, so that the number of threads changes nothing.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.wrapping_mul(SEED_SPREAD) ^ u64::from(game));
    // The players move round by one seat in each game.
    let player = |team: Team| (team as usize + game as usize) % arguments.players.len();
    let mut tally = Tally::default();
    let mut turn = Turn { start: *record.position(), answers: 0 };
    loop {
        let position = *record.position();
        let seat = position.to_act().map(|team| (team, &arguments.players[player(team)]));
        let steps = match seat {
            None => Vec::from_iter(position.draw(&mut rng)),
            Some((team, &Player::Bot(level))) => {
                if arguments.time && position.forced().is_none() {
                    let taken = time(|| bot::choose(level, &position, &mut rng.clone()));
                    tally.decisions[player(team)].add(taken);
                }
                bot::plan(level, &position, &mut rng)
            }
            Some(_) if let Some(only) = position.forced() => vec![only],
            Some((team, Player::Program(command))) => {
                let clock = Instant::now();
                let patience = Duration::from_secs(arguments.patience);
                let answer =
                    turn.count(&position).and_then(|()| programs[player(team)].ask(command, &record, patience));
                if arguments.time {
                    tally.decisions[player(team)].add(clock.elapsed());
                }
                let step = answer.map_err(|cause| failure(command, &cause, team, seed, game, &record))?;
                vec![step]
            }
        };
        // At the step limit the game stays unfinished.
        if steps.is_empty() || steps.into_iter().any(|step| record.push(step).is_err()) {
            break;
        }
    }
    tally.add_game(&record, player);
    if arguments.calibrate
        && let Some(winner) = record.position().winner()
    {
        for chances in coach::chances(&record) {
            tally.add_chances(&chances, &record.setup().teams, winner);
        }
    }
    if arguments.review && record.position().winner().is_some() {
        let clock = Instant::now();
        let review = coach::review(&record, &[]);
        tally.reviews.add(clock.elapsed());
        tally.add_review(&review, player);
    }
    Ok(tally)
}

/// The message for a program that has failed, with all that is needed to see it fail again.
fn failure(command: &CommandLine, cause: &str, team: Team, seed: u64, game: u32, record: &Record) -> String {
    let number = u64::from(game) + 1;
    let record = record.to_string();
    format!("{command} {cause}\nIt plays {team} in game {number} of seed {seed}:\n\n{}", record.trim_end())
}

/// How long `work` takes. A slow run is made again and the quicker counts, as the thread may have waited for a core.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let once = || {
        let clock = Instant::now();
        std::hint::black_box(work());
        clock.elapsed()
    };
    let first = once();
    if first < Duration::from_millis(2) { first } else { first.min(once()) }
}
