//! The three large fioles of the team in hand, each with its runner and its next price.

use super::fiole::{Glass, LiveManas};
use crate::rules::{Colour, Kind};
use crate::ui::board::Shown;
use crate::ui::board::gestures::{Gestures, Target};
use crate::ui::board::model::{Arrow, NextCorridor};
use crate::ui::board::wiring::part;
use crate::ui::parts::{Art, Figure, ManaRow};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn Hand() -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    let arrow = part(|model| model.arrow);
    let arrow = move || {
        let Arrow { from, to, gift } = arrow.get()?;
        let from = from as u8;
        let to = to as u8;
        let class = if to < from { "arrow leftward" } else { "arrow" };
        let style = format!("--first:{};--span:{}", from.min(to), from.abs_diff(to));
        Some(view! { <div class=class style=style aria-hidden="true"><ManaRow manas=gift /></div> })
    };
    view! {
        <div class="hand" class:dragging=move || gestures.drag.is_carrying()>
            {Kind::ALL.into_iter().map(|kind| view! { <FioleCard kind /> }).collect_view()}
            {arrow}
        </div>
    }
}

/// One runner's fiole, and what it would cost to drop the held manas there. When the desk passes to another team,
/// the card keeps its element, and only its manas are drawn anew.
#[component]
fn FioleCard(kind: Kind) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let gestures = expect_context::<Gestures>();
    let index = kind as usize;
    let runner = part(move |model| model.team.runner(kind));
    let card = part(move |model| model.cards[index].clone());
    let heap = part(move |model| model.cards[index].fiole.clone());
    let next = part(move |model| model.cards[index].next);
    let mood = shown.late_parts.part(move |late| late.moment.mood(late.desk.team.runner(kind)));
    let class = move || {
        let card = card.read();
        let over = if gestures.drag.is_over(Target::Runner(runner.get())) { "over" } else { "" };
        let cited = if card.is_cited { "cited" } else { "" };
        let warned = if card.is_final { "final" } else { "" };
        let cited_colour = card.cited_colour.map_or("", Colour::name);
        format!("card {} {over} {cited} {warned} {cited_colour}", card.tone)
    };
    let warning = move || card.read().is_final.then(|| tr!(act.is_final));
    let tap = move |click| {
        if !gestures.drag.swallows(&click) {
            gestures.tap_runner(runner.get());
        }
    };
    view! {
        <div class=class data-fiole=move || runner.get().to_string()>
            <button type="button" class="card-face" aria-label=move || card.read().name.clone() on:click=tap
                data-meaning=move || card.read().meaning.clone() aria-description=warning></button>
            <span class=move || mood.get()>{move || view! { <Figure runner=runner.get() /> }}</span>
            <span class="card-name" aria-hidden="true">{words::kind(kind)}</span>
            {move || view! { <Price next=next.get() /> }}
            <Glass><LiveManas heap /></Glass>
            <span class="badge" aria-hidden="true" hidden=move || card.read().badge.is_empty()>
                <span>{move || card.read().badge.clone()}</span>
                {move || warning().map(|text| view! { <small>{text}</small> })}
            </span>
        </div>
    }
}

#[component]
fn Price(next: Option<NextCorridor>) -> impl IntoView {
    let Some(NextCorridor { price, can_pay, strides_twice }) = next else {
        return view! { <span class="arrived"><Art name="flag" /> {tr!(board.home)}</span> }.into_any();
    };
    let manas = words::manas(price);
    let name = if can_pay { tr!(board.can_pay, price = manas) } else { tr!(board.cannot_pay, price = manas) };
    // The style draws the ticks and the cross, so that a gift changes a class and no picture.
    let paid = if can_pay { "paid" } else { "" };
    let twice = if strides_twice { "twice" } else { "" };
    let class = format!("price {paid} {twice}");
    view! { <span class=class role="img" aria-label=name><ManaRow manas=price /></span> }.into_any()
}
