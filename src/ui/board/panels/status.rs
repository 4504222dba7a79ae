//! The top bar: round, phase marker, rune and bag.

use crate::rules::{Colour, Phase};
use crate::ui::board::Shown;
use crate::ui::board::gestures::{Gestures, Target};
use crate::ui::parts::{Art, Emblem, Mana};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// The children come first in the bar.
#[component]
pub fn Status(children: Children) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let when = Memo::new(move |_| {
        let position = shown.position();
        (position.round(), position.phase(), position.rune())
    });
    let (phase, rune) = (move || when.get().1, move || when.get().2);
    let marker = |of: Phase| {
        view! { <span class="marker" class:now=move || phase() == of><Art name=format!("phase-{of}") /></span> }
    };
    let rune_name = move || tr!(board.rune, who = shown.player(rune()));
    view! {
        <div class="status">
            {children()}
            <p class="when">
                <span class="markers">
                    {[Phase::Supply, Phase::Movement, Phase::Theft].into_iter().map(marker).collect_view()}
                </span>
                <span class="round-number">{move || tr!(board.round, n = when.get().0)}</span>
                <strong>{move || words::phase(phase())}</strong>
            </p>
            <div class="rune" role="img" aria-label=rune_name title=rune_name>
                <Art name="rune" />
                {move || view! { <Emblem team=rune() /> }}
            </div>
            <Bag />
        </div>
    }
}

#[component]
fn Bag() -> impl IntoView {
    let (shown, gestures) = (expect_context::<Shown>(), expect_context::<Gestures>());
    let can_discard = Memo::new(move |_| gestures.discards().is_some());
    let is_final = Memo::new(move |_| gestures.discards().is_some_and(|discards| gestures.is_final(&discards)));
    let name = move || {
        let holds = tr!(board.bag_holds, manas = words::manas(shown.position().bag()));
        if can_discard.get() { format!("{} {holds}", tr!(board.discard)) } else { holds }
    };
    let count = |colour: Colour| {
        view! { <span class="count"><Mana colour /> {move || shown.position().bag().count(colour).to_string()}</span> }
    };
    let warning = move || is_final.get().then(|| tr!(act.is_final));
    view! {
        <button type="button" class="bag" data-bag data-meaning="" aria-label=name aria-description=warning
            aria-keyshortcuts="x" class:open=move || can_discard.get() class:over=move || gestures.drag.is_over(Target::Bag)
            on:click=move |_| gestures.tap_bag()>
            <Art name="bag" />
            {Colour::ALL.into_iter().map(count).collect_view()}
            {move || warning().map(|text| view! { <small aria-hidden="true">{text}</small> })}
        </button>
    }
}
