//! Every table's race at once. Tables and lanes keep their places, and no lane has a rank.

use super::Following;
use super::cloud::width;
use crate::rules::Team;
use crate::table::STAND_IN;
use crate::tournament::Lane;
use crate::ui::parts::{Art, Emblem};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn Races(following: Following) -> impl IntoView {
    let sizes: Vec<_> = following.view.read_untracked().tables.iter().map(|table| table.players.len()).collect();
    let lanes: usize = sizes.iter().sum();
    let columns = match lanes {
        ..=4 => 1,
        5..=16 => 2,
        17..=36 => 3,
        _ => 4,
    };
    // A row is as high as its largest table needs.
    let rows: Vec<_> =
        sizes.chunks(columns).map(|row| format!("minmax(0,{}fr)", row.iter().max().unwrap_or(&1))).collect();
    let style = format!("--columns:{columns};--rows:{}", rows.join(" "));
    let table = |(index, size)| view! { <TableRace following index size /> };
    let tables = sizes.into_iter().enumerate().map(table).collect_view();
    view! { <ol class="scene races" class:dense=columns == 4 style=style>{tables}</ol> }
}

#[component]
fn TableRace(following: Following, index: usize, size: usize) -> impl IntoView {
    let is_over = following.part(move |view| view.tables.get(index).is_some_and(|table| table.over));
    let lane = |seat| view! { <TeamLane following index seat is_over /> };
    let flag = || view! { <span role="img" aria-label=tr!(tournament.table_over)><Art name="flag" /></span> };
    let mark = move || is_over.get().then(flag);
    view! {
        <li class="table-race" class:finished=is_over data-table=index + 1 aria-label=tr!(heat.table, n = index + 1)>
            <div class="number">{index + 1} {mark}</div>
            <ul style=format!("--lanes:{size}")>{(0..size).map(lane).collect_view()}</ul>
        </li>
    }
}

#[component]
fn TeamLane(following: Following, index: usize, seat: usize, is_over: Memo<bool>) -> impl IntoView {
    let team = Team::ALL[seat];
    let name = following.part(move |view| {
        let name = view.tables.get(index).and_then(|table| table.players.get(seat)).filter(|name| !name.is_empty());
        name.map_or_else(|| words::bot_name(STAND_IN, team).to_owned(), String::clone)
    });
    let lane: Memo<Lane> = following.part(move |view| {
        let lane = view.tables.get(index).and_then(|table| table.lanes.get(seat));
        lane.copied().unwrap_or_default()
    });
    let style = move || format!("--percent:{};--widest:{}", lane.get().percent, width(&name.read()) as u32 + 1);
    let badge = move || match lane.get() {
        Lane { ahead: true, .. } if is_over.get() => Some(("trophy", tr!(tournament.winner))),
        Lane { bot: true, .. } => Some(("bot-apprentice", tr!(tournament.bot_plays))),
        _ => None,
    };
    let badge = move || {
        badge().map(|(name, label)| view! { <span role="img" aria-label=label title=label><Art name /></span> })
    };
    view! {
        <li data-team=team.name() class:leading=move || lane.get().ahead class:kept=move || lane.get().bot style=style>
            <p><span class="name" dir="auto">{name}</span> {badge}</p>
            <span class="way" role="img" aria-label=move || words::percent(lane.get().percent as i32, 100)>
                <span><Emblem team /></span>
            </span>
        </li>
    }
}
