//! A theft's little scene: the two calls, the draw, the outcome.

use crate::rules::{Colour, Runner};
use crate::ui::board::Shown;
use crate::ui::board::dungeon::Body;
use crate::ui::parts::{Art, Mana, ManaRow};
use leptos::prelude::*;

#[component]
pub fn DuelScene() -> impl IntoView {
    let shown = expect_context::<Shown>();
    let scene = move || {
        let duel = shown.moment.read().duel?;
        Some(view! {
            <Duellist runner=duel.theft.thief call=Some(duel.theft.call) />
            <div class="duel-bag">{duel.shown.map(|colour| view! { <Mana colour /> })} <Art name="bag" /></div>
            <Duellist runner=duel.theft.victim call=duel.theft.answer />
        })
    };
    // The announcer and the prompt tell the same in words.
    view! { <div class="cover duel" aria-hidden="true">{scene}</div> }
}

/// Drawn for one moment: the scene makes it again at each step.
#[component]
fn Duellist(runner: Runner, call: Option<Colour>) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let moment = shown.moment.get_untracked();
    let is_choosing = moment.position.to_act() == Some(runner.team) && moment.position.theft().is_some();
    let class = format!("duellist {} {}", moment.mood(runner), if is_choosing { "choosing" } else { "" });
    let bubble = call.map_or_else(|| "?".into_any(), |colour| view! { <Mana colour /> }.into_any());
    view! {
        <div class=class data-duellist=runner.to_string()>
            <span class="name">{move || shown.player(runner.team)}</span>
            <svg class="figure" viewBox="-50 -60 100 120"><Body runner /></svg>
            <span class="bubble">{bubble}</span>
            <ManaRow manas=moment.position.fiole(runner) />
        </div>
    }
}
