//! The three large fioles of the team in hand, each with its runner and its next price.

use super::fiole::{Glass, LiveManas};
use crate::rules::{Due, Manas, Phase, Position, Runner, Step};
use crate::session::Command;
use crate::ui::board::Shown;
use crate::ui::board::details::Detail;
use crate::ui::board::gestures::{Gestures, Pile, Selection, Target, gifts};
use crate::ui::board::playback::Desk;
use crate::ui::parts::{Art, Figure, ManaRow};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn Hand() -> impl IntoView {
    let (shown, gestures) = (expect_context::<Shown>(), expect_context::<Gestures>());
    let team = Memo::new(move |_| shown.desk.read().team);
    // Keyed, so that one team's elements are never dressed up as another's under a finger or a drag.
    view! {
        <div class="hand" class:dragging=move || gestures.drag.is_carrying()>
            <For each=move || team.get().runners() key=|runner| *runner let:runner><FioleCard runner /></For>
            <Detail part=|it| it.advice_arrow />
        </div>
    }
}

/// What a tap on a runner's card would do now.
#[derive(Clone, PartialEq)]
struct Offer {
    /// The class that colours the card.
    tone: &'static str,
    badge: String,
    name: String,
}

impl Offer {
    fn new(desk: &Desk, selection: Selection, runner: Runner) -> Self {
        let position = &desk.position;
        let offer = |tone, badge: &str, name| Self { tone, badge: badge.to_owned(), name };
        let plain = |tone, badge| offer(tone, badge, words::kind(runner.kind).to_owned());
        let give = |tone, badge: &str| offer(tone, badge, tr!(board.give, to = words::to(runner.kind), fee = badge));
        if position.is_home(runner) {
            return plain("home", "");
        }
        if position.overflows(runner) {
            return plain("spilling", tr!(board.too_full));
        }
        if matches!(selection, Selection::Paying { to, .. } if to == runner.kind) {
            return plain("open", "");
        }
        match selection.held(position).filter(|_| desk.is_live).map(|held| (held.pile, held.manas())) {
            Some((Pile::Bonus, _)) => give("open", tr!(board.free)),
            Some((Pile::Fiole(giver), gift)) if giver != runner && matches!(position.due(), Due::Turn(_)) => {
                match position.fee(giver, runner.kind) {
                    Err(_) => give("shut", tr!(board.too_far)),
                    Ok(0) => give("open", tr!(board.free)),
                    Ok(fee) if gifts(position, giver, runner.kind, gift).is_empty() => {
                        give("shut", &tr!(board.fee_unpaid, n = fee))
                    }
                    Ok(fee) => give("open", &tr!(board.fee, n = fee)),
                }
            }
            _ if desk.can_advance(runner) => {
                offer("open", tr!(board.go), tr!(board.advance, runner = words::the(runner.kind)))
            }
            _ => plain("", ""),
        }
    }
}

/// The steps that one tap on the card of `runner`, or on a mana in it, can play.
fn one_tap_steps(position: &Position, runner: Runner) -> Vec<Step> {
    if position.phase() == Phase::Supply && !position.overflows(runner) {
        return Vec::new();
    }
    let is_played_here = |step: &Step| {
        matches!(*step, Step::Advance { runner: it } | Step::Receive { runner: it, .. } | Step::Discard { runner: it, .. }
            if it == runner)
    };
    position.legal().into_iter().filter(is_played_here).collect()
}

/// One runner's fiole, and what it would cost to drop the held manas there.
#[component]
fn FioleCard(runner: Runner) -> impl IntoView {
    let (shown, gestures) = (expect_context::<Shown>(), expect_context::<Gestures>());
    let offer = Memo::new(move |_| Offer::new(&shown.desk.read(), gestures.selection.get(), runner));
    let class = move || {
        let over = if gestures.drag.is_over(Target::Runner(runner)) { "over" } else { "" };
        format!("card {} {over} {} {}", offer.read().tone, shown.late.read().0.mood(runner), gestures.citation(runner))
    };
    let is_final = Memo::new(move |_| {
        let desk = shown.desk.get();
        let is_final = |step| gestures.is_final(&Command::Play(vec![step]));
        desk.is_live && one_tap_steps(&desk.position, runner).into_iter().any(is_final)
    });
    let next = Memo::new(move |_| NextCorridor::of(&shown.desk.read().position, runner));
    let tap = move |click| {
        if !gestures.drag.ends_with(&click) {
            gestures.tap_runner(runner);
        }
    };
    view! {
        <div class=class data-fiole=runner.to_string()>
            <button type="button" class="card-face" aria-label=move || offer.get().name on:click=tap
                data-meaning=move || shown.desk.read().meaning(runner)
                aria-description=move || is_final.get().then(|| tr!(act.is_final))></button>
            <Figure runner />
            <span class="card-name" aria-hidden="true">{words::kind(runner.kind)}</span>
            {move || view! { <Price next=next.get() /> }}
            <Glass><LiveManas pile=Pile::Fiole(runner) /></Glass>
            <span class="badge" aria-hidden="true" hidden=move || offer.read().badge.is_empty()>
                <span>{move || offer.get().badge}</span>
                {move || is_final.get().then(|| view! { <small>{tr!(act.is_final)}</small> })}
            </span>
        </div>
    }
}

/// A runner's next price, and whether it can pay.
#[derive(Clone, Copy, PartialEq)]
struct NextCorridor {
    price: Manas,
    can_pay: bool,
    strides_twice: bool,
}

impl NextCorridor {
    fn of(position: &Position, runner: Runner) -> Option<Self> {
        let price = position.price(runner)?;
        let strides_twice = position.stride(runner) > 1 && position.phase() != Phase::Theft;
        Some(Self { price, can_pay: position.fiole(runner).contains(price), strides_twice })
    }
}

#[component]
fn Price(next: Option<NextCorridor>) -> impl IntoView {
    let Some(NextCorridor { price, can_pay, strides_twice }) = next else {
        return view! { <span class="arrived"><Art name="flag" /> {tr!(board.home)}</span> }.into_any();
    };
    let manas = words::manas(price);
    let name = if can_pay { tr!(board.can_pay, price = manas) } else { tr!(board.cannot_pay, price = manas) };
    view! {
        <span class=if can_pay { "price paid" } else { "price" } role="img" aria-label=name>
            <ManaRow manas=price />
            <Art name=if can_pay { "i-check" } else { "i-close" } />
            {strides_twice.then(|| view! { <Art name="i-check" /> })}
        </span>
    }
    .into_any()
}
