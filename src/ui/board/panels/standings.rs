//! The standings: a lane for each team, with the one that is ahead on top.

use crate::rules::{Runner, Team};
use crate::ui::board::Shown;
use crate::ui::board::wiring::part;
use crate::ui::parts::{Art, Emblem, Figure};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn Standings() -> impl IntoView {
    let teams = expect_context::<Shown>().teams();
    let lane = |(index, team)| view! { <Lane index team /> };
    let lanes = teams.into_iter().enumerate().map(lane).collect_view();
    view! { <ul class="standings" aria-label=tr!(race.title)>{lanes}</ul> }
}

/// A lane keeps its element when the ranks change, so that it slides to its new row.
#[component]
fn Lane(index: usize, team: Team) -> impl IntoView {
    let standing = part(move |model| model.standings[index].clone());
    let class = move || {
        let standing = standing.read();
        let ahead = if standing.is_ahead { "ahead" } else { "" };
        let own = if standing.is_own { "own" } else { "" };
        format!("lane {ahead} {own}")
    };
    let style = move || standing.with(|standing| format!("--row:{};--percent:{}", standing.row, standing.percent));
    let home = part(move |model| model.standings[index].home);
    let place = |runner: Option<Runner>| match runner {
        Some(runner) => view! { <span class="taken"><Figure runner /></span> }.into_any(),
        None => view! { <span><Art name="flag" /></span> }.into_any(),
    };
    view! {
        <li class=class style=style data-team=team.name() data-standing=team.name()
            data-rank=move || standing.read().rank.to_string()>
            <span class="sr-only">{move || standing.read().sentence.clone()}</span>
            <span class="rank" aria-hidden="true">{move || words::rank(standing.read().rank)}</span>
            <span class="name" aria-hidden="true">{move || standing.read().name.clone()}</span>
            <span class="way"><span><Emblem team /></span></span>
            <span class="homes">{move || home.get().into_iter().map(place).collect_view()}</span>
        </li>
    }
}
