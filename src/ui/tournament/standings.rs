//! The standings and the podium, as far as a room may see them.

use super::cloud::{Cloud, area};
use super::{Following, words};
use crate::rules::Team;
use crate::tournament::{TournamentView, leaders};
use crate::ui::parts::{Art, Figure, Shower};
use crate::ui::words::{rank as ordinal, tr};
use leptos::prelude::*;

/// The lowest rank in the standings, and on the podium.
pub const RANKS: u32 = 7;
pub const STEPS: u32 = 3;

/// One rank, and all who share it.
#[derive(Clone, PartialEq)]
struct Step {
    rank: u32,
    points: u32,
    names: Vec<String>,
}

fn steps(view: &TournamentView, lowest: u32) -> Vec<Step> {
    let shared = leaders(&view.standings, lowest).into_iter();
    shared.map(|level| Step { rank: level[0].rank, points: level[0].points, names: words::names(level) }).collect()
}

/// How many players those steps hold.
pub fn shown_count(view: &TournamentView, lowest: u32) -> usize {
    leaders(&view.standings, lowest).iter().map(|level| level.len()).sum()
}

#[component]
pub fn Leaders(following: Following, #[prop(default = RANKS)] lowest: u32) -> impl IntoView {
    let row = |Step { rank, points, names }| {
        let style = format!("--share:{}", 40 + area(&names) as u32);
        view! {
            <li style=style class:first=rank == 1>
                <strong>{rank}</strong> <Cloud names /> <span>{words::points(points)}</span>
            </li>
        }
    };
    let steps = following.part(move |view| steps(view, lowest));
    view! {
        <section class="leaders" aria-label=tr!(race.title)>
            <ol>{move || steps.get().into_iter().map(row).collect_view()}</ol>
            {move || steps.read().is_empty().then(|| view! { <p class="panel">{tr!(tournament.no_points_yet)}</p> })}
            <TieBreak following lowest />
        </section>
    }
}

/// Everyone below the rank `lowest`, with no rank and no points. One name alone is not shown, as that would
/// single out the last.
#[component]
pub fn Others(following: Following, lowest: u32) -> impl IntoView {
    let names = following.part(move |view| words::names(&view.standings[shown_count(view, lowest)..]));
    let has_any = Memo::new(move |_| names.read().len() > 1);
    let crowd = move || format!("--crowd:{}", names.read().len());
    let heading = if lowest == STEPS { tr!(end.well_run) } else { tr!(tournament.also_racing) };
    let others = move || view! { <section class="others" style=crowd><h3>{heading}</h3> <Cloud names /></section> };
    move || has_any.get().then(others)
}

#[component]
pub fn Podium(following: Following) -> impl IntoView {
    let step = |Step { rank, points, names }| {
        let team = [Team::Pink, Team::White, Team::Brown][rank as usize - 1];
        view! {
            <li data-team=team.name() style=format!("--place:{rank}")>
                <span class="trio happy">{team.runners().into_iter().map(|runner| view! { <Figure runner /> }).collect_view()}</span>
                <div class="plinth">
                    <p>{(rank == 1).then(|| view! { <Art name="trophy" /> })} <strong>{ordinal(rank as u8)}</strong></p>
                    <Cloud names />
                    <p>{words::points(points)}</p>
                </div>
            </li>
        }
    };
    let steps = following.part(|view| steps(view, STEPS));
    view! {
        <div class="scene finale">
            <Shower pieces=40 />
            <ol class="steps" aria-label=tr!(tournament.podium)>{move || steps.get().into_iter().map(step).collect_view()}</ol>
            <TieBreak following lowest=STEPS />
            <Others following lowest=STEPS />
        </div>
    }
}

/// The rule for a tie, where it has settled a rank that is shown.
#[component]
fn TieBreak(following: Following, lowest: u32) -> impl IntoView {
    let has_mattered = following.part(move |view| {
        let mut neighbours = view.standings.windows(2).take(shown_count(view, lowest));
        neighbours.any(|pair| pair[0].points == pair[1].points && pair[0].rank != pair[1].rank)
    });
    move || has_mattered.get().then(|| view! { <p class="aside">{tr!(tournament.ties)}</p> })
}
