//! The review judges a choice by what could be known when it was made.

use super::dice;
use fairy_race::coach::{hint, review};
use fairy_race::record::Record;
use fairy_race::rules::{Phase, Position, Setup, Step, Team};
use fairy_race::table::{at_turn, next_turn};
use rand::RngExt;
use std::collections::VecDeque;

/// A team's steps for the rest of this round's supply and movement, as "Play it" orders them.
fn ordered_by_hint(position: &Position, team: Team, decides_later: bool) -> VecDeque<Step> {
    let Some(phase) = next_turn(position, team).filter(|&phase| phase != Phase::Theft) else {
        return VecDeque::new();
    };
    let hint = hint(&at_turn(position, team, phase)).unwrap();
    let is_advance = |step: &Step| matches!(step, Step::Advance { .. });
    let pass = Step::Pass { team };
    match hint.then {
        None => hint.steps.into_iter().take_while(is_advance).chain([pass]).collect(),
        Some(_) if decides_later => hint.steps.into(),
        Some(then) => hint.steps.into_iter().chain(then).chain([pass]).collect(),
    }
}

/// A game in which every team plays its hints. `haste` is the chance, at each step, that a waiting team plans ahead.
pub fn game_by_hints(rules: &str, teams: usize, haste: f64, seed: u64) -> Record {
    let mut setup = Setup::new(&Team::ALL[..teams]);
    setup.rules = rules.parse().unwrap();
    let mut record = Record::new(setup).unwrap();
    let mut rng = dice(seed);
    let mut orders: [VecDeque<Step>; 4] = Default::default();
    while record.position().winner().is_none() {
        let position = *record.position();
        let Some(acting) = position.to_act() else {
            record.push(position.draw(&mut rng).unwrap()).unwrap();
            continue;
        };
        for &team in position.teams() {
            let plans = if team == acting { position.phase() == Phase::Supply } else { rng.random_bool(haste) };
            if plans && orders[team as usize].is_empty() {
                orders[team as usize] = ordered_by_hint(&position, team, rng.random_bool(haste));
            }
        }
        let own = &mut orders[acting as usize];
        if own.is_empty() {
            own.extend(hint(&position).unwrap().steps);
        }
        record.push(own.pop_front().unwrap()).unwrap();
        let earns_bonus = record.position().arrivals().len() > position.arrivals().len() && position.next_bonus() > 0;
        if earns_bonus {
            own.clear();
        }
    }
    record
}

#[track_caller]
fn assert_blameless(rules: &str, haste: f64, seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let record = game_by_hints(rules, 2 + seed as usize % 3, haste, seed);
        for team in review(&record, &[]).teams {
            assert_eq!((team.lost, team.mistakes), (0, Vec::new()), "seed {seed}, {}", team.team);
        }
    }
}

#[test]
fn a_movement_that_a_hint_ordered_with_its_supply_costs_nothing() {
    assert_blameless("", 0.0, 0..6);
}

#[test]
fn a_hint_that_was_played_ahead_of_its_turn_costs_nothing() {
    assert_blameless("", 0.2, 6..12);
}

#[test]
fn hints_cost_nothing_under_house_rules() {
    assert_blameless("safe-start full-fioles-wait chosen-bonus", 0.2, 12..18);
    assert_blameless("no-theft", 0.2, 18..21);
}
