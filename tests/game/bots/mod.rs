//! The bots and the coach.

mod banter;
#[cfg(feature = "cli")]
mod commands;
mod hindsight;
mod hints;
mod levels;
#[cfg(feature = "cli")]
mod programs;
mod puzzles;
mod reasons;
mod review;
mod skill;
#[cfg(feature = "cli")]
mod stages;
mod turns;

use fairy_race::advice::Level;
use fairy_race::bot;
use fairy_race::record::Record;
use fairy_race::rules::{Due, Position, Setup, Step, Team};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::{HashSet, VecDeque};

fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn after(position: Position, steps: &[Step]) -> Position {
    steps.iter().fold(position, |position, &step| position.after(step).unwrap())
}

fn progress(position: &Position, team: Team) -> u8 {
    team.runners().into_iter().map(|runner| position.stride(runner)).sum()
}

/// A whole game. Pink, brown, black and white are played by `levels`, in that order.
fn game(dungeon: &str, levels: &[Level], seed: u64) -> Record {
    game_under("", dungeon, levels, seed)
}

/// The same, with house rules.
fn game_under(rules: &str, dungeon: &str, levels: &[Level], seed: u64) -> Record {
    let mut setup = Setup::new(&Team::ALL[..levels.len()]);
    setup.dungeon = dungeon.parse().unwrap();
    setup.rules = rules.parse().unwrap();
    game_from(setup, seed, |team, position, rng| bot::plan(levels[team as usize], position, rng))
}

/// A whole game, in which `player` gives each team's next steps.
fn game_from(
    setup: Setup,
    seed: u64,
    player: impl FnMut(Team, &Position, &mut Xoshiro256PlusPlus) -> Vec<Step>,
) -> Record {
    let mut record = Record::new(setup).unwrap();
    for (step, _) in bot::play_out(*record.position(), &mut dice(seed), player) {
        record.push(step).unwrap();
    }
    assert!(record.position().winner().is_some());
    record
}

/// The most progress that any gifts and discards allow, and the fewest steps to it, by trying every legal step.
fn most_progress(start: Position) -> (u8, usize) {
    let team = start.turn();
    let (mut seen, mut queue, mut best) = (HashSet::from([start]), VecDeque::from([(start, 0)]), None);
    while let Some((position, steps)) = queue.pop_front() {
        if position.due() == Due::Turn(team) && best.is_none_or(|(most, _)| progress(&position, team) > most) {
            best = Some((progress(&position, team), steps));
        }
        let next = position.legal().into_iter().filter(|&step| step != Step::Pass { team });
        let next = next.map(|step| position.after(step).unwrap()).filter(|&next| seen.insert(next));
        queue.extend(next.map(|next| (next, steps + 1)));
    }
    best.unwrap()
}
