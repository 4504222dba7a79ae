//! The list from which a theft is chosen: thief and victim pairs, with loot, risk and odds.

use super::Stage;
use super::selection::Selection;
use crate::rules::{Colour, Manas, Position, Runner, Step, Theft};
use crate::ui::parts::{aria, art, figure, mana, mana_row};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// Every pair, the most tempting first, each with the likeliest colour.
fn pairs(position: &Position) -> Vec<Theft> {
    let bag = position.bag();
    let likeliest = Colour::ALL.into_iter().rev().max_by_key(|&colour| bag.count(colour));
    let appeal = |theft: &Theft| {
        let (odds, wanted) = (theft.odds(bag), position.missing(theft.thief));
        let is_useful = position.fiole(theft.victim).colours().any(|colour| wanted.has(colour));
        (i16::from(odds.thief) - i16::from(odds.victim), is_useful, position.fiole(theft.victim).len())
    };
    let mut pairs: Vec<Theft> = Vec::new();
    for step in position.legal() {
        if let Step::Rob { thief, victim, call } = step
            && Some(call) == likeliest
        {
            let theft = Theft { thief, victim, call, answer: None };
            pairs.insert(pairs.partition_point(|earlier| appeal(earlier) >= appeal(&theft)), theft);
        }
    }
    pairs
}

/// The theft that "Rob" would play.
pub fn chosen(position: &Position, selection: Selection) -> Option<Theft> {
    match selection {
        Selection::Robbing(theft) => Some(theft),
        _ => pairs(position).first().copied(),
    }
}

/// The theft to choose after a tap on `runner`: with the same other party, if that can be.
pub fn involving(position: &Position, selection: Selection, runner: Runner) -> Option<Theft> {
    let current = chosen(position, selection)?;
    let with_runner = pairs(position).into_iter().filter(|it| [it.thief, it.victim].contains(&runner));
    let best =
        with_runner.min_by_key(|it| u8::from(it.thief != current.thief) + u8::from(it.victim != current.victim))?;
    Some(Theft { call: current.call, ..best })
}

pub fn thefts(stage: Stage) -> AnyView {
    let pairs = Memo::new(move |_| pairs(&stage.position.get()));
    let current = Memo::new(move |_| chosen(&stage.position.get(), stage.selection.get()));
    let choose = move |change: &dyn Fn(Theft) -> Theft| {
        if let Some(theft) = current.get() {
            stage.notice.set(None);
            stage.selection.set(Selection::Robbing(change(theft)));
        }
    };
    let row = move |Theft { thief, victim, call, .. }: Theft| {
        let is_chosen = move || aria(current.get().is_some_and(|it| (it.thief, it.victim) == (thief, victim)));
        let stakes = move || {
            stakes(
                &stage.position.get(),
                Theft { thief, victim, call: current.get().map_or(call, |it| it.call), answer: None },
            )
        };
        view! {
            <button type="button" class="pair" aria-pressed=is_chosen
                on:click=move |_| choose(&|it| Theft { thief, victim, ..it })>
                <span class="sr-only">
                    {tr!(theft.pair, thief = words::runner(thief), victim = words::runner(victim))}
                </span>
                {figure(thief)} {art("i-arrow")} {figure(victim)} {stakes}
            </button>
        }
    };
    let call = move |call: Colour| {
        let name = tr!(act.call, colour = words::colour(call));
        view! {
            <button type="button" class="call" aria-label=name.clone() title=name
                on:click=move |_| choose(&|it| Theft { call, ..it })
                aria-pressed=move || aria(current.get().is_some_and(|it| it.call == call))>
                {mana(call)} <small aria-hidden="true">{tr!(theft.call)}</small>
            </button>
        }
    };
    view! {
        <div class="cover thefts">
            <div class="pairs" role="group" aria-label=tr!(theft.pairs)>
                {move || pairs.get().into_iter().map(row).collect_view()}
            </div>
            <div class="calls" role="group" aria-label=tr!(theft.calls)>
                {Colour::ALL.into_iter().map(call).collect_view()}
            </div>
        </div>
    }
    .into_any()
}

fn stakes(position: &Position, theft: Theft) -> AnyView {
    let (odds, all) = (theft.odds(position.bag()), position.bag().len());
    let stake = |class: &'static str, text: &str, chances: u8, manas: Manas| {
        let text = words::fill(text, &[("chance", &words::percent(chances.into(), all.into()))]);
        view! {
            <span class=class>
                <span>{text}</span> <span class="exact">{format!("{chances}/{all}")}</span>
                {mana_row(manas)} <span class="sr-only">{words::manas(manas)}</span>
            </span>
        }
    };
    view! {
        <span class="stakes">
            {stake("loot", tr!(theft.win), odds.thief, position.fiole(theft.victim))}
            {stake("risk", tr!(theft.lose), odds.victim, position.fiole(theft.thief))}
        </span>
    }
    .into_any()
}
