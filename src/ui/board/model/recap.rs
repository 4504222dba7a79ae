//! What each team did while the player was away.

use crate::record::Record;
use crate::rules::{Manas, Step, Team};
use crate::ui::words::{self, Players, tr};
use std::ops::Range;

/// One team's part.
#[derive(Clone, Copy, Default)]
struct Doings {
    gifts: u32,
    corridors: u8,
    arrivals: u8,
    /// What it took from the player, and the player from it, in duels.
    taken: Manas,
    lost: Manas,
    /// Its attempts on the player that came to nothing.
    misses: u32,
    /// The duels that it won against others.
    duels: u32,
}

/// A line for each team that did anything in `steps`, for the player of `mine`.
pub fn lines(record: &Record, steps: Range<usize>, mine: &[Team], players: &Players) -> Vec<(Team, String)> {
    let all = count(record, steps, mine);
    let line = |&team: &Team| {
        let parts = phrases(all[team as usize]);
        let who = if mine == [team] { players.own_name(team) } else { players.name(team) };
        (!parts.is_empty()).then(|| (team, tr!(recap.line, who = who, doings = parts.join(", "))))
    };
    record.setup().teams.iter().filter_map(line).collect()
}

fn count(record: &Record, steps: Range<usize>, mine: &[Team]) -> [Doings; Team::ALL.len()] {
    let mut all = [Doings::default(); Team::ALL.len()];
    let mut position = record.position_at(steps.start);
    for &step in record.steps().get(steps).unwrap_or_default() {
        let theft = position.theft();
        position.apply(step);
        match (step, theft) {
            // The player's own gifts were shown as they were made.
            (Step::Give { giver, .. }, _) if !mine.contains(&giver.team) => all[giver.team as usize].gifts += 1,
            (Step::Advance { runner }, _) => {
                all[runner.team as usize].corridors += 1;
                all[runner.team as usize].arrivals += u8::from(position.is_home(runner));
            }
            (Step::Show { colour }, Some(theft)) if mine == [theft.victim.team] && theft.taker(colour).is_none() => {
                all[theft.thief.team as usize].misses += 1;
            }
            (Step::Take { team, colour }, Some(theft)) => {
                let loser = if team == theft.thief.team { theft.victim.team } else { theft.thief.team };
                if mine == [loser] {
                    all[team as usize].taken += colour.into();
                } else if mine == [team] {
                    all[loser as usize].lost += colour.into();
                } else {
                    all[team as usize].duels += 1;
                }
            }
            _ => {}
        }
    }
    all
}

fn phrases(doings: Doings) -> Vec<String> {
    let Doings { gifts, corridors, arrivals, taken, lost, misses, duels } = doings;
    let phrases = [
        (gifts > 0).then(|| tr!(recap.gifts, n = gifts)),
        (corridors > 0).then(|| tr!(recap.moves, corridors = words::corridors(corridors))),
        (arrivals > 0).then(|| tr!(recap.home, n = arrivals)),
        (!taken.is_empty()).then(|| tr!(recap.stole, manas = words::manas(taken))),
        (!lost.is_empty()).then(|| tr!(recap.lost, manas = words::manas(lost))),
        (misses > 0).then(|| tr!(recap.misses, n = misses)),
        (duels > 0).then(|| tr!(recap.duels, n = duels)),
    ];
    phrases.into_iter().flatten().collect()
}
