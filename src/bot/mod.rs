//! Players made of code, and the estimate of winning chances. They see only the position. `docs/bots.md` has the method.

mod adept;
mod apprentice;
pub(crate) mod archmage;
pub mod brain;
pub(crate) mod forecast;
pub(crate) mod gifts;
pub mod learn;
mod moves;
mod net;
pub(crate) mod pace;
mod plunder;
pub(crate) mod race;
pub(crate) mod solo;

use crate::advice::Level;
use crate::record::Record;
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

/// Plays `record` on to the end of the game or to the step limit, with `player` giving each turn's steps.
pub fn play_out<R: Rng>(
    record: &mut Record,
    rng: &mut R,
    mut player: impl FnMut(Team, &Position, &mut R) -> Vec<Step>,
) {
    loop {
        let position = record.position();
        let steps = match position.to_act() {
            Some(team) => player(team, position, rng),
            None => position.draw(rng).into_iter().collect(),
        };
        if steps.is_empty() || steps.into_iter().any(|step| record.push(step).is_err()) {
            return;
        }
    }
}

/// Whether the team that acts in `start` still acts in `now`, within the same turn.
pub(crate) fn same_turn(start: &Position, now: &Position) -> bool {
    let turn = |position: &Position| (position.to_act(), position.phase(), position.turn());
    now.to_act().is_some() && turn(now) == turn(start)
}

/// The position after `steps`, which are known to be legal.
pub(crate) fn after(position: &Position, steps: &[Step]) -> Position {
    let mut position = *position;
    steps.iter().for_each(|&step| position.apply(step));
    position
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
        Level::Archmage => archmage::decide(brain::Brain::learned(), position, team),
    }
}

fn whole_turn(start: &Position, mut decide: impl FnMut(&Position) -> Vec<Step>) -> Vec<Step> {
    let (mut position, mut steps) = (*start, Vec::new());
    while same_turn(start, &position) {
        let more = decide(&position);
        position = after(&position, &more);
        steps.extend(more);
    }
    steps
}

/// The first of the items that score highest.
fn best_by<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}
