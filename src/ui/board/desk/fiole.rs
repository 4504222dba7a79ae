//! A glass fiole and the manas in it.

use crate::rules::{Colour, Manas, Runner};
use crate::ui::board::gestures::Gestures;
use crate::ui::board::model::Heap;
use crate::ui::board::selection::{Pick, Pile};
use crate::ui::board::wiring::part;
use crate::ui::parts::{Art, Mana, aria};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn Glass(children: Children) -> impl IntoView {
    view! { <div class="fiole"><Art name="fiole-back" /> {children()} <Art name="fiole-front" /></div> }
}

/// A fiole that is only looked at.
#[component]
pub fn StillFiole(manas: Manas) -> impl IntoView {
    let slot = |colour: Colour| view! { <span class="slot" data-mana=colour.name()><Mana colour /></span> };
    view! { <Glass><div class="slots">{manas.iter().map(slot).collect_view()}</div></Glass> }
}

/// The bonus manas that are not in a fiole yet. Another team's are only looked at.
#[component]
pub fn Bonus() -> impl IntoView {
    let heap = part(|model| model.bonus.clone());
    let is_empty = move || heap.read().picks.is_empty();
    let is_anothers = move || !heap.read().is_own;
    view! { <div class="bonus" data-bonus hidden=is_empty inert=is_anothers><LiveManas heap /></div> }
}

/// Manas to pick up. Each keeps its element while it stays, so that only newcomers pop in, and the focus holds.
#[component]
pub fn LiveManas(heap: RwSignal<Heap>) -> impl IntoView {
    let picks = move || heap.read().picks.clone();
    view! { <div class="slots"><For each=picks key=|pick| *pick let:pick><ManaButton pick heap /></For></div> }
}

#[component]
fn ManaButton(pick: Pick, heap: RwSignal<Heap>) -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    let colour = words::colour(pick.colour);
    let name = match pick.pile {
        Pile::Fiole(Runner { kind, .. }) => tr!(board.mana_of, colour = colour, runner = words::the(kind)),
        Pile::Bonus => tr!(board.bonus_mana, colour = colour),
    };
    let press = move |event| {
        gestures.catch_up();
        gestures.drag.press(pick, &event);
    };
    let tap = move |click| {
        if !gestures.drag.swallows(&click) {
            gestures.tap_mana(pick);
        }
    };
    view! {
        <button type="button" class="slot" data-mana=pick.colour.name() aria-label=name
            data-meaning=move || heap.read().meaning.clone() aria-pressed=move || aria(heap.read().lifted.contains(&pick))
            on:pointerdown=press on:click=tap>
            <Mana colour=pick.colour />
        </button>
    }
}
