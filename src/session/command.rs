//! What a player asks of the referee.

use crate::rules::{Position, Step, Team};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Steps of one turn. Made before that turn has come, they are drafted, and a pass then orders them.
    Play(Vec<Step>),
    /// Ends the team's supply, unless that is over, and has every runner that can pay advance.
    Advance(Team),
    /// Orders these gifts and discards, the end of supply, and then these advances alone.
    Follow(Team, Vec<Step>),
    Defend {
        team: Team,
        on: bool,
    },
    /// Has the table pass this round's theft turn, or no longer.
    ForgoTheft {
        team: Team,
        on: bool,
    },
    Undo,
    Hint,
}

/// Those of `steps` that are a choice: not forced, and made before any draw or refusal.
pub fn chosen_steps(mut position: Position, steps: &[Step]) -> Vec<Step> {
    let mut chosen = Vec::new();
    for &step in steps {
        // A forced step that is left out comes first all the same.
        let is_left_out = |forced: &Step| *forced != step && !matches!(forced, Step::Pass { .. });
        while let Some(forced) = position.forced().filter(is_left_out) {
            position.apply(forced);
        }
        let is_forced = position.forced().is_some();
        if position.play(step).is_err() {
            break;
        }
        if !is_forced {
            chosen.push(step);
        }
    }
    chosen
}
