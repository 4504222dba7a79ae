//! The scene in which a theft is chosen: the thieves on one side, their victims on the other, the bag between them.

use crate::rules::{Colour, Manas, Runner, Theft};
use crate::ui::board::Shown;
use crate::ui::board::gestures::{Gestures, Selection, pairs};
use crate::ui::parts::{Art, Figure, ManaRow, aria};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn TheftScene() -> impl IntoView {
    let shown = expect_context::<Shown>();
    let position = Memo::new(move |_| shown.desk.read().position);
    let side = move |is_thief: bool| {
        let (position, label) = (position.get(), if is_thief { tr!(theft.thieves) } else { tr!(theft.victims) });
        let pairs = pairs(&position);
        let can_be = |&runner: &Runner| pairs.iter().any(|it| runner == if is_thief { it.thief } else { it.victim });
        let runners: Vec<_> = shown.teams().into_iter().flat_map(|team| team.runners()).filter(can_be).collect();
        let party = |&runner| view! { <Party runner is_thief manas=position.fiole(runner) /> };
        let style = format!("--rows:{};--columns:{}", runners.len().min(3), runners.len().div_ceil(3));
        view! {
            <div class=if is_thief { "parties thieves" } else { "parties victims" } style=style role="group" aria-label=label>
                {runners.iter().map(party).collect_view()}
            </div>
        }
        .into_any()
    };
    let pile = move |call| view! { <Pile call count=position.get().bag().count(call) /> };
    view! {
        <div class="cover theft">
            {move || side(true)}
            <div class="calls" role="group" aria-label=tr!(theft.calls)>
                <Art name="bag" />
                {move || Colour::ALL.into_iter().map(pile).collect_view()}
            </div>
            {move || side(false)}
        </div>
    }
}

/// A runner, with the manas that it stands to lose.
#[component]
fn Party(runner: Runner, is_thief: bool, manas: Manas) -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    let is_lit = move || gestures.theft.get().is_some_and(|lit| [lit.thief, lit.victim].contains(&runner));
    let (who, held) = (words::runner(runner), words::manas(manas));
    let (label, stake) = if is_thief {
        (tr!(theft.thief, runner = who, manas = held), tr!(theft.risk))
    } else {
        (tr!(theft.victim, runner = who, manas = held), tr!(theft.loot))
    };
    view! {
        <button type="button" class="party" data-party=runner.to_string() data-meaning="" aria-label=label
            aria-pressed=move || aria(is_lit()) on:click=move |_| gestures.tap_runner(runner)>
            <Figure runner />
            <span class="stake"><small>{stake}</small> <ManaRow manas /></span>
        </button>
    }
}

/// The bag's manas of one colour, and who wins if one of them is drawn. A tap calls that colour.
#[component]
fn Pile(call: Colour, count: u8) -> impl IntoView {
    let (shown, gestures) = (expect_context::<Shown>(), expect_context::<Gestures>());
    let choose = move |_| {
        if let Some(lit) = gestures.theft.get() {
            gestures.select(Selection::Robbing(Theft { call, ..lit }));
        }
    };
    let is_called = move || gestures.theft.get().is_some_and(|lit| lit.call == call);
    let outcome = move || {
        let answer = |lit: Theft| Some(lit.best_answer(shown.desk.read().position.bag()));
        let is_won = |lit: Theft| Some(Theft { answer: answer(lit), ..lit }.taker(call)? == lit.thief);
        match gestures.theft.get().and_then(is_won) {
            _ if is_called() => ("call won", "i-check", tr!(theft.called)),
            Some(true) => ("call won", "i-check", tr!(theft.won)),
            Some(false) => ("call lost", "i-close", tr!(theft.lost)),
            None => ("call", "i-minus", tr!(theft.void)),
        }
    };
    let result = move || if is_called() { tr!(theft.won) } else { outcome().2 };
    let mut manas = Manas::NONE;
    (0..count).for_each(|_| manas += Manas::from(call));
    view! {
        <button type="button" class=move || outcome().0 data-meaning="" on:click=choose
            aria-label=tr!(act.call, colour = words::colour(call))
            aria-description=move || tr!(theft.pile, manas = words::manas(manas), outcome = result())
            aria-pressed=move || aria(is_called())>
            <ManaRow manas />
            <small aria-hidden="true">{move || view! { <Art name=outcome().1 /> {outcome().2} }}</small>
        </button>
    }
}
