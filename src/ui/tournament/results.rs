//! The whole of the results, for the host alone: on paper, and as a file.

use super::{Following, words};
use crate::tournament::{Standing, TournamentView};
use crate::ui::words::tr;
use leptos::prelude::*;

/// The headings, and then a row for each player. `cell` writes a name.
pub fn results_table(view: &TournamentView, cell: fn(&str) -> String) -> Vec<Vec<String>> {
    let ended = view.heats_ended();
    let first = [tr!(tournament.rank), tr!(tournament.name), tr!(tournament.all_points), tr!(tournament.wins)];
    let headings = first.map(String::from).into_iter().chain((1..=ended).map(|heat| tr!(tournament.heat, n = heat)));
    let row = |standing: &Standing| {
        let first =
            [standing.rank.to_string(), cell(&standing.name), standing.points.to_string(), standing.wins.to_string()];
        let heats = standing.heats.iter().map(|points| points.map(|points| points.to_string()).unwrap_or_default());
        first.into_iter().chain(heats).collect()
    };
    [headings.collect()].into_iter().chain(view.standings.iter().map(row)).collect()
}

/// It is never on screen, and is all that the page prints.
#[component]
pub fn PrintedResults(following: Following) -> impl IntoView {
    let rows = following.part(|view| results_table(view, str::to_owned));
    let table = move || {
        let mut rows = rows.get().into_iter();
        let headings = rows.next().unwrap_or_default();
        let columns = headings.len();
        let headings = headings.into_iter().map(|text| view! { <th>{text}</th> }).collect_view();
        let cells = |row: Vec<String>| row.into_iter().map(|text| view! { <td><bdi>{text}</bdi></td> }).collect_view();
        view! {
            <table style=format!("--columns:{columns}")>
                <thead><tr>{headings}</tr></thead>
                <tbody>{rows.map(|row| view! { <tr>{cells(row)}</tr> }).collect_view()}</tbody>
            </table>
        }
    };
    let (title, settings) = following.view.with_untracked(|view| (words::title(view.name.as_deref()), view.settings));
    view! {
        <section class="printed">
            <h2>{title}</h2>
            <p>{words::settings(&settings)}</p>
            {table}
            <p>{tr!(tournament.scoring)} " " {tr!(tournament.level)} " " {tr!(tournament.ties)} " " {tr!(tournament.zero)}</p>
            <p>{tr!(site.credit)}</p>
        </section>
    }
}
