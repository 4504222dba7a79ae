//! A team's accuracy: what its own choices lost, beside what the adept would have lost in the very same positions.
//!
//! Luck, the dungeon and the score decide which positions a team meets. They weigh on both sums alike.

use super::effort::Allowance;
use super::loss::{self, Losses};
use super::passage::{Passage, passages};
use super::way;
use crate::advice::Skill;
use crate::bot::{pace, same_turn};
use crate::record::Record;
use crate::rules::{Due, Position, Team};

/// The accuracy of a team that loses as much as the adept.
const ADEPT: f32 = 60.0;
/// In rounds. The adept is taken to lose at least this on average, or a trifle would count as a blunder in an easy game.
const LEAST_MEAN_LOSS: f32 = 0.04;

/// A passage that a team chose by itself.
struct Choice {
    passage: Passage,
    /// The position after that round's draws.
    opening: Position,
}

/// How well `team` chose. Each of `hints` is the count of steps before it, and the team that asked.
///
/// In a very long game, only the last choices are weighed.
pub fn skill(record: &Record, hints: &[(u32, Team)], team: Team) -> Skill {
    let net = pace::learned();
    let mut allowance = Allowance::for_skill();
    let end = record.position();
    let mut weighed = Vec::new();
    for Choice { passage, opening } in own_choices(record, hints, team).iter().rev() {
        let turn = &passage.before;
        if allowance.spend(loss::work(turn)).is_none() {
            break;
        }
        let losses = loss::of(net, opening, turn, &record.steps()[passage.steps.clone()]);
        // In the last round, a team that cannot finish has nothing left to play for.
        let is_last_round = end.winner().is_some() && turn.round() == end.round();
        if !is_last_round || losses.could_finish {
            weighed.push(losses);
        }
    }
    Skill { accuracy: accuracy(&weighed), choices: weighed.len() as u32 }
}

fn accuracy(choices: &[Losses]) -> u8 {
    if choices.is_empty() {
        return 0;
    }
    let own: f32 = choices.iter().map(|losses| losses.own).sum();
    let adept: f32 = choices.iter().map(|losses| losses.adept).sum();
    let ratio = own / adept.max(LEAST_MEAN_LOSS * choices.len() as f32);
    let accuracy = if ratio <= 1.0 { 100.0 - (100.0 - ADEPT) * ratio } else { ADEPT / ratio };
    (accuracy * share_run(choices)).round() as u8
}

/// Of the turns in which the team should have run, the share in which it did. A team that stands still meets only positions
/// that it has spoilt itself, in which the adept would do badly too.
fn share_run(choices: &[Losses]) -> f32 {
    let turns: Vec<bool> = choices.iter().filter_map(|losses| losses.has_run).collect();
    let runs = turns.iter().filter(|&&has_run| has_run).count();
    if turns.is_empty() { 1.0 } else { runs as f32 / turns.len() as f32 }
}

/// The whole passages of `team` that were neither forced nor hinted, in the order of play.
fn own_choices(record: &Record, hints: &[(u32, Team)], team: Team) -> Vec<Choice> {
    let own_hints = hints.iter().filter(|&&(_, asker)| asker == team);
    let mut asked: Vec<usize> = own_hints.map(|&(at, _)| at as usize).collect();
    asked.sort_unstable();
    let hints_before = |count: usize| asked.partition_point(|&at| at < count);

    let mut choices = Vec::new();
    let mut round_start = 0;
    let mut opening = record.position_at(0);
    for passage in passages(record) {
        let Passage { steps, before, after } = &passage;
        // A hint covers the rest of its round: it may be about a later turn, or have been moved back by an undo.
        let is_hinted = hints_before(steps.end) > hints_before(round_start);
        // Calls are left out: "Defend for me" may have made them, and a record does not say.
        let is_own = before.to_act() == Some(team) && before.due() != Due::Call(team);
        let is_cut_short = steps.end == record.steps().len() && same_turn(before, after);
        if is_own && !is_hinted && !is_cut_short && !way::is_forced(before, &record.steps()[steps.clone()]) {
            choices.push(Choice { passage: passage.clone(), opening });
        }
        if passage.opens_round() {
            round_start = steps.end;
            opening = *after;
        }
    }
    choices
}
