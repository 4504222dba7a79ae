//! The illustrated rules. The page is whole without the WASM, and opens in a frame over any game.

use crate::rules::{Colour, Corridor, Dungeon, Kind, Manas, Team, gift_fee};
use crate::ui::board::{Layout, Screen, floor};
use crate::ui::parts::{art, figure, link, mana, mana_row, shell};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// Where a rule comes from.
#[derive(Clone, Copy)]
enum Source {
    Stated,
    Inferred,
    Chosen,
}
use Source::{Chosen, Inferred, Stated};

fn mark(source: Source) -> Option<AnyView> {
    let (class, text) = match source {
        Stated => return None,
        Inferred => ("mark inferred", tr!(rules.inferred)),
        Chosen => ("mark chosen", tr!(rules.chosen)),
    };
    Some(view! { " " <span class=class>{text}</span> }.into_any())
}

fn chapter(picture: &str, title: &'static str, rules: &[(Source, &'static str)], illustration: AnyView) -> AnyView {
    view! {
        <section class="panel chapter">
            <h2>{art(picture)} {title}</h2>
            <ul>{rules.iter().map(|&(source, text)| view! { <li>{text} {mark(source)}</li> }).collect_view()}</ul>
            {illustration}
        </section>
    }
    .into_any()
}

pub fn rules() -> AnyView {
    let race = [(Stated, tr!(rules.teams)), (Stated, tr!(rules.goal)), (Chosen, tr!(rules.dungeon))];
    let manas = [
        (Stated, tr!(rules.bag)),
        (Inferred, tr!(rules.prices)),
        (Chosen, tr!(rules.mixes)),
        (Inferred, tr!(rules.overflow)),
    ];
    let round = [(Stated, tr!(rules.phases)), (Stated, tr!(rules.rune))];
    let supply = [
        (Inferred, tr!(rules.draw)),
        (Chosen, tr!(rules.full_draw)),
        (Inferred, tr!(rules.gifts)),
        (Inferred, tr!(rules.fees)),
    ];
    let movement = [
        (Inferred, tr!(rules.advance)),
        (Stated, tr!(rules.lutin)),
        (Chosen, tr!(rules.between)),
        (Stated, tr!(rules.bonus)),
        (Chosen, tr!(rules.bonus_use)),
        (Chosen, tr!(rules.home)),
    ];
    let theft = [
        (Stated, tr!(rules.attempt)),
        (Chosen, tr!(rules.victim)),
        (Stated, tr!(rules.calls)),
        (Inferred, tr!(rules.taking)),
    ];
    let end = [
        (Stated, tr!(rules.end)),
        (Inferred, tr!(rules.last_moves)),
        (Stated, tr!(rules.third)),
        (Chosen, tr!(rules.first)),
    ];
    let dungeon = floor(Dungeon::STANDARD, Layout::new(Dungeon::STANDARD.length(), Screen::new(560, 240)));
    let content = view! {
        <h1>{tr!(rules.title)}</h1>
        <div class="stack">
            {link("btn large learn", "i-learn", tr!(home.learn_now), "/learn")}
            {chapter("flag", tr!(rules.race), &race, view! {
                <div class="dungeon">{dungeon}</div> {runners()}
            }.into_any())}
            {chapter("bag", tr!(rules.manas), &manas, prices())}
            {chapter("rune", tr!(rules.round), &round, ().into_any())}
            {chapter("phase-supply", tr!(phase.supply), &supply, fees())}
            {chapter("phase-movement", tr!(phase.movement), &movement, ().into_any())}
            {chapter("phase-theft", tr!(phase.theft), &theft, outcomes())}
            {chapter("trophy", tr!(rules.winning), &end, ().into_any())}
            <section class="panel chapter">
                <h2>{tr!(rules.sources)}</h2>
                <p>{tr!(rules.sources_text)}</p>
                <ul>
                    <li>{mark(Inferred)} " " {tr!(rules.inferred_means)}</li>
                    <li>{mark(Chosen)} " " {tr!(rules.chosen_means)}</li>
                </ul>
            </section>
        </div>
    };
    shell("narrow", content.into_any())
}

fn runners() -> AnyView {
    let runner = |(kind, team): (Kind, Team)| {
        view! {
            <li>{figure(team.runner(kind))} <strong>{words::kind(kind)}</strong> {words::power(kind)}</li>
        }
    };
    view! { <ul class="gallery">{Kind::ALL.into_iter().zip(Team::ALL).map(runner).collect_view()}</ul> }.into_any()
}

fn prices() -> AnyView {
    let price = |corridor: Corridor| {
        let said = format!(": {}", words::manas(corridor.price()));
        view! {
            <li class="swatch" data-colour=corridor.name()>
                {mana_row(corridor.price())}
                <small>{words::corridor(corridor)}</small>
                <span class="sr-only">{said}</span>
            </li>
        }
    };
    view! { <ul class="palette">{Corridor::ALL.into_iter().map(price).collect_view()}</ul> }.into_any()
}

fn fees() -> AnyView {
    let row = |kind: Kind| {
        let fee = |distance| {
            view! {
                <td>{gift_fee(kind, distance).map_or(tr!(board.too_far).to_owned(), |fee| fee.to_string())}</td>
            }
        };
        view! {
            <tr>
                <th scope="row">{figure(Team::Pink.runner(kind))} {words::kind(kind)}</th>
                {(0..=4).map(fee).collect_view()}
            </tr>
        }
    };
    view! {
        <table class="figures">
            <caption>{tr!(rules.fee_table)}</caption>
            <thead>
                <tr>
                    <th scope="col">{tr!(rules.distance)}</th>
                    {(0..=4).map(|distance| view! { <th scope="col">{distance}</th> }).collect_view()}
                </tr>
            </thead>
            <tbody>{Kind::ALL.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn outcomes() -> AnyView {
    let outcome = |(colour, text): (Colour, &'static str)| {
        view! {
            <li>{mana(colour)} <strong>{words::manas(Manas::from(colour))}</strong> {text}</li>
        }
    };
    let texts = [tr!(rules.thief_wins), tr!(rules.victim_wins), tr!(rules.nobody_wins)];
    view! {
        <p>{tr!(rules.example)}</p>
        <ul class="gallery">{Colour::ALL.into_iter().zip(texts).map(outcome).collect_view()}</ul>
    }
    .into_any()
}
