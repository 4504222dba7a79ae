//! The review of a game: each team's chances as it went, its luck, and what its choices cost.

use super::effort::{Allowance, Share};
use super::hindsight::{self, Past};
use super::hint::per_mille;
use super::passage::{Passage, passages};
use super::{CLOSE, best_turn, effort, hint, luck, skill, way};
use crate::advice::{Mistake, PerMille, Review, Skill, TeamReview};
use crate::bot::race::Chances;
use crate::bot::{
    forecast,
    pace::{self, PaceNet},
};
use crate::record::Record;
use crate::rules::{Due, Phase, Position, Step, Team};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

const MISTAKES_SHOWN: usize = 3;

/// A team's steps that were worse than the archmage's.
#[derive(Clone)]
struct Fault<'a> {
    team: Team,
    passage: &'a Passage,
    better: Vec<Step>,
    cost: f32,
}

impl Fault<'_> {
    fn round(&self) -> u32 {
        self.passage.before.round()
    }

    fn phase(&self) -> Phase {
        self.passage.before.phase()
    }

    /// What tells the team's turns apart.
    fn turn(&self) -> (u32, Phase) {
        (self.round(), self.phase())
    }

    fn explained(&self, net: &PaceNet, record: &Record) -> Mistake {
        let Passage { steps, before, .. } = self.passage;
        let played = record.steps()[steps.clone()].to_vec();
        let cost = per_mille(self.cost);
        let then = hint::movement_after(net, before, &self.better);
        let is_turn_over = played.contains(&Step::Pass { team: self.team });
        let goes_on = match before.phase() {
            Phase::Supply => is_turn_over,
            Phase::Movement => !is_turn_over,
            Phase::Theft | Phase::Over => false,
        };
        let later = &record.steps()[steps.end..];
        let played_then = if goes_on { way::advances_made(&way::end(before, &played), self.team, later) } else { None };

        let whole_better = [&self.better, then.as_deref().unwrap_or_default()].concat();
        // A record that stops before the movement is held against the best one that was left.
        let played_movement = played_then.clone().or_else(|| hint::movement_after(net, before, &played));
        let whole_played = [played.clone(), played_movement.unwrap_or_default()].concat();
        let reason = hint::correct(before, &whole_better, &whole_played, cost);
        Mistake { at: steps.start as u32, played, played_then, better: self.better.clone(), then, cost, reason }
    }
}

/// Those of a team's `faults` that cost enough to show, the worst first, and at most one for each turn.
fn costly_turns<'a>(faults: &[Fault<'a>]) -> Vec<Fault<'a>> {
    let mut costly: Vec<Fault<'a>> = Vec::new();
    for fault in faults {
        let (round, phase) = fault.turn();
        // A supply turn is shown with the advances that followed it, so it answers for them too.
        let is_first_move = phase == Phase::Movement && matches!(fault.passage.before.due(), Due::Turn(_));
        match costly.last_mut() {
            Some(supply) if is_first_move && supply.turn() == (round, Phase::Supply) => supply.cost += fault.cost,
            _ if per_mille(fault.cost) >= CLOSE => costly.push(fault.clone()),
            _ => {}
        }
    }
    costly.sort_by_key(|fault| Reverse(per_mille(fault.cost)));
    // A draw cuts a turn in two, and only the worse part is listed.
    let mut turns = BTreeSet::new();
    costly.retain(|fault| turns.insert(fault.turn()));
    costly
}

/// Reviews a game, finished or not. In a very long one, luck and choices are weighed in the last rounds only.
///
/// `hints` are as [`skill`] takes them.
pub fn review(record: &Record, hints: &[(u32, Team)]) -> Review {
    let net = pace::learned();
    let passages: Vec<Passage> = passages(record).collect();
    let round_openers = passages.iter().filter(|passage| passage.opens_round());
    let openings: Vec<Position> = round_openers.map(|passage| passage.after).collect();
    let weighed = effort::share(net, &openings);

    let mut graph = vec![(0, forecast::chances(net, &record.position_at(0)))];
    let mut luck = Chances::default();
    for passage @ Passage { steps, before, after } in &passages {
        let share = weighed.get(&before.round());
        let is_draws = before.to_act().is_none();
        if is_draws && let Some(share) = share {
            let drawn = luck::of(net, before, &record.steps()[steps.clone()], after, share.care);
            luck = forecast::mean([(luck, 1.0), (drawn, 1.0)]);
        }
        let turning_point = share.is_some() && passage.is_turning_point();
        if turning_point || after.round() != before.round() || steps.end == record.steps().len() {
            graph.push((steps.end as u32, forecast::chances(net, after)));
        }
    }
    let faults = faults(net, record, &passages, &weighed);
    let team_review = |&team: &Team| {
        let own: Vec<_> = faults.iter().filter(|fault| fault.team == team).cloned().collect();
        let costly = costly_turns(&own);
        // The best of the weighed rounds whose gifts and advances have none of `flaws`.
        let best_without = |flaws: &[Fault<'_>]| {
            let is_flawed = |round| flaws.iter().any(|flaw| flaw.round() == round && flaw.phase() != Phase::Theft);
            let is_candidate = |turn: &Position| {
                let is_own_supply = turn.phase() == Phase::Supply && turn.to_act() == Some(team);
                is_own_supply && weighed.contains_key(&turn.round()) && !is_flawed(turn.round())
            };
            let candidates = passages.iter().filter(|passage| is_candidate(&passage.before));
            let starts: Vec<usize> = candidates.map(|passage| passage.steps.start).collect();
            best_turn::among(record, team, &starts)
        };
        let shown = &costly[..costly.len().min(MISTAKES_SHOWN)];
        let Skill { accuracy, choices } = skill(record, hints, team);
        TeamReview {
            team,
            chances: graph.iter().map(|(_, chances)| per_mille(chances[team as usize])).collect(),
            luck: per_mille(luck[team as usize]),
            lost: per_mille(own.iter().map(|fault| fault.cost).sum()),
            accuracy,
            choices,
            mistakes: shown.iter().map(|fault| fault.explained(net, record)).collect(),
            best: best_without(&costly).or_else(|| best_without(shown)),
        }
    };
    let teams = record.setup().teams.iter().map(team_review).collect();
    Review { moments: graph.iter().map(|&(moment, _)| moment).collect(), teams }
}

/// The chances on a review's graph between its start and the result, by `Team as usize`, without the rest of its work.
pub fn chances(record: &Record) -> impl Iterator<Item = [PerMille; 4]> + '_ {
    let points = passages(record).filter(|passage| passage.is_turning_point() && passage.after.winner().is_none());
    points.map(|passage| forecast::chances(pace::learned(), &passage.after).map(per_mille))
}

/// The choices of the `weighed` rounds that cost anything beside the archmage's plan, in the order of play.
fn faults<'a>(
    net: &PaceNet,
    record: &Record,
    passages: &'a [Passage],
    weighed: &BTreeMap<u32, Share>,
) -> Vec<Fault<'a>> {
    let positions: Vec<Position> = record.positions().collect();
    let mut allowance = Allowance::for_hindsight();
    let fault = |passage: &'a Passage| {
        let Passage { steps, before, .. } = passage;
        let team = before.to_act()?;
        let look = weighed.get(&before.round())?.look;
        let played = &record.steps()[steps.clone()];
        let round_start = positions.partition_point(|position| position.round() < before.round());
        let earlier = round_start..steps.start;
        let past = Past { positions: &positions[earlier.clone()], steps: &record.steps()[earlier], look };

        let (better, cost_at_turn) = hindsight::judge(net, before, team, played);
        let cost = hindsight::least_cost(net, &past, before, played, cost_at_turn, &mut allowance)?;
        (cost > 0.0).then_some(Fault { team, passage, better, cost })
    };
    // The last rounds decide the game, so they have first call on the allowance.
    let mut faults: Vec<_> = passages.iter().rev().filter_map(fault).collect();
    faults.reverse();
    faults
}
