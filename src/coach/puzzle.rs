//! Puzzles: random positions, kept when the search finds a gain that takes the wanted number of steps.
//!
//! Nothing here is learned or comes from `rand`, so a link to a puzzle shows the same one for ever.

use super::dice::Dice;
use crate::advice::{Grade, Puzzle};
use crate::bot::after;
use crate::bot::gifts::{Gifts, Keep};
use crate::record::Record;
use crate::rules::{Due, Dungeon, FIOLE_CAPACITY, Position, Setup, Start, Step, Team};
use std::cmp::Reverse;

const SOLVER: Team = Team::Pink;
const TEAMS: [Team; 2] = [SOLVER, Team::Brown];
/// The most corridors between two runners.
const SPREAD: u8 = 3;

/// The puzzle that a link calls `series-seed`. A series is chosen by the solution's steps, forced discards included,
/// which cannot change without breaking links. The puzzle's own grade counts gifts alone, so it may be lower.
pub fn puzzle(seed: u64, series: Grade) -> Puzzle {
    let mixed_seed = Dice::new(seed).roll();
    let mut dice = Dice::new(mixed_seed ^ series as u64);
    loop {
        if let Some(puzzle) = deal(&mut dice).and_then(solve).filter(|puzzle| puzzle.grade == series) {
            let grade = grade_of(fewest_gifts(puzzle.record.position(), puzzle.best));
            return Puzzle { grade: grade.unwrap_or(series), ..puzzle };
        }
    }
}

/// Easy for a count of one, medium for two, and hard for more.
fn grade_of(count: usize) -> Option<Grade> {
    count.checked_sub(1).map(|index| Grade::ALL[index.min(Grade::ALL.len() - 1)])
}

/// How many gifts it takes to pay for `best` corridors, up to the count that makes a puzzle hard.
fn fewest_gifts(start: &Position, best: u8) -> usize {
    /// Whether `gifts` gifts at most, with the discards that they force, pay for `best` corridors.
    fn is_within(position: &Position, best: u8, gifts: usize) -> bool {
        let is_settled = matches!(position.due(), Due::Turn(_));
        let leads_there = |&step: &Step| match step {
            Step::Give { .. } if gifts > 0 => is_within(&after(position, &[step]), best, gifts - 1),
            Step::Discard { .. } if !is_settled => is_within(&after(position, &[step]), best, gifts),
            _ => false,
        };
        (is_settled && position.progress(SOLVER) >= best) || position.legal().iter().any(leads_there)
    }
    (1..Grade::ALL.len()).find(|&gifts| is_within(start, best, gifts)).unwrap_or(Grade::ALL.len())
}

/// The puzzle of a day, counted from 1 January 1970. They tend to grow harder from Monday to Sunday.
pub fn daily_puzzle(days_since_1970: u32) -> Puzzle {
    use Grade::{Easy, Hard, Medium};
    // 1 January 1970 was a Thursday.
    const FROM_THURSDAY: [Grade; 7] = [Medium, Medium, Hard, Hard, Easy, Easy, Medium];
    // Seeds count down from the largest, so that no numbered puzzle gives away a day's.
    let seed = u64::MAX - u64::from(days_since_1970);
    puzzle(seed, FROM_THURSDAY[days_since_1970 as usize % 7])
}

/// A game up to the solver's first turn. Fioles start with room for the draw, and nobody can finish.
fn deal(dice: &mut Dice) -> Option<Record> {
    let rear = dice.below(Dungeon::STANDARD.length() - SPREAD - 2);
    let mut setup = Setup::new(&TEAMS);
    for runner in TEAMS.into_iter().flat_map(Team::runners) {
        let place = rear + dice.below(SPREAD + 1);
        let fiole = (0..dice.below(FIOLE_CAPACITY)).map(|_| dice.colour()).collect();
        setup.starts.push(Start { runner, place, fiole });
    }
    let mut record = Record::new(setup).ok()?;
    while let Some(draw) = record.position().draw_of(dice.colour()) {
        record.push(draw).ok()?;
    }
    Some(record)
}

/// `None` when no gift helps, or when the best leaves the team too little to do.
fn solve(record: Record) -> Option<Puzzle> {
    let gifts = Gifts::search(record.position(), Keep::All);
    let way = gifts.arrangements().min_by_key(|way| (Reverse(way.position.progress(SOLVER)), way.steps))?;
    let grade = grade_of(way.steps.into())?;
    let best = way.position.progress(SOLVER);
    (best >= 2).then(|| Puzzle { record, best, solution: gifts.path(way.id), grade })
}
