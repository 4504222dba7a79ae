//! The reason for a whole plan, which is that of its most surprising step.
//!
//! From most to least: a win, a gift or a discard by choice, a runner held back, a finish, a bonus mana, the rest.

use super::step_reasons::Course;
use super::{reasons, theft_reasons, victory, way};
use crate::advice::{Reason, ReasonCode::*};
use crate::rules::{Due, Phase, Position, Runner, Step};
use std::cmp::Reverse;

/// A reason, and the step that it is about. There is no step when it is about something left undone.
pub struct Explanation {
    pub reason: Reason,
    pub step: Option<Step>,
}

impl Explanation {
    fn of(step: Step, reason: Reason) -> Self {
        Self { reason, step: Some(step) }
    }

    fn undone(reason: Reason) -> Self {
        Self { reason, step: None }
    }
}

/// What speaks for `steps`, if there is a simple thing to say. In supply they go on into the movement.
pub fn explain(start: &Position, steps: &[Step]) -> Option<Explanation> {
    if theft_reasons::is_duel(start) {
        let reason = theft_reasons::of(start, steps, None)?;
        return Some(Explanation { reason, step: most_surprising(start, steps) });
    }
    let course = Course::new(start, steps);
    let chosen = by_choice(start, steps);
    // Of two runners that come home, speak of the first: advances ordered ahead stop at its bonus.
    let first_finish = || finish(&course, steps.iter().copied());
    let dearest_with_a_purpose = || {
        let mut by_fee = chosen.chunk_by(|&one, &next| fee(one) == fee(next));
        by_fee.find_map(|alike| purpose(&course, alike))
    };
    let surprising = win(&course).or_else(dearest_with_a_purpose).or_else(|| hold(&course));
    // A word about a lesser step would leave the player wondering at the gift.
    if surprising.is_some() || !chosen.is_empty() {
        return surprising.or_else(first_finish);
    }
    let handouts: Vec<Step> = steps.iter().copied().filter(|step| matches!(step, Step::Receive { .. })).collect();
    first_finish().or_else(|| purpose(&course, &handouts)).or_else(|| beside_another_way(&course))
}

/// The step that a learner would least expect, or `None` if the plan only passes.
pub fn most_surprising(start: &Position, steps: &[Step]) -> Option<Step> {
    let first = || steps.iter().copied().find(|step| !matches!(step, Step::Pass { .. }));
    by_choice(start, steps).first().copied().or_else(first)
}

fn fee(step: Step) -> u8 {
    if let Step::Give { fee, .. } = step { fee.len() } else { 0 }
}

/// The gifts, and the discards that no overflow asks for. The dearest come first.
fn by_choice(start: &Position, steps: &[Step]) -> Vec<Step> {
    let mut position = *start;
    let mut chosen = Vec::new();
    for &step in steps.iter().take_while(|step| matches!(step, Step::Give { .. } | Step::Discard { .. })) {
        if matches!(position.due(), Due::Turn(_)) {
            chosen.push(step);
        }
        position = position.after(step).unwrap_or(position);
    }
    chosen.sort_by_key(|&step| Reverse(fee(step)));
    chosen
}

/// The weightiest thing that one of `steps` is for.
fn purpose(course: &Course<'_>, steps: &[Step]) -> Option<Explanation> {
    let finds = [Course::finishes, Course::frees, Course::gets, Course::carries, Course::makes_room];
    // After the last round, only places count.
    let finds = if course.end.is_last_round() { &finds[..2] } else { &finds };
    finds.iter().find_map(|find| steps.iter().find_map(|&step| Some(Explanation::of(step, find(course, step)?))))
}

/// The plan wins the game, whatever the rivals do.
fn win(course: &Course<'_>) -> Option<Explanation> {
    let team = course.start.to_act()?;
    if !victory::is_sure(&course.end, team) {
        return None;
    }
    let Some(Explanation { reason, step }) = finish(course, course.steps.iter().copied().rev()) else {
        return Some(Explanation::undone(Reason::new(Wins)));
    };
    Some(Explanation { reason: Reason { code: Wins, ..reason }, step })
}

/// The mana that takes a runner home, or else the advance that does: the first such of `steps`.
fn finish(course: &Course<'_>, mut steps: impl Iterator<Item = Step> + Clone) -> Option<Explanation> {
    let by_mana = steps.clone().find_map(|step| Some(Explanation::of(step, course.finishes(step)?)));
    let by_advance = |step| match step {
        Step::Advance { runner } if course.end.is_home(runner) => {
            Some(Explanation::of(step, Reason::about(Finishes, runner)))
        }
        _ => None,
    };
    by_mana.or_else(|| steps.find_map(by_advance))
}

/// Why the plan holds back a runner that could advance.
fn hold(course: &Course<'_>) -> Option<Explanation> {
    let running = way::running(course.start, course.steps);
    reasons::for_holding(course.start, course.steps, &running).map(Explanation::undone)
}

/// What a plan with no surprise has over the way that would tempt a learner.
fn beside_another_way(course: &Course<'_>) -> Option<Explanation> {
    let Course { start, steps, .. } = *course;
    let spared = || steps.iter().find_map(|&step| Some(Explanation::of(step, course.spares(step)?)));
    let Some(other) = way::alternative(start, steps) else {
        if start.phase() != Phase::Supply {
            return None;
        }
        return reasons::no_gift(start, steps).map(Explanation::undone);
    };
    let Some(reason) = reasons::between(start, steps, &other) else { return spared() };
    let advance_of = |runner: Option<Runner>| {
        let mut advances = way::advances(steps).into_iter();
        advances.find(|&step| runner.is_none_or(|runner| step == Step::Advance { runner }))
    };
    match reason.code {
        Dear | DearTwice => Some(Explanation::undone(reason)),
        Lags | Leads | CatchesUp => Some(Explanation { reason, step: advance_of(reason.runner) }),
        // The player sees no other way, so the count must be that of the plan.
        Runs => {
            let reason = reason.count(way::corridors(steps) as u8);
            spared().or(Some(Explanation { reason, step: advance_of(None) }))
        }
        Keeps | KeepsForBoth | KeepsForMate | MakesRoom | Saves => spared().or(Some(Explanation::undone(reason))),
        _ => spared(),
    }
}
