//! Steps as pictures.

use crate::rules::{Manas, Phase, Position, Step};
use crate::ui::board::Shown;
use crate::ui::parts::{Art, Emblem, Figure, Mana, ManaRow};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// `steps`, played from `position`, each as a picture with an arrow, and as a sentence for a screen reader.
#[component]
pub fn StepChips(
    mut steps: Vec<Step>,
    position: Position,
    /// The one that the words beside them are about.
    #[prop(optional_no_strip)]
    marked: Option<Step>,
) -> impl IntoView {
    let mut position = position;
    let players = expect_context::<Shown>().players.get_untracked();
    steps.retain(|step| !matches!(step, Step::Pass { .. }));
    let nothing = match position.phase() {
        Phase::Supply => tr!(hint.no_gift),
        Phase::Movement => tr!(act.stay),
        Phase::Theft | Phase::Over => tr!(act.no_theft),
    };
    let is_advance = |step: &Step| matches!(step, Step::Advance { .. });
    let chip = |together: &[Step]| {
        let is_move = together.iter().all(is_advance);
        if is_move && position.phase() == Phase::Supply {
            position = position.with_turn(position.turn(), Phase::Movement);
        }
        let mut shown = Vec::new();
        let mut said = String::new();
        for &step in together {
            if let Some(sentence) = words::sentence(&[step], &position, &players) {
                said += &sentence.text;
                said += " ";
            }
            position = position.after(step).unwrap_or(position);
            shown.extend(pictures(step));
        }
        view! {
            <li class:marked=marked.is_some_and(|step| together.contains(&step))>
                {shown}
                {is_move.then(|| view! { <Art name="phase-movement" /> })}
                <span class="sr-only">{said}</span>
            </li>
        }
    };
    // Advances that follow each other share one chip.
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
