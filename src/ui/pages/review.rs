//! The review of a finished game: the graph of chances, luck against choices, and the costliest turns.

use super::replay::Replay;
use crate::advice::{Mistake, PerMille, Review, TeamReview};
use crate::rules::Team;
use crate::ui::board::step_chips;
use crate::ui::browser;
use crate::ui::parts::{button, emblem};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// The graph's plot, in its own units.
const WIDTH: usize = 300;
const HEIGHT: i32 = 120;

/// Whether the screen is too narrow for the side column, where the review otherwise stands.
pub fn needs_a_sheet() -> bool {
    browser::find(".side").is_none_or(|side| side.client_width() == 0)
}

pub fn panel(replay: Replay) -> AnyView {
    let content = move || match replay.review.get() {
        None => view! { <p role="status">{tr!(review.waiting)}</p> }.into_any(),
        Some(Err(why)) => view! { <p class="alert" role="alert">{why}</p> }.into_any(),
        Some(Ok(review)) => view! {
            <div class="stack" data-review>
                {graph(replay, &review)} {ledger(replay, &review)} {mistakes(replay, review)}
            </div>
        }
        .into_any(),
    };
    content.into_any()
}

fn points(chance: PerMille) -> String {
    let whole = (chance.abs() + 5) / 10;
    format!(
        "{}{whole}",
        if whole == 0 {
            ""
        } else if chance < 0 {
            "−"
        } else {
            "+"
        }
    )
}

fn graph(replay: Replay, review: &Review) -> AnyView {
    let across = move |count: usize| count * WIDTH / replay.length().max(1);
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
        let chance =
            |quarter: usize| team.chances.get(team.chances.len().saturating_sub(1) * quarter / 4).copied().unwrap_or(0);
        let chances: Vec<_> = (0..=4).map(|quarter| words::percent(chance(quarter), 1000)).collect();
        tr!(prompt.to, who = words::team(team.team), task = chances.join(", "))
    };
    let name = format!("{}. {}", tr!(review.chances), review.teams.iter().map(quarters).collect::<Vec<_>>().join(". "));
    let seek = move |click: leptos::ev::MouseEvent| {
        let plot = event_target::<web_sys::Element>(&click).get_bounding_client_rect();
        replay.jump(((f64::from(click.client_x()) - plot.x()) / plot.width() * replay.length() as f64) as usize);
    };
    view! {
        <h3>{tr!(review.chances)}</h3>
        <svg class="graph" viewBox="-42 -10 352 140" role="img" aria-label=name>
            <path class="grid-lines" d="M0 0H300M0 60H300M0 120H300" />
            {[0, 500, 1000].into_iter().map(|chance| view! {
                <text x="-4" y=down(chance) + 3>{words::percent(chance, 1000)}</text>
            }).collect_view()}
            <path class="cursor" d=move || format!("M{} 0V{HEIGHT}", across(replay.stage.shown.get())) />
            {review.teams.iter().map(curve).collect_view()}
            <rect width=WIDTH height=HEIGHT on:click=seek />
        </svg>
    }
    .into_any()
}

fn ledger(replay: Replay, review: &Review) -> AnyView {
    let row = |team: &TeamReview| {
        view! {
            <tr>
                <th scope="row">{emblem(team.team)} {replay.stage.player(team.team)}</th>
                <td>{points(team.luck)}</td>
                <td>{points(-team.lost)}</td>
            </tr>
        }
    };
    view! {
        <table class="figures">
            <thead>
                <tr>
                    <th scope="col">{tr!(review.team)}</th>
                    <th scope="col">{tr!(review.luck)}</th>
                    <th scope="col">{tr!(review.choices)}</th>
                </tr>
            </thead>
            <tbody>{review.teams.iter().map(row).collect_view()}</tbody>
        </table>
        <p class="aside">{tr!(review.explanation)}</p>
    }
    .into_any()
}

fn mistakes(replay: Replay, review: Review) -> AnyView {
    let mine = replay.mine.get_value();
    let row = move |team: Team, mistake: Mistake| {
        let position = replay.game.read_value().position_at(mistake.at as usize);
        let label = tr!(
            review.mistake,
            n = position.round(),
            phase = words::phase(position.phase()),
            cost = points(-mistake.cost.max(10))
        );
        button("row", "i-hint", label, move || replay.show_mistake(team, mistake.clone()))
    };
    let of_team = |TeamReview { team, mistakes, .. }: TeamReview| {
        view! {
            <h3>{emblem(team)} {tr!(review.costliest, who = replay.stage.player(team))}</h3>
            {mistakes.is_empty().then(|| view! { <p class="aside">{tr!(review.flawless)}</p> })}
            <div class="rows">{mistakes.into_iter().map(|mistake| row(team, mistake)).collect_view()}</div>
        }
    };
    review
        .teams
        .into_iter()
        .filter(|team| mine.is_empty() || mine.contains(&team.team))
        .map(of_team)
        .collect_view()
        .into_any()
}

/// The turn as it was played, beside the better plan.
pub fn comparison(replay: Replay) -> AnyView {
    let both = move || {
        let mistake = replay.mistake.get().filter(|mistake| mistake.at as usize == replay.stage.shown.get())?;
        let position = replay.stage.position.get();
        Some(view! {
            <div class="banner" data-comparison>
                <strong>{tr!(review.played)}</strong> {step_chips(&mistake.played, position)}
            </div>
            <div class="banner better">
                <strong>{tr!(review.better)}</strong> {step_chips(&mistake.better, position)}
            </div>
        })
    };
    view! { <div role="status">{both}</div> }.into_any()
}
