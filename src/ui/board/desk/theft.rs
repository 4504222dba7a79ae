//! A theft is two figures, the loot and the bag: first to choose it, and then for the duel.

use crate::rules::{Colour, Theft};
use crate::ui::board::dungeon::Body;
use crate::ui::board::gestures::Gestures;
use crate::ui::board::model::{Call, DuelScene, Figurant, TheftChoice};
use crate::ui::board::selection::Selection;
use crate::ui::parts::{Art, Mana, aria};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn Robbery(choice: TheftChoice) -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    let TheftChoice { parties: [thief, victim], calls } = choice;
    let call = |(Call { theft, is_chosen, odds }, key): (Call, &'static str)| {
        view! {
            <button type="button" class="call" data-meaning="" data-key=key aria-keyshortcuts=key
                aria-label=tr!(act.call, colour = words::colour(theft.call)) aria-description=odds.clone()
                aria-pressed=aria(is_chosen) on:click=move |_| gestures.call(theft, odds.clone())>
                <Mana colour=theft.call />
            </button>
        }
    };
    let party = |(figurant, next): (Figurant, Option<Theft>), is_thief: bool| {
        let handle = figurant.runner.to_string();
        let runner = words::runner(figurant.runner);
        let manas = words::manas(figurant.manas);
        let label = if is_thief {
            tr!(theft.thief, runner = runner, manas = manas)
        } else {
            tr!(theft.victim, runner = runner, manas = manas)
        };
        let choose_another = move |_| {
            if let Some(theft) = next.or(gestures.theft.get()) {
                gestures.select(Selection::Robbing(theft));
            }
        };
        view! {
            <button type="button" class="party" data-party=handle data-meaning="" aria-label=label
                aria-description=next.map(|_| tr!(theft.another)) on:click=choose_another>
                <Duellist figurant call=None />
                {next.map(|_| view! { <Art name="i-again" /> })}
            </button>
        }
    };
    view! {
        <div class="cover theft">
            {party(thief, true)}
            <div class="calls" role="group" aria-label=tr!(theft.calls)>
                <Art name="bag" />
                <small aria-hidden="true">{tr!(theft.calls)}</small>
                {calls.into_iter().zip(["1", "2", "3"]).map(call).collect_view()}
            </div>
            {party(victim, false)}
        </div>
    }
}

#[component]
pub fn Duel(scene: DuelScene) -> impl IntoView {
    let DuelScene { duellists, shown } = scene;
    let [thief, victim] = duellists.map(|(figurant, call)| view! { <Duellist figurant call=Some(call) /> });
    // The announcer and the message tell the same in words.
    view! {
        <div class="cover duel" aria-hidden="true">
            {thief}
            <div class="duel-bag">{shown.map(|colour| view! { <Mana colour /> })} <Art name="bag" /></div>
            {victim}
        </div>
    }
}

/// A thief or a victim. With `call` it has a speech bubble, which holds its colour, or "?" until it has called one.
#[component]
fn Duellist(figurant: Figurant, call: Option<Option<Colour>>) -> impl IntoView {
    let Figurant { runner, player, manas, loot, mood } = figurant;
    let mana = |colour| view! { <span class:loot=loot == Some(colour)><Mana colour /></span> };
    let called =
        |call: Option<Colour>| call.map_or_else(|| "?".into_any(), |colour| view! { <Mana colour /> }.into_any());
    view! {
        <span class=format!("duellist {mood}") data-duellist=runner.to_string()>
            <span class="name">{player}</span>
            <svg class="figure" viewBox="-50 -60 100 120"><Body runner /></svg>
            {call.map(|call| view! { <span class="bubble">{called(call)}</span> })}
            <span class="manas">{manas.iter().map(mana).collect_view()}</span>
        </span>
    }
    .into_any()
}
