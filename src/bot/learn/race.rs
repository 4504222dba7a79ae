//! Learning the chances of winning by temporal differences, from games between archmages.

use super::optimiser::{BATCH, Optimiser};
use super::{Dice, Memory, any_dungeon};
use crate::bot::brain::Brain;
use crate::bot::forecast::mean;
use crate::bot::race::{self, Chances, Standings};
use crate::bot::{archmage, play_out};
use crate::rules::{Phase, Position, Setup, Team};
use arrayvec::ArrayVec;
use rand::{RngExt, SeedableRng};

/// How often each lesson is studied, on average.
const REVISIONS: usize = 16;
/// In steps.
const LONGEST_GAME: usize = 5000;
/// The share of a position's target that comes from the next one's target rather than from its estimate.
const TRACE: f32 = 0.7;

/// Trains `brain.race` afresh on `games` games, calling `tick` after each.
pub fn learn_race(brain: &mut Brain, games: u32, seed: u64, mut tick: impl FnMut()) {
    let dice = &mut Dice::seed_from_u64(seed);
    let mut optimiser = Optimiser::start(&mut brain.race, 0.1, dice);
    let (mut memory, mut owed) = (Memory::<(Standings, Chances)>::new(), 0);
    for game in 0..games {
        let left = 1.0 - game as f32 / games as f32;
        let mut target = None;
        for position in play(brain, dice).iter().rev() {
            let estimate = race::chances(brain, position);
            if let Some(target) = target {
                memory.add((race::describe(brain, position), target));
                owed += REVISIONS;
            }
            target = Some(mean([(target.unwrap_or(estimate), TRACE), (estimate, 1.0 - TRACE)]));
        }
        while owed >= BATCH {
            owed -= BATCH;
            for _ in 0..BATCH {
                let (standings, target) = memory.any(dice);
                let runs: ArrayVec<_, 4> = standings.iter().map(|(_, inputs, _)| brain.race.run(inputs)).collect();
                let scores = standings.iter().zip(&runs).map(|((team, _, rough), run)| (*team, rough + run.outputs[0]));
                let chances = race::shares(scores);
                for ((team, inputs, _), run) in standings.iter().zip(&runs) {
                    optimiser.add(&brain.race, inputs, run, &[chances[*team as usize] - target[*team as usize]]);
                }
            }
            optimiser.descend(&mut brain.race, 0.001 * left * left + 0.00001);
        }
        tick();
    }
}

/// One game's positions before and after each round's thefts, and its last.
fn play(brain: &Brain, dice: &mut Dice) -> Vec<Position> {
    let mut setup = Setup::new(&Team::ALL[..[2, 2, 2, 2, 2, 2, 3, 4][dice.random_range(0..8)]]);
    setup.dungeon = any_dungeon(dice);
    let Ok(start) = setup.start() else { return Vec::new() };
    let game = play_out(start, dice, |_, position, _| archmage::plan(brain, position)).take(LONGEST_GAME);
    let mut positions: Vec<Position> = std::iter::once(start).chain(game.map(|(_, position)| position)).collect();
    positions.dedup_by_key(|position| position.phase());
    positions.retain(|position| position.phase() != Phase::Movement);
    positions
}
