//! A team's way through the rest of a round: its gifts and discards, then its advances.

use crate::bot::forecast::Forecast;
use crate::bot::{adept, after, archmage, same_turn};
use crate::rules::{Due, Phase, Position, Step};

/// The position at the end of `steps`, as far as the acting team's own runners go. A bonus that they leave is lost.
pub fn end(start: &Position, steps: &[Step]) -> Position {
    let (team, mut position) = (start.turn(), *start);
    for &step in steps.iter().filter(|step| !matches!(step, Step::Pass { .. })) {
        let is_advance = matches!(step, Step::Advance { .. });
        if is_advance && position.phase() == Phase::Supply {
            position = position.with_turn(team, Phase::Movement);
        }
        if is_advance {
            position = position.without_bonus();
        }
        if position.play(step).is_err() {
            break;
        }
    }
    if position.phase() == Phase::Movement { position.without_bonus() } else { position }
}

/// How many corridors `steps` pass.
pub fn corridors(steps: &[Step]) -> usize {
    steps.iter().filter(|step| matches!(step, Step::Advance { .. })).count()
}

/// The position after as many of `advances` as come before the team's finish bonus.
pub fn stop(start: &Position, advances: &[Step]) -> Position {
    advances.iter().fold(*start, |position, &step| position.after(step).unwrap_or(position))
}

/// `steps`, which end a supply turn, followed by the archmage's movement.
pub fn with_movement(forecast: &Forecast, start: &Position, steps: &[Step]) -> Vec<Step> {
    [steps, &archmage::movement(forecast, &end(start, steps))].concat()
}

/// What a player does who only presses the gold button: the discards and handouts that are due, then every advance.
pub fn plain(start: &Position, first: &[Step]) -> Vec<Step> {
    // Past the end of the turn, the discards that are due would be a rival's.
    let mut steps: Vec<_> = first.iter().copied().filter(|step| !matches!(step, Step::Pass { .. })).collect();
    let mut position = after(start, &steps);
    while let Due::Discard(team) | Due::Receive(team) = position.due() {
        steps.push(adept::single_step(&position, team));
        position = after(&position, &steps[steps.len() - 1..]);
    }
    if start.phase() != Phase::Theft {
        let mut runners = start.turn().runners();
        runners.sort_by_key(|&runner| position.place(runner));
        for runner in runners {
            steps.extend(std::iter::repeat_n(Step::Advance { runner }, position.stride(runner).into()));
        }
    }
    steps
}

/// The way that a learner would take in place of `better`, if any tempts.
pub fn alternative(start: &Position, better: &[Step]) -> Option<Vec<Step>> {
    let team = start.to_act()?;
    let state = |steps: &[Step]| {
        let end = end(start, steps);
        team.runners().map(|runner| (end.place(runner), end.fiole(runner)))
    };
    let (is_obliged, in_supply) =
        (matches!(start.due(), Due::Discard(_) | Due::Receive(_)), start.phase() == Phase::Supply);
    let mut ways = Vec::new();
    if in_supply || matches!(start.due(), Due::Turn(_)) {
        ways.push(plain(start, &[]));
    }
    if in_supply {
        let greedy = plain(start, &adept::decide(start, team));
        ways.extend((corridors(&greedy) > corridors(better)).then_some(greedy));
    }
    if is_obliged {
        let mut firsts = start.legal();
        firsts.sort_by(|&one, &other| {
            adept::settled_worth(start, one, team).total_cmp(&adept::settled_worth(start, other, team))
        });
        ways.extend(firsts.iter().map(|&first| plain(start, &[first])));
    }
    ways.extend((!in_supply && !is_obliged).then(Vec::new));
    ways.into_iter().find(|way| state(way) != state(better))
}

/// The part of `steps` that is played in the turn under way, with its end.
pub fn this_turn(start: &Position, steps: &[Step]) -> Vec<Step> {
    let (mut position, mut played) = (*start, Vec::new());
    for &step in steps.iter().chain(&[Step::Pass { team: start.turn() }]) {
        if same_turn(start, &position) && position.play(step).is_ok() {
            played.push(step);
        }
    }
    played
}
