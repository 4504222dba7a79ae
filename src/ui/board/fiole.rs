//! A glass fiole and the manas in it.

use super::Stage;
use super::selection::{Pick, Source};
use crate::rules::{Manas, Runner};
use crate::ui::parts::{aria, art, mana};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// `content` between the back and the front of the glass.
pub fn glass(content: AnyView) -> AnyView {
    view! { <div class="fiole">{art("fiole-back")} {content} {art("fiole-front")}</div> }.into_any()
}

/// Manas to look at.
pub fn still_manas(manas: Manas) -> AnyView {
    let slot = |colour| view! { <span class="slot" data-mana=format!("{colour}")>{mana(colour)}</span> };
    view! { <div class="slots">{manas.iter().map(slot).collect_view()}</div> }.into_any()
}

/// Manas to pick up. Each keeps its element while it stays, so that only newcomers pop in, and the focus holds.
pub fn live_manas(stage: Stage, source: Source) -> AnyView {
    let picks = Memo::new(move |_| source.picks(&stage.position.get()));
    view! {
        <div class="slots"><For each=move || picks.get() key=|pick| *pick let:pick>{button(stage, pick)}</For></div>
    }
    .into_any()
}

fn button(stage: Stage, pick: Pick) -> AnyView {
    let colour = words::colour(pick.colour);
    let name = match pick.source {
        Source::Fiole(Runner { kind, .. }) => tr!(board.mana_of, colour = colour, runner = words::the(kind)),
        Source::Bonus => tr!(board.bonus_mana, colour = colour),
    };
    let tap = move |click| {
        if !stage.ends_drag(&click) {
            stage.tap_mana(pick);
        }
    };
    view! {
        <button type="button" class="slot" data-mana=pick.colour.name() aria-label=name
            aria-pressed=move || aria(stage.held().is_some_and(|held| held.has(pick)))
            on:pointerdown=move |event| stage.press_mana(pick, &event) on:click=tap>
            {mana(pick.colour)}
        </button>
    }
    .into_any()
}
