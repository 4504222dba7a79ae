//! A team's way through the rest of a round: its gifts and discards, then its advances.

use crate::bot::forecast::Forecast;
use crate::bot::{adept, after, archmage, moves};
use crate::rules::{Due, Phase, Position, Step, Team};

/// The position at the end of `steps`, as far as the acting team's own runners go. A bonus that they leave is lost.
pub fn end(start: &Position, steps: &[Step]) -> Position {
    let team = start.turn();
    let mut position = *start;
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

pub fn advances(steps: &[Step]) -> Vec<Step> {
    steps.iter().copied().filter(|step| matches!(step, Step::Advance { .. })).collect()
}

/// How many corridors `steps` pass.
pub fn corridors(steps: &[Step]) -> usize {
    advances(steps).len()
}

/// The steps of a turn up to the advance that earns a finish bonus, or all of them.
pub fn up_to_bonus<'a>(start: &Position, steps: &'a [Step]) -> &'a [Step] {
    let mut position = *start;
    let earns = |&step: &Step| {
        position = position.after(step).unwrap_or(position);
        matches!(step, Step::Advance { .. }) && moves::awaits_bonus(&position)
    };
    steps.iter().position(earns).map_or(steps, |last| &steps[..=last])
}

/// Whether `steps` leave a finish bonus to come, after which the team may advance again.
pub fn leaves_bonus(start: &Position, steps: &[Step]) -> bool {
    let team = start.turn();
    let is_first_home = start.home_count(team) == 0 && end(start, steps).home_count(team) > 0;
    let is_handed_out = steps.iter().any(|step| matches!(step, Step::Receive { .. }));
    is_first_home && start.next_bonus() > 0 && !is_handed_out
}

/// The advances that a team made in the round that `later` goes on with, as far as its fioles in `start` pay for them.
///
/// `None` if its movement turn is not in `later`.
pub fn advances_made(start: &Position, team: Team, later: &[Step]) -> Option<Vec<Step>> {
    let mut own = later.iter().copied().filter(|step| step.chooser() == Some(team)).peekable();
    // With no step of the team's, the record stops before its movement.
    own.peek()?;
    let turn: Vec<Step> = own.take_while(|step| !matches!(step, Step::Pass { .. })).collect();
    let mut position = *start;
    let is_paid_for = |&step: &Step| {
        let next = end(&position, &[step]);
        let has_advanced = next.travelled(team) > position.travelled(team);
        position = next;
        has_advanced
    };
    Some(advances(&turn).into_iter().filter(is_paid_for).collect())
}

/// Whether the rules leave no other choice at any of `steps`.
pub fn is_forced(start: &Position, steps: &[Step]) -> bool {
    (0..steps.len()).all(|count| after(start, &steps[..count]).forced().is_some())
}

/// The acting team's chance of winning if it plays `steps`, as far as any finish bonus. `forecast` leaves that team out.
pub fn chance(forecast: &Forecast, start: &Position, steps: &[Step]) -> f32 {
    let is_supply = |step: &&Step| start.phase() == Phase::Supply && !matches!(step, Step::Advance { .. });
    let (supply, movement) = steps.split_at(steps.iter().take_while(is_supply).count());
    let supplied = if supply.is_empty() { *start } else { end(start, supply) };
    let moves = movement.iter().filter(|step| !matches!(step, Step::Pass { .. }));
    // The rules refuse what comes after a bonus that has yet to be drawn.
    let turn = forecast.movement_turn(&supplied);
    let stop = moves.fold(turn, |position, &step| position.after(step).unwrap_or(position));
    archmage::chance_from(&stop, forecast, start.turn())
}

/// `steps`, which end a supply turn, followed by the archmage's movement.
pub fn with_movement(forecast: &Forecast, start: &Position, steps: &[Step]) -> Vec<Step> {
    [steps, &archmage::movement(forecast, &end(start, steps))].concat()
}

/// `first`, then what a player does who only presses the gold button: the discards and handouts that are due, and
/// every advance.
pub fn plain(start: &Position, first: &[Step]) -> Vec<Step> {
    // Past the end of the turn, the discards that are due would be a rival's.
    let mut steps: Vec<_> = first.iter().copied().filter(|step| !matches!(step, Step::Pass { .. })).collect();
    let mut position = after(start, &steps);
    while let Due::Discard(team) | Due::Receive(team) = position.due() {
        let step = adept::single_step(&position, team);
        steps.push(step);
        position = after(&position, &[step]);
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

/// `steps`, followed by every advance that they leave open.
pub fn running(start: &Position, steps: &[Step]) -> Vec<Step> {
    let stop = end(start, steps);
    let mut running = steps.to_vec();
    if start.phase() != Phase::Theft {
        for runner in start.turn().runners() {
            running.extend(std::iter::repeat_n(Step::Advance { runner }, stop.stride(runner).into()));
        }
    }
    running
}

/// The way that a learner would take in place of `better`, if any tempts.
pub fn alternative(start: &Position, better: &[Step]) -> Option<Vec<Step>> {
    let team = start.to_act()?;
    let state = |steps: &[Step]| {
        let end = end(start, steps);
        team.runners().map(|runner| (end.place(runner), end.fiole(runner)))
    };
    let is_obliged = matches!(start.due(), Due::Discard(_) | Due::Receive(_));
    let in_supply = start.phase() == Phase::Supply;
    let mut ways = Vec::new();
    if in_supply || matches!(start.due(), Due::Turn(_)) {
        ways.push(plain(start, &[]));
    }
    if in_supply {
        let greedy = plain(start, &adept::decide(start, team));
        if corridors(&greedy) > corridors(better) {
            ways.push(greedy);
        }
    }
    if is_obliged {
        let mut firsts = start.legal();
        let worth = |step| adept::settled_worth(start, step, team);
        firsts.sort_by(|&one, &other| worth(one).total_cmp(&worth(other)));
        ways.extend(firsts.iter().map(|&first| plain(start, &[first])));
    }
    if !in_supply && !is_obliged {
        // Doing nothing.
        ways.push(Vec::new());
    }
    ways.into_iter().find(|way| state(way) != state(better))
}
