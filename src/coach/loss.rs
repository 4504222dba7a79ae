//! What one choice lost beside the archmage's, in rounds. Unlike a chance of winning, a round is the same at any score.

use super::effort::JUDGING;
use super::way;
use crate::bot::forecast::Forecast;
use crate::bot::gifts::{Gifts, Keep};
use crate::bot::pace::{self, PaceNet};
use crate::bot::solo::{self, Courses};
use crate::bot::{adept, after, archmage, best_by, moves, whole_turn};
use crate::rules::{Due, Phase, Position, Runner, Step, Team, Theft};

/// The most rounds that one choice can lose by its pace, so that one blunder does not outweigh a whole game.
const MOST_LOST: f32 = 1.0;
/// In rounds, for each corridor fewer than the archmage's. The pace alone makes light of a missed gift or advance, as it
/// counts on that being made in the next round.
const CORRIDOR: f32 = 0.2;
/// In rounds, for each mana that a theft should win. The pace sees little in a mana that is not needed soon.
const MANA: f32 = 0.5;

/// What a choice lost, and what the adept's would have.
pub struct Losses {
    pub own: f32,
    pub adept: f32,
    /// Whether the archmage's way may bring the team home in this round.
    pub could_finish: bool,
    /// In a movement turn in which the archmage runs, whether the team ran at all.
    pub has_run: Option<bool>,
}

/// What a way to play a turn comes to.
#[derive(Clone, Copy)]
struct Outcome {
    /// The rounds that the team still needs. After a theft, those of its average rival are taken off.
    rounds: f32,
    /// The corridors that it passes, or in supply that its fioles pay for.
    corridors: u8,
}

impl Outcome {
    /// How many rounds worse this is than `better`.
    fn behind(self, better: Self) -> f32 {
        let slower = (self.rounds - better.rounds).clamp(0.0, MOST_LOST);
        slower + CORRIDOR * f32::from(better.corridors.saturating_sub(self.corridors))
    }
}

/// A measure of the work of weighing the choice at `turn`.
pub fn work(turn: &Position) -> usize {
    let gifts = if turn.phase() == Phase::Supply { Gifts::search(turn, Keep::Fullest).size() } else { 0 };
    (gifts + JUDGING) * turn.teams().len()
}

/// Weighs the steps `played` from `turn`, in the round whose draws led to `opening`.
pub fn of(net: &PaceNet, opening: &Position, turn: &Position, played: &[Step]) -> Losses {
    let team = turn.to_act().unwrap_or(turn.turn());
    let outcome = |steps: &[Step]| outcome(net, turn, team, steps);
    let best = outcome(&archmage::plan(net, turn));
    let best_ahead = planned_ahead(net, opening, turn).map_or(best, |steps| outcome(&steps));
    let loss = |steps: &[Step]| {
        let got = outcome(steps);
        got.behind(best).min(got.behind(best_ahead))
    };
    let adepts_turn = whole_turn(turn, |position| adept::decide(position, team));
    let should_run = turn.phase() == Phase::Movement && best.corridors.min(best_ahead.corridors) > 0;
    let has_run = should_run.then(|| outcome(played).corridors > 0);
    Losses { own: loss(played), adept: loss(&adepts_turn), could_finish: best.rounds < 1.0, has_run }
}

/// The archmage's gifts or advances for `turn`, had it ordered them at `opening`, before any rival played.
fn planned_ahead(net: &PaceNet, opening: &Position, turn: &Position) -> Option<Vec<Step>> {
    let team = turn.turn();
    let ahead = opening.with_team_of(turn, team).with_turn(team, Phase::Supply);
    match (turn.phase(), turn.due()) {
        (Phase::Supply, _) if turn != opening => Some(archmage::plan(net, &ahead)),
        (Phase::Movement, Due::Turn(_)) => Some(archmage::movement(&Forecast::new(net, &ahead, Some(team)), &ahead)),
        _ => None,
    }
}

fn outcome(net: &PaceNet, turn: &Position, team: Team, steps: &[Step]) -> Outcome {
    match turn.phase() {
        Phase::Supply => {
            let supplied = way::end(turn, steps).with_turn(team, Phase::Movement);
            let quickest = Courses::search(net, &supplied).ranked.first().map_or(0.0, |course| course.rounds);
            Outcome { rounds: quickest, corridors: supplied.progress(team) }
        }
        Phase::Movement => {
            let moves = way::up_to_bonus(turn, steps).iter().filter(|step| !matches!(step, Step::Pass { .. }));
            let stop = moves.fold(*turn, |position, &step| position.after(step).unwrap_or(position));
            let rounds = solo::endings(net, &stop).iter().map(|ending| ending.chance * ending.rounds).sum();
            Outcome { rounds, corridors: stop.travelled(team) - turn.travelled(team) }
        }
        Phase::Theft | Phase::Over => {
            let manas = steps.first().and_then(|&step| Theft::attempted_by(step)).map_or(0.0, |theft| {
                let odds = theft.odds(turn.bag());
                (f32::from(odds.thief) - f32::from(odds.victim)) / f32::from(turn.bag().len().max(1))
            });
            Outcome { rounds: rounds_behind(net, &after(turn, steps), team) - MANA * manas, corridors: 0 }
        }
    }
}

/// How many more rounds `team` needs than its average rival, once the duel under way is over.
fn rounds_behind(net: &PaceNet, position: &Position, team: Team) -> f32 {
    match position.due() {
        Due::Show => moves::draws(position).map(|(next, share)| share * rounds_behind(net, &next, team)).sum(),
        Due::Call(victim) => rounds_behind(net, &after(position, &[adept::single_step(position, victim)]), team),
        Due::Take { taker: Runner { team: taker, .. }, .. } | Due::Discard(taker)
            if position.phase() == Phase::Theft =>
        {
            let picks = position.legal().into_iter().map(|step| after(position, &[step]));
            let best = best_by(picks, |next| -rounds_behind(net, next, taker));
            best.map_or(0.0, |next| rounds_behind(net, &next, team))
        }
        _ => {
            let rivals = position.teams().iter().filter(|&&other| other != team);
            let theirs: f32 = rivals.map(|&rival| pace::rounds(net, position, rival)).sum();
            pace::rounds(net, position, team) - theirs / (position.teams().len() - 1) as f32
        }
    }
}
