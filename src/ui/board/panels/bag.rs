//! The bag, in the top bar.

use crate::rules::Colour;
use crate::ui::board::gestures::{Gestures, Target};
use crate::ui::board::wiring::part;
use crate::ui::parts::{Art, Mana};
use crate::ui::words::tr;
use leptos::prelude::*;

#[component]
pub fn Bag() -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    let bag = part(|model| model.bag.clone());
    let counts = part(|model| model.bag.counts);
    let counts = move || {
        let manas = counts.get()?;
        let count = |colour| view! { <span class="count"><Mana colour /> {manas.count(colour).to_string()}</span> };
        let counts = Colour::ALL.into_iter().map(count).collect_view();
        Some(view! { <span class="counts" aria-hidden="true">{counts}</span> })
    };
    let warning = move || bag.read().is_final.then(|| tr!(act.is_final));
    let tap = move |click| {
        if !gestures.drag.swallows(&click) {
            gestures.tap_bag();
        }
    };
    view! {
        <div class="bag-place">
            <button type="button" class="bag" data-bag data-meaning="" aria-label=move || bag.read().name.clone()
                aria-description=warning aria-keyshortcuts="x" class:open=move || bag.read().is_open
                class:over=move || gestures.drag.is_over(Target::Bag) on:click=tap>
                <Art name="bag" />
            </button>
            {counts}
        </div>
    }
}
