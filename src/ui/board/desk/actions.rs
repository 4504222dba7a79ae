//! The row of buttons under the fioles.

use crate::session::Command;
use crate::ui::board::gestures::Gestures;
use crate::ui::board::model::{Button, Buttons};
use crate::ui::board::wiring::part;
use crate::ui::parts::{Art, ManaRow};
use crate::ui::words::tr;
use leptos::prelude::*;

#[component]
pub fn Actions() -> impl IntoView {
    let turn = part(|model| {
        let Buttons { second, choices, main, .. } = &model.buttons;
        let choices = choices.iter().cloned().zip([Some("1"), Some("2"), Some("3")]);
        // The gold button comes last, and so keeps its element whatever comes before it.
        (second.clone(), choices.collect::<Vec<_>>(), main.clone())
    });
    let buttons = move || {
        let (second, choices, main) = turn.get();
        view! {
            {second.map(|button| view! { <TurnButton button key=Some("s") /> })}
            {choices.into_iter().map(|(button, key)| view! { <TurnButton button key /> }).collect_view()}
            {main.map(|button| view! { <TurnButton button key=None /> })}
        }
    };
    view! {
        <Tool picture="i-hint" label=tr!(board.hint) key="h" works=part(|model| model.buttons.hint) command=Command::Hint />
        <Tool picture="i-undo" label=tr!(board.undo) key="u" works=part(|model| model.buttons.undo) command=Command::Undo />
        {buttons}
    }
}

/// Hint or Undo. It is dimmed when it would be refused, and can still be pressed: the referee then says why.
#[component]
fn Tool(
    picture: &'static str,
    label: &'static str,
    key: &'static str,
    works: RwSignal<Option<bool>>,
    command: Command,
) -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    // Each press changes `data-meaning`, so that `public/taps.js` ignores the second tap of a double tap.
    let presses = RwSignal::new(0_usize);
    let press = move |_| {
        if works.get().is_some() {
            presses.set(presses.get() + 1);
            gestures.command(command.clone());
        }
    };
    view! {
        <button type="button" class="btn round" class:dim=move || works.get() == Some(false) aria-label=label title=label
            hidden=move || works.get().is_none() aria-keyshortcuts=key data-meaning=move || presses.get().to_string()
            on:click=press>
            <Art name=picture />
        </button>
    }
}

#[component]
fn TurnButton(button: Button, key: Option<&'static str>) -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    let Button { label, manas, count, is_gold, is_final, meaning, press } = button;
    let gold = if is_gold { "main" } else { "" };
    let peer = if manas.is_empty() { "" } else { "peer" };
    let class = format!("btn choice {gold} {peer}");
    let count = count.map(|count| tr!(theft.in_bag, n = count));
    // The style shows it under the label.
    let note = is_final.then(|| tr!(act.is_final).to_owned()).or(count);
    view! {
        <button type="button" class=class aria-keyshortcuts=if is_gold { Some("d") } else { key } data-key=key
            aria-label=label.clone() aria-description=note data-meaning=meaning
            on:click=move |_| gestures.press(press.clone())>
            {(!manas.is_empty()).then(|| view! { <ManaRow manas /> })}
            <span>{label.clone()}</span>
        </button>
    }
}
