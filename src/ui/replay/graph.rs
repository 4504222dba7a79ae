//! Each team's chance of winning, as the game went.

use super::Cursor;
use crate::advice::{PerMille, Review, TeamReview};
use crate::ui::board::Shown;
use crate::ui::words::{self, tr};
use leptos::{ev, prelude::*};

/// The plot, in its own units.
const WIDTH: usize = 300;
const HEIGHT: i32 = 120;

#[component]
pub fn Graph(review: Review, cursor: RwSignal<Cursor>) -> impl IntoView {
    let shown = expect_context::<Shown>();
    let length = cursor.read_untracked().length();
    let across = move |count: usize| count * WIDTH / length.max(1);
    let down = |chance: PerMille| HEIGHT - chance * HEIGHT / 1000;
    let curve = |team: &TeamReview| {
        let points =
            || review.moments.iter().zip(&team.chances).map(|(&at, &chance)| (across(at as usize), down(chance)));
        let path: String = points().map(|(x, y)| format!("{x},{y} ")).collect();
        // Each emblem sits on its own curve, at a different moment, so that no two overlap.
        let (x, y) = points().find(|&(x, _)| x >= WIDTH * (5 + team.team as usize) / 10).unwrap_or_default();
        view! {
            <g class="curve" data-team=team.team.name()>
                <polyline points=path />
                <use href=format!("#emblem-{}", team.team) x=x as i32 - 9 y=y - 9 width="18" height="18" />
            </g>
        }
    };
    let quarters = |team: &TeamReview| {
        let last = team.chances.len().saturating_sub(1);
        let chance = |quarter: usize| team.chances.get(last * quarter / 4).copied().unwrap_or(0);
        let chances: Vec<_> = (0..=4).map(|quarter| words::percent(chance(quarter), 1000)).collect();
        tr!(prompt.to, who = shown.player(team.team), task = chances.join(", "))
    };
    let summaries: Vec<_> = review.teams.iter().map(quarters).collect();
    let name = format!("{}. {}", tr!(review.chances), summaries.join(". "));
    let seek = move |click: ev::MouseEvent| {
        let plot = event_target::<web_sys::Element>(&click).get_bounding_client_rect();
        let fraction = (f64::from(click.client_x()) - plot.x()) / plot.width();
        cursor.write().jump((fraction * length as f64) as usize);
    };
    let level = |chance| view! { <text x="-4" y=down(chance) + 3>{words::percent(chance, 1000)}</text> };
    view! {
        <h3>{tr!(review.chances)}</h3>
        <svg class="graph" viewBox="-42 -10 352 140" role="img" aria-label=name>
            <path class="grid-lines" d="M0 0H300M0 60H300M0 120H300" />
            {[0, 500, 1000].into_iter().map(level).collect_view()}
            <path class="cursor" d=move || format!("M{} 0V{HEIGHT}", across(cursor.read().count)) />
            {review.teams.iter().map(curve).collect_view()}
            <rect width=WIDTH as i32 height=HEIGHT on:click=seek />
        </svg>
    }
}
