//! Which buttons the board offers now, and what each does.

use super::autopilot::advance_all;
use super::selection::{Selection, gifts};
use super::{Stage, advice, input, theft};
use crate::rules::{Colour, Due, Manas, Phase, Position, Runner, Step, Team};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub label: String,
    pub manas: Manas,
    pub rank: Rank,
    pub act: Act,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rank {
    Main,
    Second,
    /// One of several equals.
    Peer,
}

#[derive(Clone, PartialEq)]
pub enum Act {
    Play(Vec<Step>),
    /// Ends a supply turn or a movement turn, after one question if that wastes something.
    Pass {
        team: Team,
        then_advance: bool,
    },
    Defend(Team),
    LetGo,
    DropAdvice,
    Skip,
}

fn choice(rank: Rank, label: &str, act: Act) -> Choice {
    Choice { label: label.to_owned(), manas: Manas::NONE, rank, act }
}

pub fn choices(stage: Stage) -> Vec<Choice> {
    let (position, selection) = (stage.position.get(), stage.selection.get());
    let Some(team) = stage.acting.get() else {
        let can_skip = stage.busy.get() && !stage.frozen.get();
        return can_skip.then(|| choice(Rank::Peer, tr!(act.skip), Act::Skip)).into_iter().collect();
    };
    let with_manas =
        |label: String, manas: Manas, step| Choice { label, manas, rank: Rank::Peer, act: Act::Play(vec![step]) };
    let by_colour = |text: &'static str| {
        position.legal().into_iter().filter_map(move |step| match step {
            Step::Call { colour, .. } | Step::Take { colour, .. } => {
                Some(with_manas(coloured(text, colour), colour.into(), step))
            }
            _ => None,
        })
    };
    let pass = |then_advance| Act::Pass { team, then_advance };
    let advised = advice::remaining(stage);
    match (position.due(), position.phase(), selection) {
        (_, _, Selection::Paying { giver, to, gift }) => {
            let ways = gifts(&position, giver, to, gift).into_iter().filter_map(|step| match step {
                Step::Give { fee, .. } => Some(with_manas(tr!(act.pay, manas = words::manas(fee)), fee, step)),
                _ => None,
            });
            [choice(Rank::Second, tr!(act.cancel), Act::LetGo)].into_iter().chain(ways).collect()
        }
        _ if !advised.is_empty() => {
            vec![
                choice(Rank::Second, tr!(act.no_thanks), Act::DropAdvice),
                choice(Rank::Main, tr!(act.play_it), Act::Play(advised)),
            ]
        }
        (Due::Call(_), ..) => {
            by_colour(tr!(act.call)).chain([choice(Rank::Main, tr!(act.defend), Act::Defend(team))]).collect()
        }
        (Due::Take { .. }, ..) => by_colour(tr!(act.take)).collect(),
        (Due::Turn(_), Phase::Supply, _) if position.racing(team).any(|runner| position.stride(runner) > 0) => {
            vec![
                choice(Rank::Second, tr!(act.later), pass(false)),
                choice(Rank::Main, tr!(act.done_and_advance), pass(true)),
            ]
        }
        (Due::Turn(_), Phase::Supply, _) => vec![choice(Rank::Main, tr!(act.done), pass(false))],
        (Due::Turn(_), Phase::Movement, _) => {
            vec![
                choice(Rank::Second, tr!(act.stay), pass(false)),
                choice(Rank::Main, tr!(act.advance_all), Act::Play(advance_all(&position))),
            ]
        }
        (Due::Turn(_), ..) => {
            let rob = theft::chosen(&position, selection).map(|it| Step::Rob {
                thief: it.thief,
                victim: it.victim,
                call: it.call,
            });
            let mut both = [(tr!(act.rob), Act::Play(rob.into_iter().collect())), (tr!(act.no_theft), pass(false))];
            if stage.is_practice.get() {
                both.reverse();
            }
            both.into_iter()
                .zip([Rank::Second, Rank::Main])
                .map(|((label, act), rank)| choice(rank, label, act))
                .collect()
        }
        _ => Vec::new(),
    }
}

fn coloured(text: &str, colour: Colour) -> String {
    words::fill(text, &[("colour", &words::colour(colour))])
}

impl Act {
    /// Whether a draw, or the end, will follow. In practice, anything can be tried again.
    pub fn is_final(&self, stage: Stage) -> bool {
        let (position, mut autopilot) = (stage.position.get(), stage.autopilot.get());
        match *self {
            _ if stage.is_practice.get() => false,
            // The rival's call comes first, but cannot be counted on to wait.
            Self::Play(ref steps) => matches!(steps[..], [Step::Rob { .. }]) || autopilot.is_final(position, steps),
            Self::Pass { team, then_advance } => {
                if then_advance {
                    autopilot.advance(team, position.round());
                }
                autopilot.is_final(position, &[Step::Pass { team }])
            }
            Self::Defend(_) => true,
            Self::LetGo | Self::DropAdvice | Self::Skip => false,
        }
    }

    pub fn perform(&self, stage: Stage) {
        let position = stage.position.get();
        match *self {
            Self::Play(ref steps) => stage.play(steps),
            Self::Pass { team, then_advance } => match doubt(stage, &position, team).filter(|_| !stage.warned.get()) {
                Some(doubt) => {
                    stage.warned.set(true);
                    stage.refuse(doubt);
                }
                None => {
                    stage
                        .autopilot
                        .update(|autopilot| autopilot.advance(team, if then_advance { position.round() } else { 0 }));
                    stage.play(&[Step::Pass { team }]);
                }
            },
            Self::Defend(team) => {
                stage.autopilot.update(|autopilot| autopilot.defend(team, true));
                stage.play(&[]);
            }
            Self::LetGo => stage.let_go(),
            Self::DropAdvice => stage.advice.set(Default::default()),
            Self::Skip => stage.skip(),
        }
        input::keep_focus();
    }
}

/// What passing now would waste.
fn doubt(stage: Stage, position: &Position, team: Team) -> Option<String> {
    match position.phase() {
        Phase::Supply if stage.is_beginner.get() && stage.hints.get() => {
            freed_by_a_gift(position, team).map(|runner| tr!(prompt.wasted_gift, runner = words::the(runner.kind)))
        }
        Phase::Movement => {
            let runner = position.racing(team).find(|&runner| position.stride(runner) > 0)?;
            Some(tr!(prompt.wasted_move, runner = words::the(runner.kind)))
        }
        _ => None,
    }
}

/// A stuck runner that one gift would get moving, with the team going further for it.
fn freed_by_a_gift(position: &Position, team: Team) -> Option<Runner> {
    position.legal().into_iter().find_map(|step| {
        let Step::Give { to, .. } = step else { return None };
        let (runner, after) = (team.runner(to), position.after(step).ok()?);
        let is_freed = position.stride(runner) == 0 && after.stride(runner) > 0;
        (is_freed && after.progress(team) > position.progress(team)).then_some(runner)
    })
}
