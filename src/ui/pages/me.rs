//! A page of one's own: how well one plays, and all that one has earned.

use super::forget::ForgetMe;
use super::moving::{MoveIn, MoveOut};
use super::trend::Trend;
use crate::adventure::MOST_STARS;
use crate::advice::Level;
use crate::progress::{Progress, Score};
use crate::ui::parts::{Art, Shell};
use crate::ui::progress;
use crate::ui::words::{self, tr};
use leptos::prelude::*;

#[component]
pub fn MePage(from_server: Progress) -> impl IntoView {
    let earned = progress::follow(from_server);
    view! {
        <Shell class="me">
            <h1>{tr!(me.title)}</h1>
            <MoveIn />
            <Trend accuracies=Memo::new(move |_| earned.read().accuracies()) />
            <div class="two">
                <Stars earned />
                <Puzzles earned />
            </div>
            <Wins earned />
            <MoveOut />
            <ForgetMe />
        </Shell>
    }
}

#[component]
fn Stars(earned: RwSignal<Progress>) -> impl IntoView {
    view! {
        <a class="btn tile" href="/adventure" data-my-stars>
            <Art name="star" />
            <span>{move || tr!(me.stars, n = earned.read().all_stars(), all = MOST_STARS)}</span>
            <small>{tr!(me.adventure)}</small>
        </a>
    }
}

#[component]
fn Puzzles(earned: RwSignal<Progress>) -> impl IntoView {
    let today = progress::follow_today();
    let address = move || today.get().map_or("/puzzle".into(), progress::puzzle_address);
    let news = move || {
        let earned = earned.read();
        match today.get() {
            Some(today) if earned.streak(today) > 1 => tr!(puzzle.streak, n = earned.streak(today)),
            Some(today) if earned.has_puzzle(today) => tr!(me.puzzle_done).into(),
            _ => tr!(me.puzzle_due).into(),
        }
    };
    view! {
        <a class="btn tile" href=address data-my-puzzles>
            <Art name="prop-crystals" />
            <span>{move || tr!(me.puzzles, n = earned.read().puzzles_solved())}</span>
            <small>{news}</small>
        </a>
    }
}

#[component]
fn Wins(earned: RwSignal<Progress>) -> impl IntoView {
    let has_earlier =
        Memo::new(move |_| Level::ALL.into_iter().any(|level| earned.read().record(level).won_earlier > 0));
    let row = move |level| {
        let Score { won, won_with_hints, won_earlier, lost } = earned.read().record(level);
        let counts = [Some(won), Some(won_with_hints), has_earlier.get().then_some(won_earlier), Some(lost)];
        let cell = |count: u32| view! { <td class:none=count == 0>{count.to_string()}</td> };
        view! {
            <tr data-level=level.name()>
                <th scope="row"><Art name=format!("bot-{level}") /> {words::level(level)}</th>
                {counts.into_iter().flatten().map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <section class="panel stack wins">
            <h2>{tr!(me.wins)}</h2>
            <table class="figures">
                <thead>
                    <tr>
                        <th scope="col"><span class="sr-only">{tr!(me.bot)}</span></th>
                        <th scope="col">{tr!(me.won)}</th>
                        <th scope="col">{tr!(me.won_with_hints)}</th>
                        {move || has_earlier.get().then(|| view! { <th scope="col">{tr!(me.won_earlier)}</th> })}
                        <th scope="col">{tr!(me.lost)}</th>
                    </tr>
                </thead>
                <tbody>{move || Level::ALL.into_iter().map(row).collect_view()}</tbody>
            </table>
            <p class="aside">{tr!(me.what_counts)} " " {move || has_earlier.get().then(|| tr!(me.earlier))}</p>
        </section>
    }
}
