//! The review of a game: each team's chances as it went, its luck, and what its choices cost.

use super::{effort, luck};
use crate::advice::{Mistake, PerMille, Review, TeamReview};
use crate::bot::race::Chances;
use crate::bot::{
    archmage, forecast,
    pace::{self, PaceNet},
    same_turn,
};
use crate::record::Record;
use crate::rules::{Due, Position, Step, Team};
use std::{cmp::Reverse, ops::Range};

const MISTAKES_SHOWN: usize = 3;

/// Steps that belong together: a run of draws, or one team's steps within a turn.
struct Passage {
    steps: Range<usize>,
    before: Position,
    after: Position,
}

impl Passage {
    /// Whether it is all of a round's supply draws.
    fn opens_round(&self) -> bool {
        matches!(self.before.due(), Due::Draw(_)) && self.after.to_act().is_some()
    }

    /// Whether the graph has a point at its end.
    fn is_turning_point(&self) -> bool {
        self.opens_round() || self.after.phase() != self.before.phase()
    }
}

/// Reviews a game, finished or not. In a very long one, luck and choices are weighed in the last rounds only.
pub fn review(record: &Record) -> Review {
    let net = pace::learned();
    let passages: Vec<Passage> = passages(record).collect();
    let openings: Vec<Position> = passages.iter().filter(|one| one.opens_round()).map(|one| one.after).collect();
    let weighed = effort::share(net, &openings);

    let mut graph = vec![(0, forecast::chances(net, &record.position_at(0)))];
    let mut luck = Chances::default();
    let mut faults: Vec<(Team, f32, Mistake)> = Vec::new();
    for passage @ Passage { steps, before, after } in &passages {
        let played = &record.steps()[steps.clone()];
        let care = weighed.get(&before.round());
        match (care, before.to_act()) {
            (None, _) => {}
            (Some(_), Some(team)) => faults.extend(fault(net, before, team, steps.start, played)),
            (Some(&care), None) => {
                luck = forecast::mean([(luck, 1.0), (luck::of(net, before, played, after, care), 1.0)]);
            }
        }
        let turning_point = care.is_some() && passage.is_turning_point();
        if turning_point || after.round() != before.round() || steps.end == record.steps().len() {
            graph.push((steps.end as u32, forecast::chances(net, after)));
        }
    }
    faults.sort_by_key(|(_, _, mistake)| Reverse(mistake.cost));
    let team_review = |&team: &Team| {
        let own = || faults.iter().filter(move |fault| fault.0 == team);
        let mistakes = own().map(|(_, _, mistake)| mistake).filter(|mistake| mistake.cost > 0);
        TeamReview {
            team,
            chances: graph.iter().map(|(_, chances)| per_mille(chances[team as usize])).collect(),
            luck: per_mille(luck[team as usize]),
            lost: per_mille(own().map(|(_, cost, _)| cost).sum()),
            mistakes: mistakes.take(MISTAKES_SHOWN).cloned().collect(),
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

fn passages(record: &Record) -> impl Iterator<Item = Passage> + '_ {
    let mut open = (0, record.position_at(0));
    record.positions().enumerate().skip(1).filter_map(move |(count, after)| {
        let (start, before) = open;
        let goes_on = match (before.due(), after.due()) {
            (Due::Draw(_), Due::Draw(_)) | (Due::Earn(_), Due::Earn(_)) => true,
            _ => same_turn(&before, &after),
        };
        (!goes_on || count == record.steps().len()).then(|| {
            open = (count, after);
            Passage { steps: start..count, before, after }
        })
    })
}

/// What `played` cost beside the archmage's plan, if anything.
fn fault(net: &PaceNet, position: &Position, team: Team, at: usize, played: &[Step]) -> Option<(Team, f32, Mistake)> {
    let better = archmage::plan(net, position);
    if better == played {
        return None;
    }
    let [got, offered] = archmage::compare(net, position, team, [played, &better]);
    let cost = offered - got;
    let mistake = Mistake { at: at as u32, played: played.to_vec(), better, cost: per_mille(cost) };
    (cost > 0.0).then_some((team, cost, mistake))
}

fn per_mille(chance: f32) -> PerMille {
    (chance * 1000.0).round() as PerMille
}
