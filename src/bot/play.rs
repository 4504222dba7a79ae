//! Asking a bot for a step, a turn or a whole game.

use super::{adept, apprentice, archmage, mage, pace, whole_turn};
use crate::advice::Level;
use crate::rules::{Position, Step, Team};
use rand::Rng;

/// The next step of the team that is to act, or `None` when a draw is due or the game is over.
///
/// Asked step by step, a bot always ends its turn, and never comes back to a position within it.
pub fn choose<R: Rng + ?Sized>(level: Level, position: &Position, rng: &mut R) -> Option<Step> {
    decide(level, position, rng).first().copied()
}

/// The acting team's steps up to the end of its turn, a draw, or another team's choice.
pub fn plan<R: Rng + ?Sized>(level: Level, position: &Position, rng: &mut R) -> Vec<Step> {
    whole_turn(position, |position| decide(level, position, rng))
}

/// The rest of a game, as each step and the position after it. `player` gives the acting team's next steps.
///
/// It has no step limit, so it may never end.
pub fn play_out<R: Rng>(
    mut position: Position,
    rng: &mut R,
    mut player: impl FnMut(Team, &Position, &mut R) -> Vec<Step>,
) -> impl Iterator<Item = (Step, Position)> {
    let mut planned = Vec::new().into_iter();
    std::iter::from_fn(move || {
        let step = match position.to_act() {
            None => position.draw(rng)?,
            Some(team) => planned.next().or_else(|| {
                planned = player(team, &position, rng).into_iter();
                planned.next()
            })?,
        };
        position.play(step).ok().map(|()| (step, position))
    })
}

/// One step or more, unless no team is to act.
fn decide<R: Rng + ?Sized>(level: Level, position: &Position, rng: &mut R) -> Vec<Step> {
    let Some(team) = position.to_act() else { return Vec::new() };
    if let Some(only) = position.forced() {
        return vec![only];
    }
    match level {
        Level::Apprentice => vec![apprentice::decide(position, team, rng)],
        Level::Adept => adept::decide(position, team),
        Level::Mage => mage::decide(pace::learned(), position, team),
        Level::Archmage => archmage::decide(pace::learned(), position, team),
    }
}
