//! Pictures from the sprite sheet, `public/art.svg`. They decorate: the words beside them carry the meaning.

use super::{Worn, portrait};
use crate::advice::Level;
use crate::rules::{Colour, Manas, Runner, Team};
use leptos::prelude::*;

fn sprite(class: &'static str, name: &str) -> AnyView {
    view! { <svg class=class aria-hidden="true"><use href=format!("#{name}") /></svg> }.into_any()
}

#[component]
pub fn Art(#[prop(into)] name: String) -> impl IntoView {
    sprite(if name.starts_with("i-") { "icon" } else { "pic" }, &name)
}

#[component]
pub fn Mana(colour: Colour) -> impl IntoView {
    sprite("mana", &format!("mana-{colour}"))
}

#[component]
pub fn ManaRow(manas: Manas) -> impl IntoView {
    view! { <span class="manas">{manas.iter().map(|colour| view! { <Mana colour /> }).collect_view()}</span> }
}

#[component]
pub fn Emblem(team: Team) -> impl IntoView {
    sprite("emblem", &format!("emblem-{team}"))
}

#[component]
pub fn Figure(runner: Runner) -> impl IntoView {
    let href = format!("#{}-{}", runner.team, runner.kind);
    view! { <svg class="figure" aria-hidden="true"><use href=href /><Worn runner /></svg> }
}

/// A bot's portrait: its level gives the hat, and its team the robe. A rival in the adventure has its own.
#[component]
pub fn Face(level: Level, team: Team) -> impl IntoView {
    view! { <span class="face" data-team=team.name()>{sprite("pic", &portrait(level, team))}</span> }
}

/// Manas that fall once over their parent.
#[component]
pub fn Shower(pieces: usize) -> impl IntoView {
    let piece = |nth: usize| {
        // A step of 37 scatters them, and the server and the browser agree on where.
        let style = format!("--nth:{nth};--across:{}%", nth * 37 % 100);
        view! { <span style=style><Mana colour=Colour::ALL[nth % 3] /></span> }
    };
    view! { <div class="confetti" aria-hidden="true">{(0..pieces).map(piece).collect_view()}</div> }
}
