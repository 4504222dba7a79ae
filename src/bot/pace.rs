//! How long a team needs to finish, were it alone.

use crate::rules::{Position, Team};

/// Rounds left for `team`, counted from the end of its movement turn.
pub fn rounds(position: &Position, team: Team) -> f32 {
    let mut left = team.runners().map(|runner| {
        let ahead = &position.dungeon().corridors()[usize::from(position.place(runner))..];
        let cost: u8 = ahead.iter().map(|corridor| corridor.price().len()).sum();
        let fiole = position.fiole(runner);
        let useful = fiole.len() - (fiole - position.price(runner).unwrap_or_default()).len();
        (f32::from(cost) - 0.4 * f32::from(fiole.len()) - 0.4 * f32::from(useful)).max(0.0)
    });
    left.sort_by(f32::total_cmp);
    0.4 * left[0] + 0.65 * left[1] + 0.1 * left[2]
}
