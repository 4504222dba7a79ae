//! The page on a player's own device, whenever they have no game to play.

use super::join::{Join, OfferedPlaces};
use super::standings::{Leaders, RANKS, STEPS, shown_count};
use super::{Following, words};
use crate::tournament::TournamentView;
use crate::ui::parts::{Alert, Art, Link, Shell, Shower};
use crate::ui::words::{isolated, list, tr};
use leptos::prelude::*;

#[component]
pub fn PlayerPage(following: Following) -> impl IntoView {
    let is_in = following.part(|view| view.me.is_some());
    let content = move || {
        if is_in.get() {
            view! { <Waiting following /> }.into_any()
        } else {
            view! {
                <Join following />
                <Link class="quiet" label=tr!(tournament.only_watch) href=following.address("/screen") />
            }
            .into_any()
        }
    };
    view! {
        <Shell class="narrow contestant">
            <h1 data-awake><Art name="trophy" /> {words::title(following.view.read_untracked().name.as_deref())}</h1>
            <div role="status">{move || following.is_lost.get().then(|| view! { <p class="alert">{tr!(tournament.lost)}</p> })}</div>
            {content}
        </Shell>
    }
}

/// What the player is waiting for.
fn wait(view: &TournamentView) -> &'static str {
    if view.finished {
        tr!(tournament.over)
    } else if view.game_to_play().is_some() {
        tr!(tournament.opening)
    } else if !view.running {
        tr!(tournament.wait_for_host)
    } else if view.my_game.is_some() {
        tr!(tournament.wait_for_others)
    } else {
        tr!(tournament.wait_for_next)
    }
}

/// The player's points, once they have any heat behind them. Their rank is told only where the room sees it too.
fn own_result(view: &TournamentView) -> Option<String> {
    let own = view.own_standing().filter(|own| own.has_played())?;
    let points = words::points(own.points);
    let total = tr!(tournament.total, heat = own.heats.len(), points = points);
    let is_shown = view.standings[..shown_count(view, RANKS)].contains(own);
    Some(if is_shown { format!("{total} · {}", tr!(tournament.own_rank, n = own.rank)) } else { total })
}

#[component]
fn Waiting(following: Following) -> impl IntoView {
    let name = following.part(|view| view.own_standing().map(|own| isolated(&own.name)).unwrap_or_default());
    let result = following.part(own_result);
    let is_finished = following.part(|view| view.finished);
    let is_on_podium = following.part(|view| {
        let podium = &view.standings[..shown_count(view, STEPS)];
        view.finished && podium.iter().any(|standing| Some(standing.player) == view.me)
    });
    let lowest =
        following.part(|view| (view.heat > 0 && !view.running).then_some(if view.finished { STEPS } else { RANKS }));
    let others = following.part(|view| {
        let racing = (1..).zip(&view.tables).filter(|(_, table)| !table.over && Some(table.game) != view.my_game);
        racing.map(|(number, table)| (number, table.game, table.players.clone())).collect::<Vec<(u32, _, _)>>()
    });
    let watch = |(number, game, players): (u32, _, Vec<String>)| {
        let names: Vec<_> = players.iter().filter(|name| !name.is_empty()).map(|name| isolated(name)).collect();
        view! {
            <a class="row" href=format!("/g/{game}")>
                <Art name="i-play" />
                <span>{tr!(tournament.watch, n = number)} <small>{list(&names)}</small></span>
            </a>
        }
    };
    let puzzle = move || {
        let href = following.address("/puzzle");
        view! { <Link class="btn large" picture="prop-crystals" label=tr!(tournament.puzzle) href /> }
    };
    view! {
        <section class="panel own-place">
            <div class="heroes"></div>
            {move || is_on_podium.get().then(|| view! { <Shower pieces=30 /> })}
            <h2>{move || is_on_podium.get().then(|| view! { <Art name="trophy" /> })} {name}</h2>
            {move || result.get().map(|text| view! { <p class="tally">{text}</p> })}
            <p role="status">{following.part(wait)}</p>
        </section>
        <OfferedPlaces following />
        <Alert text=following.refusal />
        {move || lowest.get().map(|lowest| view! { <Leaders following lowest /> })}
        {move || (!is_finished.get()).then(puzzle)}
        <div class="rows">{move || others.get().into_iter().map(watch).collect_view()}</div>
        <details>
            <summary class="row"><span>{tr!(tournament.how)}</span></summary>
            <ul class="bullets">
                <li>{tr!(tournament.scoring)}</li>
                <li>{tr!(tournament.level)}</li>
                <li>{tr!(tournament.ties)}</li>
                <li>{tr!(tournament.stand_in)}</li>
            </ul>
        </details>
    }
}
