//! Advised steps on the board: arrows, and a sentence on what they achieve.

use super::Stage;
use super::selection::Selection;
use crate::rules::{Manas, Phase, Position, Runner, Step, Theft};
use crate::ui::parts::{art, emblem, figure, mana, mana_row};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

impl Stage {
    /// Shows `steps` as the way on from the moment on screen. Ending the turn is left to the player.
    pub fn advise(self, mut steps: Vec<Step>) {
        steps.pop_if(|step| matches!(step, Step::Pass { .. }));
        self.let_go();
        // Better advice than the beginner's question has been given.
        self.warned.set(true);
        match (steps.first(), self.position.get().phase()) {
            (Some(&Step::Rob { thief, victim, call }), _) => {
                self.selection.set(Selection::Robbing(Theft { thief, victim, call, answer: None }));
            }
            (Some(_), _) => {}
            (None, Phase::Supply) => self.tell(tr!(hint.no_gift).into()),
            (None, Phase::Movement) => self.tell(tr!(hint.stay).into()),
            (None, _) => self.tell(tr!(hint.no_theft).into()),
        }
        self.advice.set((self.shown.get(), steps));
    }
}

/// The advised steps still to play; none once the player has gone another way.
pub fn remaining(stage: Stage) -> Vec<Step> {
    let ((at, steps), record) = (stage.advice.get(), stage.record.read());
    let played = record.steps().get(at..stage.shown.get());
    played.and_then(|played| steps.strip_prefix(played)).unwrap_or_default().to_vec()
}

pub fn sentence(stage: Stage) -> Option<String> {
    let (steps, position) = (remaining(stage), stage.position.get());
    Some(match *steps.first()? {
        Step::Rob { thief, victim, call } => {
            tr!(hint.rob, thief = words::the(thief.kind), victim = words::runner(victim), colour = words::colour(call))
        }
        Step::Call { colour, .. } => tr!(hint.call, colour = words::colour(colour)),
        Step::Take { colour, .. } => tr!(hint.take, colour = words::colour(colour)),
        Step::Advance { runner } => tr!(hint.advance, runner = words::the(runner.kind)),
        Step::Receive { runner, colour } => {
            tr!(hint.hand_out, colour = words::colour(colour), to = words::to(runner.kind))
        }
        Step::Discard { colour, .. } if position.phase() != Phase::Supply => {
            tr!(hint.discard, colour = words::colour(colour))
        }
        _ => achievement(&position, steps.iter().try_fold(position, |position, &step| position.after(step)).ok()?),
    })
}

/// What a supply turn's gifts are good for.
fn achievement(before: &Position, after: Position) -> String {
    let team = before.turn();
    let name = |runner: Runner| words::the(runner.kind).to_owned();
    let movers = |position: &Position| {
        position.racing(team).filter(|&runner| position.stride(runner) > 0).map(name).collect::<Vec<_>>()
    };
    let (were, are) = (movers(before), movers(&after));
    match are.len() {
        _ if after.progress(team) <= before.progress(team) => tr!(hint.prepares).into(),
        _ if are == were => tr!(hint.twice).into(),
        1 => tr!(hint.one_advances, runner = words::list(&are)),
        2 => tr!(hint.two_advance, runners = words::list(&are)),
        _ => tr!(hint.all_advance).into(),
    }
}

/// The whole plan, over the dungeon.
pub fn advice(stage: Stage) -> impl IntoView {
    let steps = Memo::new(move |_| if stage.is_driven() { remaining(stage) } else { Vec::new() });
    move || {
        let steps = steps.get();
        (!steps.is_empty()).then(
            || view! { <div class="banner" data-advice>{step_chips(&steps, stage.position.get_untracked())}</div> },
        )
    }
}

/// `steps`, played from `position`, each as a picture with an arrow, and as a sentence for a screen reader.
pub fn step_chips(steps: &[Step], mut position: Position) -> AnyView {
    let chip = |&step: &Step| {
        let text = words::line(&[step], &position).map(|line| line.text);
        position = position.after(step).unwrap_or(position);
        let carrying =
            |manas: Manas| view! { <span class="carrying">{mana_row(manas)} {art("i-arrow")}</span> }.into_any();
        let parts = match step {
            Step::Give { giver, to, gift, fee } => {
                let fee = (!fee.is_empty())
                    .then(|| view! { <span class="fee" aria-hidden="true">{tr!(hint.pays)} {mana_row(fee)}</span> });
                vec![figure(giver), carrying(gift), figure(giver.team.runner(to)), fee.into_any()]
            }
            Step::Discard { runner, colour } => vec![figure(runner), carrying(colour.into()), art("bag")],
            Step::Advance { runner } => vec![figure(runner), art("phase-movement")],
            Step::Receive { runner, colour } => vec![carrying(colour.into()), figure(runner)],
            Step::Rob { thief, victim, call } => vec![figure(thief), art("phase-theft"), figure(victim), mana(call)],
            Step::Call { team, colour } | Step::Take { team, colour } => vec![emblem(team), mana(colour)],
            Step::Pass { .. } if steps.len() == 1 => {
                vec![view! { <span aria-hidden="true">{tr!(hint.nothing)}</span> }.into_any()]
            }
            _ => return None,
        };
        Some(view! { <li>{parts} <span class="sr-only">{text}</span></li> })
    };
    view! { <ol class="chips">{steps.iter().filter_map(chip).collect_view()}</ol> }.into_any()
}

/// The next advised gift, as an arrow from fiole to fiole.
pub fn arrow(stage: Stage) -> impl IntoView {
    let gift = Memo::new(move |_| match remaining(stage).first() {
        Some(&Step::Give { giver, to, gift, .. }) => Some((giver.kind as u8, to as u8, gift)),
        _ => None,
    });
    move || {
        gift.get().map(|(from, to, gift)| {
            let style = format!("--first:{};--span:{}", from.min(to), from.abs_diff(to));
            view! {
                <div class="arrow" class:leftward={to < from} style=style aria-hidden="true">{mana_row(gift)}</div>
            }
        })
    }
}
