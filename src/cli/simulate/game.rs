//! One game of a simulation.

use super::{Arguments, player::Player, program::Pool, tally::Tally};
use crate::record::Record;
use crate::rules::{Position, Team};
use crate::{bot, coach};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::time::{Duration, Instant};

/// Gifts are free to go back and forth, so a program may never end its turn.
const LONGEST_TURN: usize = 500;

/// The latest turn in which a program was asked.
struct Turn {
    start: Position,
    answers: usize,
}

impl Turn {
    /// Counts a question about `position`, and refuses one too many.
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
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ u64::from(game));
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
                    tally.decisions[player(team)].add(time(|| bot::choose(level, &position, &mut rng.clone())));
                }
                bot::plan(level, &position, &mut rng)
            }
            Some(_) if let Some(only) = position.forced() => vec![only],
            Some((team, Player::Program(command))) => {
                let (clock, patience) = (Instant::now(), Duration::from_secs(arguments.patience));
                let answer =
                    turn.count(&position).and_then(|()| programs[player(team)].ask(command, &record, patience));
                if arguments.time {
                    tally.decisions[player(team)].add(clock.elapsed());
                }
                vec![answer.map_err(|cause| {
                    let (number, record) = (u64::from(game) + 1, record.to_string());
                    format!(
                        "{command} {cause}\nIt plays {team} in game {number} of seed {seed}:\n\n{}",
                        record.trim_end()
                    )
                })?]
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
        coach::chances(&record).for_each(|chances| tally.add_chances(&chances, &record.setup().teams, winner));
    }
    if arguments.review && record.position().winner().is_some() {
        let clock = Instant::now();
        let review = coach::review(&record, &[]);
        tally.reviews.add(clock.elapsed());
        tally.add_review(&review, player);
    }
    Ok(tally)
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
