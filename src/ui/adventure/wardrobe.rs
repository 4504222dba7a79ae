//! The looks that stars open, and the choice of one.

use super::words;
use crate::adventure::{Look, PLAYER};
use crate::progress::Progress;
use crate::ui::parts::{Art, Button, Figure, Outfit, Sheet, aria};
use crate::ui::words::tr;
use leptos::{context::Provider, prelude::*};

/// The button and its sheet.
#[component]
pub fn Wardrobe(progress: RwSignal<Progress>) -> impl IntoView {
    let outfit = expect_context::<Outfit>();
    let is_open = RwSignal::new(false);
    let choice = move |look: Option<Look>| {
        let name = look.map(Look::name);
        let missing = move || look.map_or(0, Look::stars).saturating_sub(progress.read().all_stars());
        let price = move || {
            let stars = look.filter(|_| missing() > 0)?.stars();
            Some(view! { <small><Art name="lock" /> {tr!(adventure.opens_at, n = stars)}</small> })
        };
        view! {
            <button type="button" class="option" disabled=move || { missing() > 0 }
                aria-pressed=move || aria(outfit.look.read().as_deref() == name) on:click=move |_| outfit.choose(name)>
                <Dressed look />
                <span>{look.map_or(tr!(adventure.no_look), words::look)}</span>
                {price}
            </button>
        }
    };
    view! {
        <Button picture="i-smile" label=tr!(adventure.looks) on_press=move || is_open.set(true) />
        <Sheet is_open title=tr!(adventure.looks)>
            <div class="stack">
                <p class="aside">{tr!(adventure.looks_lead)}</p>
                <div class="looks">{choice(None)} {Look::ALL.map(|look| choice(Some(look)))}</div>
            </div>
        </Sheet>
    }
}

/// The player's three runners in `look`, whatever they wear elsewhere.
#[component]
pub(super) fn Dressed(look: Option<Look>) -> impl IntoView {
    let outfit = Outfit::new(look.map(|look| look.name().to_owned()), Some(PLAYER).into());
    view! {
        <Provider value=outfit>
            <span class="trio happy">{PLAYER.runners().map(|runner| view! { <Figure runner /> })}</span>
        </Provider>
    }
}
