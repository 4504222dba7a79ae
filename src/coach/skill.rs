//! A team's accuracy: the rounds that its own choices lost, beside what was at stake in them.

use super::passage::{Passage, passages};
use super::way;
use crate::advice::Skill;
use crate::bot::after;
use crate::bot::pace::{self, PaceNet};
use crate::bot::solo::{self, Courses};
use crate::record::Record;
use crate::rules::{Phase, Position, Step, Team};

/// Only the last choices of a longer game are weighed.
const MOST_CHOICES: usize = 100;

/// How well `team` chose. Each of `hints` is the count of steps before it, and the team that asked.
pub fn skill(record: &Record, hints: &[(u32, Team)], team: Team) -> Skill {
    let net = pace::learned();
    let mut round_start = 0;
    let mut own = Vec::new();
    for passage in passages(record) {
        let Passage { steps, before, after } = &passage;
        let is_hinted =
            hints.iter().any(|&(at, asker)| asker == team && (round_start..steps.end).contains(&(at as usize)));
        if before.round() != after.round() {
            round_start = steps.end;
        }
        let is_forced = way::is_forced(before, &record.steps()[steps.clone()]);
        if before.to_act() == Some(team) && before.phase() != Phase::Theft && !is_hinted && !is_forced {
            own.push(passage);
        }
    }
    let (mut lost, mut stake, mut choices) = (0.0, 0.0, 0);
    for Passage { steps, before, .. } in own.iter().rev().take(MOST_CHOICES) {
        let Some(best) = quickest(net, before) else { continue };
        let Some(played) = rounds_after(net, before, &record.steps()[steps.clone()]) else { continue };
        lost += (played - best).max(0.0);
        stake += 0.3;
        choices += 1;
    }
    let accuracy = if choices == 0 { 0.0 } else { 100.0 * (-lost / stake).exp() };
    Skill { accuracy: accuracy.round() as u8, choices }
}

fn quickest(net: &PaceNet, turn: &Position) -> Option<f32> {
    Courses::search(net, turn).ranked.first().map(|course| course.rounds)
}

fn rounds_after(net: &PaceNet, start: &Position, steps: &[Step]) -> Option<f32> {
    if start.phase() == Phase::Supply {
        return quickest(net, &way::end(start, steps).with_turn(start.turn(), Phase::Movement));
    }
    let moves = steps.strip_suffix(&[Step::Pass { team: start.turn() }]).unwrap_or(steps);
    Some(solo::endings(net, &after(start, moves)).iter().map(|ending| ending.chance * ending.rounds).sum())
}
