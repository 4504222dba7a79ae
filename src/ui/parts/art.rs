//! Pictures from the sprite sheet, `public/art.svg`. They decorate: the words beside them carry the meaning.

use crate::rules::{Colour, Manas, Runner, Team};
use leptos::prelude::*;

fn sprite(class: &'static str, name: &str) -> AnyView {
    view! { <svg class=class aria-hidden="true"><use href=format!("#{name}") /></svg> }.into_any()
}

pub fn art(name: &str) -> AnyView {
    sprite(if name.starts_with("i-") { "icon" } else { "pic" }, name)
}

pub fn mana(colour: Colour) -> AnyView {
    sprite("mana", &format!("mana-{colour}"))
}

pub fn mana_row(manas: Manas) -> AnyView {
    view! { <span class="manas">{manas.iter().map(mana).collect_view()}</span> }.into_any()
}

pub fn emblem(team: Team) -> AnyView {
    sprite("emblem", &format!("emblem-{team}"))
}

pub fn figure(runner: Runner) -> AnyView {
    sprite("figure", &format!("{}-{}", runner.team, runner.kind))
}
