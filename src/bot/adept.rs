//! The adept: the most progress this round, then the manas that the next corridors need. It robs when the odds favour it.

use super::gifts::{Gifts, Keep};
use super::{after, best_by, room, same_turn};
use crate::rules::{Due, Phase, Position, Runner, Step, Team, Theft};

pub fn decide(position: &Position, team: Team) -> Vec<Step> {
    if position.phase() != Phase::Supply {
        return vec![single_step(position, team)];
    }
    let gifts = Gifts::search(position, Keep::Fullest);
    // Of two ways that are worth the same, the one with fewer steps wins.
    let best = best_by(gifts.arrangements(), |way| worth(way.position, team) - f32::from(way.steps) / 100.0);
    let mut steps = best.map_or_else(Vec::new, |way| gifts.path_with_room(way.id));
    steps.push(Step::Pass { team });
    steps
}

/// The adept's next step, where that is not a gift.
pub fn single_step(position: &Position, team: Team) -> Step {
    let legal = position.legal().into_iter();
    let best = match (position.due(), position.theft()) {
        (Due::Turn(_), _) => best_by(legal, |&step| appeal(position, step)),
        (Due::Call(_), Some(theft)) => Some(Step::Call { team, colour: theft.best_answer(position.bag()) }),
        _ => best_by(legal, |&step| settled_worth(position, step, team)),
    };
    best.unwrap_or(Step::Pass { team })
}

/// How much the adept likes an advance or a theft. A pass scores zero.
fn appeal(position: &Position, step: Step) -> f32 {
    match step {
        // Finishers go last: the others then have room for the bonus.
        Step::Advance { runner } => f32::from(position.dungeon().length() - position.place(runner)),
        Step::Rob { thief, victim, call } => {
            let odds = Theft { thief, victim, call, answer: None }.odds(position.bag());
            f32::from(odds.thief) - f32::from(odds.victim)
        }
        _ => 0.0,
    }
}

/// The worth of a discard, a pick or a handout, once those that must follow it are made as well as can be.
pub fn settled_worth(position: &Position, step: Step, team: Team) -> f32 {
    let next = after(position, &[step]);
    if same_turn(position, &next) && next.due() != Due::Turn(team) {
        next.legal().into_iter().map(|step| settled_worth(&next, step, team)).fold(0.0, f32::max)
    } else {
        worth(&next, team)
    }
}

/// 100 for each corridor that the team can pay for, plus a little for the manas that it then keeps.
fn worth(position: &Position, team: Team) -> f32 {
    let kept: u8 = position.racing(team).map(|runner| worth_kept(position, runner)).sum();
    f32::from(position.progress(team)) * 100.0 + f32::from(kept)
}

/// Points for what `runner` holds once it has advanced: 2 for each mana, 2 more if the next corridor needs it, and 1
/// more if the one after does.
fn worth_kept(position: &Position, runner: Runner) -> u8 {
    let ahead = &position.dungeon().corridors()[usize::from(position.place(runner))..];
    let (passed, next) = ahead.split_at(usize::from(position.stride(runner)));
    if next.is_empty() {
        return 0;
    }
    let held = if passed.is_empty() { room::before_draw(position, runner) } else { position.fiole(runner) };
    let mut fiole = passed.iter().fold(held, |fiole, corridor| fiole - corridor.price());
    let mut points = 2 * fiole.len();
    for (corridor, weight) in next.iter().zip([2, 1]) {
        let left = fiole - corridor.price();
        points += weight * (fiole.len() - left.len());
        fiole = left;
    }
    points
}
