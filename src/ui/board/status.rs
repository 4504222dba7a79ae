//! The top bar: round, phase marker, rune and bag.

use super::Stage;
use super::drag::Target;
use super::selection::Source;
use crate::rules::{Colour, Phase};
use crate::ui::parts::{art, emblem, mana};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

pub fn status(stage: Stage, menu: AnyView) -> AnyView {
    let phase = Memo::new(move |_| stage.position.get().phase());
    let rune = Memo::new(move |_| stage.position.get().rune());
    let marker = |of: Phase| {
        view! { <span class="marker" class:now=move || phase.get() == of>{art(&format!("phase-{of}"))}</span> }
    };
    view! {
        <div class="status">
            {menu}
            <p class="when">
                <span class="markers">
                    {[Phase::Supply, Phase::Movement, Phase::Theft].into_iter().map(marker).collect_view()}
                </span>
                <span>{move || tr!(board.round, n = stage.position.get().round())}</span>
                <strong>{move || words::phase(phase.get())}</strong>
            </p>
            <div class="rune" role="img" aria-label=move || tr!(board.rune, team = words::team(rune.get()))
                title=move || tr!(board.rune, team = words::team(rune.get()))>
                {art("rune")}
                {move || emblem(rune.get())}
            </div>
            {bag(stage)}
        </div>
    }
    .into_any()
}

fn bag(stage: Stage) -> AnyView {
    let manas = Memo::new(move |_| stage.position.get().bag());
    let can_discard = Memo::new(move |_| stage.held().is_some_and(|held| held.source != Source::Bonus));
    let name = move || {
        let holds = tr!(board.bag_holds, manas = words::manas(manas.get()));
        if can_discard.get() { format!("{} {holds}", tr!(board.discard)) } else { holds }
    };
    let count =
        |colour: Colour| view! { <span class="count">{mana(colour)} {move || manas.get().count(colour)}</span> };
    view! {
        <button type="button" class="bag" data-bag aria-label=name aria-keyshortcuts="x" class:open=can_discard
            class:over=move || stage.is_over(Target::Bag) on:click=move |_| stage.tap_bag()>
            {art("bag")}
            {Colour::ALL.into_iter().map(count).collect_view()}
        </button>
    }
    .into_any()
}
