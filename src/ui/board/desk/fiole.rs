//! A glass fiole and the manas in it.

use crate::rules::{Colour, Due, Manas, Runner};
use crate::ui::board::Shown;
use crate::ui::board::gestures::{Gestures, Pick, Pile};
use crate::ui::parts::{Art, Mana, aria};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn Glass(children: Children) -> impl IntoView {
    view! { <div class="fiole"><Art name="fiole-back" /> {children()} <Art name="fiole-front" /></div> }
}

/// One to look at.
#[component]
pub fn StillFiole(manas: Manas) -> impl IntoView {
    let slot = |colour: Colour| view! { <span class="slot" data-mana=colour.name()><Mana colour /></span> };
    view! { <Glass><div class="slots">{manas.iter().map(slot).collect_view()}</div></Glass> }
}

/// Manas to pick up. Each keeps its element while it stays, so that only newcomers pop in, and the focus holds.
#[component]
pub fn LiveManas(pile: Pile) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let picks = Memo::new(move |_| pile.picks(&shown.desk.read().position));
    view! { <div class="slots"><For each=move || picks.get() key=|pick| *pick let:pick><ManaButton pick /></For></div> }
}

#[component]
fn ManaButton(pick: Pick) -> impl IntoView {
    let (shown, gestures) = (expect_context::<Shown>(), expect_context::<Gestures>());
    let colour = words::colour(pick.colour);
    let name = match pick.pile {
        Pile::Fiole(Runner { kind, .. }) => tr!(board.mana_of, colour = colour, runner = words::the(kind)),
        Pile::Bonus => tr!(board.bonus_mana, colour = colour),
    };
    let meaning = move || {
        let (desk, Pile::Fiole(runner)) = (shown.desk.read(), pick.pile) else { return String::new() };
        if desk.is_live && matches!(desk.position.due(), Due::Discard(_)) {
            format!("{runner} discards {}", desk.position.fiole(runner).len())
        } else {
            desk.meaning(runner)
        }
    };
    let press = move |event| {
        gestures.catch_up();
        gestures.drag.press(pick, &event);
    };
    let tap = move |click| {
        if !gestures.drag.ends_with(&click) {
            gestures.tap_mana(pick);
        }
    };
    view! {
        <button type="button" class="slot" data-mana=pick.colour.name() aria-label=name data-meaning=meaning
            aria-pressed=move || aria(gestures.held().is_some_and(|held| held.has(pick)))
            on:pointerdown=press on:click=tap>
            <Mana colour=pick.colour />
        </button>
    }
}
