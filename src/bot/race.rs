//! Each team's chance of winning, once every team has moved.

use super::{pace, plunder};
use crate::rules::Position;

/// By `Team as usize`; they add up to one.
pub type Chances = [f32; 4];

/// For a position between theft attempts, before a round's draws, or at the end of the last movement phase.
pub fn chances(position: &Position) -> Chances {
    let mut chances = Chances::default();
    if let Some(victory) = position.leader() {
        chances[victory.team as usize] = 1.0;
        return chances;
    }
    let mut rounds = [0.0; 4];
    position.teams().iter().for_each(|&team| rounds[team as usize] = pace::rounds(position, team));
    let shifts = plunder::shifts(position, &rounds);
    let least = position.teams().iter().map(|&team| rounds[team as usize]).fold(f32::MAX, f32::min);
    for &team in position.teams() {
        let behind = rounds[team as usize] + shifts[team as usize] - least;
        chances[team as usize] = (-2.2 * behind / (least + 1.0).sqrt()).exp();
    }
    let sum: f32 = chances.iter().sum();
    chances.map(|weight| weight / sum)
}
