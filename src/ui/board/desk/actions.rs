//! The row of buttons under the fioles.

use super::buttons::{BoardButton, Occasion, Press, Rank, buttons};
use super::question::questions;
use crate::advice::Reason;
use crate::rules::{Phase, Team};
use crate::session::{Command, Situation};
use crate::ui::board::Shown;
use crate::ui::board::gestures::Gestures;
use crate::ui::parts::{Art, ManaRow};
use crate::ui::words::tr;
use leptos::prelude::*;

#[component]
pub fn Actions(is_beginner: Signal<bool>, caution: Signal<Option<(Situation, Reason)>>) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let is_playing =
        Memo::new(move |_| shown.position().phase() != Phase::Over && !shown.controls.read().mine.is_empty());
    let has_hints = Memo::new(move |_| shown.controls.read().hints);
    let can_undo = Signal::derive(move || shown.controls.read().undo.is_some());
    let can_hint = Signal::derive(move || shown.desk.read().is_live);
    let hint =
        move || view! { <Tool picture="i-hint" label=tr!(board.hint) key="h" works=can_hint command=Command::Hint /> };
    let tools = move || {
        view! {
            <Tool picture="i-undo" label=tr!(board.undo) key="u" works=can_undo command=Command::Undo />
            {move || has_hints.get().then(hint)}
        }
    };
    view! { {move || is_playing.get().then(tools)} <TurnButtons is_beginner caution /> }
}

/// Dimmed when it would be refused, and still pressable: the referee then says why.
#[component]
fn Tool(
    picture: &'static str,
    label: &'static str,
    key: &'static str,
    works: Signal<bool>,
    command: Command,
) -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    // Once pressed it is about another step, so a double tap counts once.
    let presses = RwSignal::new(0_usize);
    let press = move |_| {
        presses.set(presses.get() + 1);
        gestures.command(command.clone());
    };
    view! {
        <button type="button" class="btn round" class:dim=move || !works.get() aria-label=label title=label
            aria-keyshortcuts=key data-meaning=move || presses.get().to_string() on:click=press>
            <Art name=picture />
        </button>
    }
}

#[component]
fn TurnButtons(is_beginner: Signal<bool>, caution: Signal<Option<(Situation, Reason)>>) -> impl IntoView {
    let (shown, gestures) = (expect_context::<Shown>(), expect_context::<Gestures>());
    let is_advised = move || shown.advice.read().as_ref().is_some_and(|it| it.is_for(&shown.desk.read().position));
    let offered = Memo::new(move |_| {
        let (desk, controls, selection) = (shown.desk.get(), shown.controls.read(), gestures.selection.get());
        let has_plan = controls.has_plan(desk.team, shown.moment.read().record.position());
        let occasion = Occasion {
            desk,
            selection,
            advised: gestures.advised.get(),
            then: gestures.advised_movement(),
            theft: gestures.theft.get(),
            is_practice: shown.is_practice,
            can_replan: controls.undo.is_some() && (desk.is_ready || (has_plan && !shown.is_busy())),
            can_skip: shown.is_busy() && !controls.is_closed,
        };
        let is_final =
            |press: &Press| matches!(press, Press::Command(it) | Press::EndTurn(it) if gestures.is_final(it));
        buttons(&occasion).into_iter().map(|button| (is_final(&button.press), button)).collect::<Vec<_>>()
    });

    let turn = Memo::new(move |_| {
        let desk = shown.desk.read();
        (desk.position.round(), desk.position.phase(), desk.team)
    });
    // The turn in which a question was last asked, and how many of its questions are past.
    let asked_in = RwSignal::new(None::<((u32, Phase, Team), usize)>);
    let asked = move || asked_in.get().filter(|asked| asked.0 == turn.get()).map_or(0, |asked| asked.1);
    let on_press = Callback::new(move |press| match press {
        Press::Command(command) => gestures.command(command),
        Press::EndTurn(command) => {
            let (desk, is_learner) = (shown.desk.get(), is_beginner.get() && shown.controls.read().hints);
            let caution = caution.get().filter(|it| Some(it.0) == desk.situation()).and_then(|it| shown.worded(it.1));
            let mut unasked =
                questions(&desk.position, &command, is_learner, caution).into_iter().enumerate().skip(asked());
            // A hint is better advice than a question, and so is a lesson's verdict.
            match unasked.find_map(|(index, text)| Some((index, text?))).filter(|_| !is_advised() && !shown.is_practice)
            {
                Some((index, question)) => {
                    asked_in.set(Some((turn.get(), index + 1)));
                    gestures.refuse(question);
                }
                None => gestures.command(command),
            }
        }
        Press::LetGo => gestures.let_go(),
        Press::DeclineAdvice => gestures.decline_advice(),
        Press::Skip => gestures.skip(),
    });
    move || {
        let ((round, _, team), asked) = (turn.get(), asked());
        let button = |(is_final, button): (bool, BoardButton)| {
            let is_skip = button.press == Press::Skip;
            let meaning = if is_skip { String::new() } else { format!("{} {round} {team} {asked}", button.label) };
            view! { <TurnButton button is_final meaning on_press /> }
        };
        offered.get().into_iter().map(button).collect_view()
    }
}

#[component]
fn TurnButton(button: BoardButton, is_final: bool, meaning: String, on_press: Callback<Press>) -> impl IntoView {
    let BoardButton { label, manas, rank, press } = button;
    let (class, key) = match rank {
        Rank::Main => ("btn choice main", Some("d")),
        Rank::Second => ("btn choice", Some("s")),
        Rank::Peer(index) => ("btn choice peer", ["1", "2", "3"].get(index).copied()),
        Rank::Aside => ("btn choice", None),
    };
    let lasts = matches!(press, Press::Command(Command::Defend { .. }));
    let warning = is_final.then(|| if lasts { tr!(act.lasts) } else { tr!(act.is_final) });
    view! {
        <button type="button" class=class aria-keyshortcuts=key aria-label=label.clone() aria-description=warning
            data-meaning=meaning on:click=move |_| on_press.run(press.clone())>
            {(!manas.is_empty()).then(|| view! { <ManaRow manas /> })}
            <span>{label.clone()}</span>
            {warning.map(|text| view! { <small aria-hidden="true">{text}</small> })}
        </button>
    }
}
