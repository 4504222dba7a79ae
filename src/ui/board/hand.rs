//! The three large fioles of the team in hand, each with its runner and its next price.

use super::choices::Act;
use super::drag::{Drag, Target};
use super::selection::{Selection, Source, gifts};
use super::{Stage, advice, fiole, tokens};
use crate::rules::{Due, Manas, Phase, Position, Runner, Step};
use crate::ui::parts::{art, figure, mana_row};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

pub fn hand(stage: Stage) -> AnyView {
    let team = Memo::new(move |_| stage.hand.get());
    // Keyed, so that one team's elements are never dressed up as another's under a finger or a drag.
    view! {
        <div class="hand" class:dragging=move || matches!(stage.drag.get(), Drag::Carrying { .. })>
            <For each=move || team.get().runners() key=|runner| *runner let:runner>{card(stage, runner)}</For>
            {advice::arrow(stage)}
        </div>
    }
    .into_any()
}

/// What a tap on a runner's card would do now.
#[derive(Clone, PartialEq)]
struct Offer {
    /// The class that colours the card.
    tone: &'static str,
    badge: String,
    name: String,
}

fn offer(stage: Stage, runner: Runner) -> Offer {
    let (position, to) = (stage.position.get(), words::to(runner.kind));
    let offer = |tone, badge: &str, name| Offer { tone, badge: badge.to_owned(), name };
    let plain = |tone, badge| offer(tone, badge, words::kind(runner.kind).to_owned());
    let give = |tone, badge: &str| offer(tone, badge, tr!(board.give, to = to, fee = badge));
    if position.is_home(runner) {
        return plain("home", "");
    }
    if position.overflows(runner) {
        return plain("spilling", tr!(board.too_full));
    }
    if matches!(stage.selection.get(), Selection::Paying { to, .. } if to == runner.kind) {
        return plain("open", "");
    }
    match stage.held().map(|held| (held.source, held.manas())) {
        Some((Source::Bonus, _)) => give("open", tr!(board.free)),
        Some((Source::Fiole(giver), gift)) if giver != runner && matches!(position.due(), Due::Turn(_)) => {
            match position.fee(giver, runner.kind) {
                Err(_) => give("shut", tr!(board.too_far)),
                Ok(0) => give("open", tr!(board.free)),
                Ok(fee) if gifts(&position, giver, runner.kind, gift).is_empty() => {
                    give("shut", &tr!(board.fee_unpaid, n = fee))
                }
                Ok(fee) => give("open", &tr!(board.fee, n = fee)),
            }
        }
        _ if stage.acting.get().is_some() && position.check(Step::Advance { runner }).is_ok() => {
            offer("open", tr!(board.go), tr!(board.advance, runner = words::the(runner.kind)))
        }
        _ => plain("", ""),
    }
}

fn card(stage: Stage, runner: Runner) -> AnyView {
    let offer = Memo::new(move |_| offer(stage, runner));
    let mood = stage.later(move |_| tokens::mood(stage, runner));
    let class = Memo::new(move |_| {
        let over = if stage.is_over(Target::Runner(runner)) { "over" } else { "" };
        format!("card {} {over} {}", offer.read().tone, mood.get())
    });
    // A tap here plays at once, so the badge must say when a draw would follow.
    let is_final = stage.later(move |_| {
        let position = stage.position.get();
        let is_played_here = |step: &Step| match *step {
            Step::Advance { runner: it } | Step::Receive { runner: it, .. } | Step::Discard { runner: it, .. } => {
                it == runner
            }
            _ => false,
        };
        position.phase() != Phase::Supply
            && position.legal().into_iter().filter(is_played_here).any(|step| Act::Play(vec![step]).is_final(stage))
    });
    let standing = Memo::new(move |_| Standing::of(&stage.position.get(), runner));
    let tap = move |click| {
        if !stage.ends_drag(&click) {
            stage.tap_runner(runner);
        }
    };
    view! {
        <div class=class data-fiole=runner.to_string()>
            <button type="button" class="card-face" aria-label=move || offer.get().name on:click=tap
                aria-description=move || is_final.get().then(|| tr!(act.is_final))></button>
            {figure(runner)}
            <span class="card-name" aria-hidden="true">{words::kind(runner.kind)}</span>
            {move || standing.get().view()}
            {fiole::glass(fiole::live_manas(stage, Source::Fiole(runner)))}
            <span class="badge" aria-hidden="true" hidden=move || offer.read().badge.is_empty()>
                <span>{move || offer.get().badge}</span>
                {move || is_final.get().then(|| view! { <small>{tr!(act.is_final)}</small> })}
            </span>
        </div>
    }
    .into_any()
}

/// A runner's next price, and whether it can pay.
#[derive(Clone, Copy, PartialEq)]
struct Standing {
    price: Option<Manas>,
    can_pay: bool,
    strides_twice: bool,
}

impl Standing {
    fn of(position: &Position, runner: Runner) -> Self {
        let price = position.price(runner);
        let can_pay = price.is_some_and(|price| position.fiole(runner).contains(price));
        Self { price, can_pay, strides_twice: position.stride(runner) > 1 && position.phase() != Phase::Theft }
    }

    fn view(self) -> AnyView {
        let Some(price) = self.price else {
            return view! { <span class="arrived">{art("flag")} {tr!(board.home)}</span> }.into_any();
        };
        let text = if self.can_pay { tr!(board.can_pay) } else { tr!(board.cannot_pay) };
        let name = words::fill(text, &[("price", &words::manas(price))]);
        view! {
            <span class="price" class:paid=self.can_pay role="img" aria-label=name>
                {mana_row(price)}
                {art(if self.can_pay { "i-check" } else { "i-cross" })}
                {self.strides_twice.then(|| art("i-check"))}
            </span>
        }
        .into_any()
    }
}
