//! Advised steps on the board: arrows, and the reason for them.

use crate::advice::Reason;
use crate::rules::{Manas, Phase, Position, Step};
use crate::ui::board::Shown;
use crate::ui::board::gestures::Gestures;
use crate::ui::parts::{Art, Emblem, Figure, Mana, ManaRow};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// Why to play `steps`, or else, as in a lesson, what the first of them does.
pub fn sentence(steps: &[Step], reason: Option<Reason>, position: &Position, shown: Shown) -> String {
    let task = match reason {
        Some(reason) => shown.worded(reason).unwrap_or_default(),
        None => {
            words::sentence(steps, position, &shown.players.read()).map_or_else(|| tr!(hint.end).into(), |it| it.text)
        }
    };
    tr!(prompt.to, who = tr!(board.hint), task = task)
}

/// The whole plan.
#[component]
pub fn AdviceBanner() -> impl IntoView {
    let (shown, gestures) = (expect_context::<Shown>(), expect_context::<Gestures>());
    move || {
        let steps = [gestures.advised.get()?, gestures.advised_movement().unwrap_or_default()].concat();
        let position = shown.desk.read_untracked().position;
        // A lesson's task stays in view, and the prompt says its one step.
        (!shown.is_practice).then(|| view! { <div class="banner" data-advice><StepChips steps position /></div> })
    }
}

/// `steps`, played from `position`, each as a picture with an arrow, and as a sentence for a screen reader.
#[component]
pub fn StepChips(mut steps: Vec<Step>, position: Position) -> impl IntoView {
    let (mut position, players) = (position, expect_context::<Shown>().players.get_untracked());
    steps.retain(|step| !matches!(step, Step::Pass { .. }));
    let nothing = [tr!(hint.no_gift), tr!(act.stay), tr!(act.no_theft)][(position.phase() as usize).min(2)];
    let is_advance = |step: &Step| matches!(step, Step::Advance { .. });
    let chip = |together: &[Step]| {
        let is_move = together.iter().all(is_advance);
        if is_move && position.phase() == Phase::Supply {
            position = position.with_turn(position.turn(), Phase::Movement);
        }
        let (mut shown, mut said) = (Vec::new(), String::new());
        for &step in together {
            said += &words::sentence(&[step], &position, &players).map(|it| it.text + " ").unwrap_or_default();
            position = position.after(step).unwrap_or(position);
            shown.extend(pictures(step));
        }
        view! { <li>{shown} {is_move.then(|| view! { <Art name="phase-movement" /> })} <span class="sr-only">{said}</span></li> }
    };
    let chips = steps.chunk_by(|one, next| is_advance(one) && is_advance(next)).map(chip).collect_view();
    view! { <ol class="chips">{chips} {steps.is_empty().then(|| view! { <li class="nothing">{nothing}</li> })}</ol> }
}

fn pictures(step: Step) -> Vec<AnyView> {
    let figure = |runner| view! { <Figure runner /> }.into_any();
    let art = |name: &str| view! { <Art name /> }.into_any();
    let mana = |colour| view! { <Mana colour /> }.into_any();
    let carrying = |manas: Manas| view! { <span class="carrying"><ManaRow manas /> {art("i-arrow")}</span> }.into_any();
    match step {
        Step::Give { giver, to, gift, fee } => {
            let paying = view! { <span class="fee" aria-hidden="true">{tr!(hint.pays)} <ManaRow manas=fee /></span> };
            let paying = (!fee.is_empty()).then_some(paying).into_any();
            vec![figure(giver), carrying(gift), figure(giver.team.runner(to)), paying]
        }
        Step::Discard { runner, colour } => vec![figure(runner), carrying(colour.into()), art("bag")],
        Step::Advance { runner } => vec![figure(runner)],
        Step::Receive { runner, colour } => vec![carrying(colour.into()), figure(runner)],
        Step::Rob { thief, victim, call } => vec![figure(thief), art("phase-theft"), figure(victim), mana(call)],
        Step::Call { team, colour } | Step::Take { team, colour } => {
            vec![view! { <Emblem team /> }.into_any(), mana(colour)]
        }
        _ => Vec::new(),
    }
}

/// The next advised gift, as an arrow from fiole to fiole.
#[component]
pub fn AdviceArrow() -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    move || {
        let &Step::Give { giver, to, gift, .. } = gestures.advised.get()?.first()? else { return None };
        let (from, to) = (giver.kind as u8, to as u8);
        let class = if to < from { "arrow leftward" } else { "arrow" };
        let style = format!("--first:{};--span:{}", from.min(to), from.abs_diff(to));
        Some(view! { <div class=class style=style aria-hidden="true"><ManaRow manas=gift /></div> })
    }
}
