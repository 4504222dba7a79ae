//! The illustrated rules. The page is whole without the WASM, and opens in a frame over any game.

use super::example::WorkedExample;
use super::provenance::Provenance::{Chosen, House, Inferred, Stated, StatedUnless, Unless};
use super::provenance::{Mark, Provenance};
use crate::page::Linked;
use crate::rules::{Colour, Corridor, Dungeon, HouseRule, Kind, Manas, Team, gift_fee};
use crate::ui::board::{Floor, Layout, Numbers, Screen};
use crate::ui::parts::{Art, Figure, Link, Mana, ManaRow, Shell};
use crate::ui::words::{self, Word, tr};
use leptos::prelude::*;

/// A list of rules, which the children illustrate. It has each rule both with and without its house rule, and the
/// style shows the one that `data-rules` asks for. That way, one page kept offline serves every table.
#[component]
fn Chapter(
    picture: &'static str,
    title: &'static str,
    #[prop(into)] rules: Vec<(Provenance, &'static str)>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let rule = |(provenance, text): (Provenance, &'static str)| {
        let (with, without) = match provenance {
            House(rule) => (Some(rule.name()), None),
            Unless(rule) | StatedUnless(rule) => (None, Some(rule.name())),
            _ => (None, None),
        };
        view! { <li data-with=with data-without=without>{text} <Mark provenance /></li> }
    };
    view! {
        <section class="panel chapter">
            <h2><Art name=picture /> {title}</h2>
            <ul>{rules.into_iter().map(rule).collect_view()}</ul>
            {children.map(|children| children())}
        </section>
    }
}

#[component]
pub fn RulesPage(linked: Linked) -> impl IntoView {
    let race = [
        (Stated, tr!(rules.teams)),
        (Stated, tr!(rules.goal)),
        (Inferred, tr!(rules.line)),
        (Chosen, tr!(rules.dungeon)),
    ];
    let manas = [
        (Stated, tr!(rules.bag)),
        (Inferred, tr!(rules.open)),
        (Inferred, tr!(rules.prices)),
        (Chosen, tr!(rules.mixes)),
        (Inferred, tr!(rules.overflow)),
    ];
    let round = [
        (StatedUnless(HouseRule::NoTheft), tr!(rules.phases)),
        (House(HouseRule::NoTheft), tr!(rules.no_theft)),
        (Stated, tr!(rules.rune)),
    ];
    let supply = [
        (Inferred, tr!(rules.draw)),
        (Unless(HouseRule::FullFiolesWait), tr!(rules.full_draw)),
        (House(HouseRule::FullFiolesWait), tr!(rules.full_fioles_wait)),
        (Chosen, tr!(rules.empty_bag)),
        (Inferred, tr!(rules.gifts)),
        (Inferred, tr!(rules.fees)),
        (Stated, tr!(rules.gnome_fee)),
        (Inferred, tr!(rules.near_fee)),
        (Chosen, tr!(rules.other_fees)),
    ];
    let movement = [
        (Inferred, tr!(rules.advance)),
        (Stated, tr!(rules.lutin)),
        (Chosen, tr!(rules.between)),
        (Chosen, tr!(rules.home)),
        (Stated, tr!(rules.bonus)),
        (Stated, tr!(rules.bonus_free)),
        (Inferred, tr!(rules.bonus_first)),
        (Unless(HouseRule::ChosenBonus), tr!(rules.bonus_drawn)),
        (House(HouseRule::ChosenBonus), tr!(rules.chosen_bonus)),
        (Chosen, tr!(rules.bonus_now)),
    ];
    let theft = [
        (Stated, tr!(rules.attempt)),
        (Chosen, tr!(rules.victim)),
        (Unless(HouseRule::SafeStart), tr!(rules.start_line)),
        (House(HouseRule::SafeStart), tr!(rules.safe_start)),
        (Stated, tr!(rules.calls)),
        (Inferred, tr!(rules.taking)),
    ];
    let end = [
        (Stated, tr!(rules.end)),
        (Inferred, tr!(rules.last_moves)),
        (Stated, tr!(rules.third)),
        (Inferred, tr!(rules.third_home)),
        (Stated, tr!(rules.tie)),
        (Chosen, tr!(rules.first)),
    ];
    let layout = Layout::new(Dungeon::STANDARD.length(), Screen::new(560, 240));
    view! {
        <Shell class="narrow">
            <h1>{tr!(rules.title)}</h1>
            <div class="stack" data-rules=linked.variant.unwrap_or_default().rules.to_string()>
                {linked.is_cut.then(|| view! { <p class="alert">{tr!(home.cut_dungeon)}</p> })}
                <Link class="btn large learn" picture="i-learn" label=tr!(home.learn_now) href="/adventure" />
                <Chapter picture="flag" title=tr!(rules.race) rules=race>
                    <div class="dungeon"><Floor dungeon=Dungeon::STANDARD layout /> <Numbers dungeon=Dungeon::STANDARD layout /></div>
                    <Runners />
                </Chapter>
                <Chapter picture="bag" title=tr!(rules.manas) rules=manas><Prices /></Chapter>
                <Chapter picture="rune" title=tr!(rules.round) rules=round />
                <Chapter picture="phase-supply" title=tr!(phase.supply) rules=supply><Fees /></Chapter>
                <WorkedExample />
                <Chapter picture="phase-movement" title=tr!(phase.movement) rules=movement />
                <div data-without=HouseRule::NoTheft.name()>
                    <Chapter picture="phase-theft" title=tr!(phase.theft) rules=theft><Outcomes /></Chapter>
                </div>
                <Chapter picture="trophy" title=tr!(rules.winning) rules=end />
                <section class="panel chapter">
                    <h2>{tr!(rules.sources)}</h2>
                    <p>{tr!(rules.sources_text)}</p>
                    <ul>
                        <li><Mark provenance=Inferred /> " " {tr!(rules.inferred_means)}</li>
                        <li><Mark provenance=Chosen /> " " {tr!(rules.chosen_means)}</li>
                    </ul>
                    <p>{tr!(rules.words)}</p>
                </section>
            </div>
        </Shell>
    }
}

#[component]
fn Runners() -> impl IntoView {
    let runner = |(kind, team): (Kind, Team)| {
        let power = [tr!(rules.gnome_power), tr!(rules.lutin_power), tr!(rules.ogre_power)][kind as usize];
        view! {
            <li><Figure runner=team.runner(kind) /> <strong>{words::kind(kind)}</strong> {power}</li>
        }
    };
    view! { <ul class="gallery">{Kind::ALL.into_iter().zip(Team::ALL).map(runner).collect_view()}</ul> }
}

#[component]
fn Prices() -> impl IntoView {
    let price = |corridor: Corridor| {
        let said = format!(": {}", words::manas(corridor.price()).plain());
        view! {
            <li class="swatch" data-colour=corridor.name()>
                <ManaRow manas=corridor.price() />
                <small>{words::corridor(corridor).plain()}</small>
                <span class="sr-only">{said}</span>
            </li>
        }
    };
    view! { <ul class="palette">{Corridor::ALL.into_iter().map(price).collect_view()}</ul> }
}

#[component]
fn Fees() -> impl IntoView {
    let row = |kind: Kind| {
        let fee = |distance| {
            view! {
                <td>{gift_fee(kind, distance).map_or(tr!(board.too_far).to_owned(), |fee| fee.to_string())}</td>
            }
        };
        view! {
            <tr>
                <th scope="row"><Figure runner=Team::Pink.runner(kind) /> {words::kind(kind)}</th>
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
}

#[component]
fn Outcomes() -> impl IntoView {
    let outcome = |(colour, text): (Colour, &'static str)| {
        view! {
            <li><Mana colour /> <strong>{words::manas(Manas::from(colour)).plain()}</strong> {text}</li>
        }
    };
    let texts = [tr!(rules.thief_wins), tr!(rules.victim_wins), tr!(rules.nobody_wins)];
    view! {
        <p>{tr!(rules.example)}</p>
        <ul class="gallery">{Colour::ALL.into_iter().zip(texts).map(outcome).collect_view()}</ul>
    }
}
