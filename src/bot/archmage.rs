//! The archmage: of its quickest courses, the one with the best chance of winning once its rivals have moved too.

use super::forecast::{self, Forecast};
use super::pace::PaceNet;
use super::solo::{self, Course, Courses};
use super::{after, best_by, moves, whole_turn};
use crate::rules::{Due, Phase, Position, Runner, Step, Team};

/// How many of the quickest courses are held against the rivals.
const SHORTLIST: usize = 12;
/// The worth of one round saved, in log odds, which keeps it racing when the game is as good as won or lost.
const HASTE: f32 = 0.02;
/// What a gift must gain, in log odds, so that it does not shuffle manas for next to nothing.
const FUSS: f32 = 0.001;

/// Its steps up to the end of the turn, a draw, or another team's choice.
pub fn plan(net: &PaceNet, position: &Position) -> Vec<Step> {
    let Some(team) = position.to_act() else { return Vec::new() };
    whole_turn(position, |position| decide(net, position, team))
}

pub(super) fn decide(net: &PaceNet, position: &Position, team: Team) -> Vec<Step> {
    if position.phase() == Phase::Theft {
        let chance = |&step: &Step| forecast::chances(net, &after(position, &[step]))[team as usize];
        return best_by(position.legal(), chance).into_iter().collect();
    }
    let forecast = Forecast::new(net, position, Some(team));
    let courses = Courses::search(net, &forecast.before(position, team));
    match best_course(&courses, &forecast, team) {
        Some((best, _)) => courses.steps(best),
        None => vec![Step::Pass { team }],
    }
}

/// Its advances from `position`, in which the acting team has ended its supply or is moving. `forecast` leaves that team out.
pub fn movement(forecast: &Forecast, position: &Position) -> Vec<Step> {
    let team = position.turn();
    let courses = Courses::search(forecast.net, &forecast.movement_turn(position));
    let Some((best, _)) = best_course(&courses, forecast, team) else { return Vec::new() };
    // A course stops where it earns a bonus. If rivals take the last bonus first there is no such stop, so the advances
    // that bring other runners home are added after it.
    let stop = best.stop.without_bonus();
    let finishes = |&runner: &Runner| stop.place(runner) + 1 == stop.dungeon().length() && stop.stride(runner) > 0;
    let late = stop.racing(team).filter(finishes).filter(|_| moves::awaits_bonus(&best.stop));
    best.line.iter().copied().chain(late.map(|runner| Step::Advance { runner })).collect()
}

/// The chance of `team` after each of two ways to play on from `position`, with the rest of the round played well.
pub fn compare(net: &PaceNet, position: &Position, team: Team, ways: [&[Step]; 2]) -> [f32; 2] {
    let ends = ways.map(|steps| after(position, steps));
    if position.phase() == Phase::Theft {
        return ends.map(|end| forecast::chances(net, &end)[team as usize]);
    }
    let forecast = Forecast::new(net, position, Some(team));
    ends.map(|end| match forecast::next_turn(&end, team) {
        Some(turn) if turn.due() != Due::Earn(team) => {
            let courses = Courses::search(net, &forecast.before(&turn, team));
            best_course(&courses, &forecast, team).map_or(0.0, |(_, chance)| chance)
        }
        _ => chance_from(&end, &forecast, team),
    })
}

/// Of the quickest courses, the one that it likes best, with its chance of winning.
fn best_course<'a>(courses: &'a Courses, forecast: &Forecast, team: Team) -> Option<(&'a Course, f32)> {
    let shortlist = courses.ranked.iter().take(SHORTLIST);
    let judged = shortlist.map(|course| (course, chance_from(&course.stop, forecast, team)));
    best_by(judged, |&(course, chance)| log_odds(chance) - HASTE * course.rounds - FUSS * f32::from(course.gifts))
}

/// The chance of `team` once its movement has stopped there.
pub fn chance_from(stop: &Position, forecast: &Forecast, team: Team) -> f32 {
    let chance = |end: &Position| forecast.chances_with(team, &[(*end, 1.0)])[team as usize];
    if moves::awaits_bonus(stop) {
        solo::endings(forecast.net, stop).iter().map(|ending| ending.chance * chance(&ending.position)).sum()
    } else {
        chance(stop)
    }
}

fn log_odds(chance: f32) -> f32 {
    /// Keeps the result finite for a chance of 0 or 1.
    const DOUBT: f32 = 1e-3;
    ((chance + DOUBT) / (1.0 - chance + DOUBT)).ln()
}
