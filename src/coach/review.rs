//! The review of a game: each team's chances as it went, its luck, and what its choices cost.

use super::{CLOSE, best_turn, effort, hint, luck};
use crate::advice::{Mistake, PerMille, Review, TeamReview};
use crate::bot::race::Chances;
use crate::bot::{
    archmage, forecast,
    pace::{self, PaceNet},
    same_turn,
};
use crate::record::Record;
use crate::rules::{Due, Phase, Position, Step, Team};
use std::{cmp::Reverse, collections::BTreeSet, ops::Range};

const MISTAKES_SHOWN: usize = 3;

/// Steps that belong together: a run of draws, or one team's steps within a turn.
struct Passage {
    steps: Range<usize>,
    before: Position,
    after: Position,
}

impl Passage {
    /// Whether a round's first turn follows it. That comes after no draw when the bag is empty, or every fiole waits.
    fn opens_round(&self) -> bool {
        let is_new_round = matches!(self.before.due(), Due::Draw(_)) || self.before.round() != self.after.round();
        is_new_round && self.after.to_act().is_some()
    }

    /// Whether the graph has a point at its end.
    fn is_turning_point(&self) -> bool {
        self.opens_round() || self.after.phase() != self.before.phase()
    }
}

/// A team's steps that were worse than the archmage's.
struct Fault<'a> {
    team: Team,
    passage: &'a Passage,
    better: Vec<Step>,
    cost: f32,
}

impl Fault<'_> {
    fn turn(&self) -> (u32, Phase) {
        (self.passage.before.round(), self.passage.before.phase())
    }

    fn explained(&self, record: &Record) -> Mistake {
        let Passage { steps, before, .. } = self.passage;
        let (played, cost) = (record.steps()[steps.clone()].to_vec(), per_mille(self.cost));
        let (then, reason) = hint::correct(before, &self.better, &played, cost);
        Mistake { at: steps.start as u32, played, better: self.better.clone(), then, cost, reason }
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
    let mut faults: Vec<Fault<'_>> = Vec::new();
    for passage @ Passage { steps, before, after } in &passages {
        let played = &record.steps()[steps.clone()];
        let care = weighed.get(&before.round());
        match (care, before.to_act()) {
            (None, _) => {}
            (Some(_), Some(team)) => faults.extend(fault(net, passage, team, played)),
            (Some(&care), None) => {
                luck = forecast::mean([(luck, 1.0), (luck::of(net, before, played, after, care), 1.0)]);
            }
        }
        let turning_point = care.is_some() && passage.is_turning_point();
        if turning_point || after.round() != before.round() || steps.end == record.steps().len() {
            graph.push((steps.end as u32, forecast::chances(net, after)));
        }
    }
    faults.sort_by_key(|fault| Reverse(per_mille(fault.cost)));
    let team_review = |&team: &Team| {
        let own = || faults.iter().filter(move |fault| fault.team == team);
        // A draw cuts a turn in two, and only the worse part is listed.
        let mut turns = BTreeSet::new();
        let listed: Vec<_> =
            own().filter(|it| per_mille(it.cost) > 0 && turns.insert(it.turn())).take(MISTAKES_SHOWN).collect();
        let best_without = |flaws: &[&Fault<'_>]| {
            let is_flawed = |round| flaws.iter().any(|it| it.turn().0 == round && it.turn().1 != Phase::Theft);
            let turns =
                passages.iter().filter(|it| it.before.phase() == Phase::Supply && it.before.to_act() == Some(team));
            let sound = turns.filter(|it| weighed.contains_key(&it.before.round()) && !is_flawed(it.before.round()));
            best_turn::among(record, team, &sound.map(|passage| passage.steps.start).collect::<Vec<_>>())
        };
        let costly: Vec<_> = own().filter(|it| per_mille(it.cost) >= CLOSE).chain(listed.iter().copied()).collect();
        TeamReview {
            team,
            chances: graph.iter().map(|(_, chances)| per_mille(chances[team as usize])).collect(),
            luck: per_mille(luck[team as usize]),
            lost: per_mille(own().map(|fault| fault.cost).sum()),
            mistakes: listed.iter().map(|fault| fault.explained(record)).collect(),
            best: best_without(&costly).or_else(|| best_without(&listed)),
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
fn fault<'a>(net: &PaceNet, passage: &'a Passage, team: Team, played: &[Step]) -> Option<Fault<'a>> {
    let position = &passage.before;
    let better = archmage::plan(net, position);
    if better == played {
        return None;
    }
    let [got, offered] = archmage::compare(net, position, team, [played, &better]);
    (offered > got).then_some(Fault { team, passage, better, cost: offered - got })
}

fn per_mille(chance: f32) -> PerMille {
    (chance * 1000.0).round() as PerMille
}
