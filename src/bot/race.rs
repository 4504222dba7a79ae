//! Each team's chance of winning once every team has moved, from the paces and the thefts to come.

use super::pace::{self, PaceNet};
use super::plunder;
use crate::rules::{Position, Team};

/// By `Team as usize`; they add up to one.
pub type Chances = [f32; 4];

/// What a lead of one round is worth, in log odds, before it is scaled by the rounds left.
/// `fairy-race simulate --calibrate` checks it. For two teams, it lies between the best fits for archmages and for adepts.
fn lead(position: &Position) -> f32 {
    if position.teams().len() == 2 { 2.0 } else { 2.2 }
}

/// For a position between theft attempts, before a round's draws, or at the end of the last movement phase.
pub fn chances(net: &PaceNet, position: &Position) -> Chances {
    if let Some(victory) = position.leader() {
        return Team::ALL.map(|team| f32::from(team == victory.team));
    }
    let is_playing = |team| position.teams().contains(&team);
    let paces = Team::ALL.map(|team| if is_playing(team) { pace::rounds(net, position, team) } else { f32::INFINITY });
    let shifts = plunder::shifts(net, position, &paces);
    let rounds: [f32; 4] = std::array::from_fn(|team| paces[team] + shifts[team]);
    let least = rounds.into_iter().fold(f32::INFINITY, f32::min);
    // Luck grows as the square root of the rounds left, so a round's lead is worth less early on.
    let spread = (least.max(0.0) + 1.0).sqrt();
    let weights = rounds.map(|rounds| (-lead(position) * (rounds - least) / spread).exp());
    let sum: f32 = weights.iter().sum();
    weights.map(|weight| weight / sum)
}
