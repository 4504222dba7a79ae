//! The home page's list of this browser's games.

use crate::api;
use crate::table::{Holder, SeatView, Summary};
use crate::ui::browser::{self, Timer};
use crate::ui::parts::{Alert, Art, Button, Emblem, Figure, IconButton};
use crate::ui::request::{Way, call, refusal_of};
use crate::ui::words::{self, Players, tr};
use leptos::prelude::*;

/// More would push the ways to start a game off a phone's screen.
const IN_VIEW: usize = 3;
/// How often a host's tables are read again.
const REFRESH_MILLISECONDS: u32 = 5000;

/// Whether it is under way at a table that this browser has made for others.
pub fn is_hosted(game: &Summary) -> bool {
    game.host && game.winner.is_none()
}

#[component]
pub fn OwnGames(games: Vec<Summary>) -> impl IntoView {
    let fresh = RwSignal::new(Vec::new());
    if games.iter().any(is_hosted) {
        let timer = Timer::new();
        browser::on_mount(move || refresh_later(fresh, timer));
    }
    // A host's tables are all in view, in an order that their moves do not change.
    let (mut latest, others): (Vec<_>, Vec<_>) = games.iter().cloned().partition(is_hosted);
    for game in std::mem::take(&mut latest) {
        latest.insert(latest.partition_point(|other| other.id < game.id), game);
    }
    let (first, older) = others.split_at(IN_VIEW.min(others.len()));
    latest.extend_from_slice(first);
    let list = |games: &[Summary]| {
        view! { <ul>{games.iter().map(|game| view! { <GameRow game=game.clone() fresh /> }).collect_view()}</ul> }
            .into_any()
    };
    let none = || view! { <p class="panel empty"><Art name="prop-chest" /> {tr!(home.no_games)}</p> };
    let more =
        || view! { <details><summary class="row">{tr!(home.older, n = older.len())}</summary> {list(older)}</details> };
    view! {
        <section class="games">
            <h2>{tr!(home.games)}</h2>
            {games.is_empty().then(none)}
            {list(&latest)}
            {(!older.is_empty()).then(more)}
        </section>
    }
}

fn refresh_later(fresh: RwSignal<Vec<Summary>>, timer: Timer) {
    timer.start(REFRESH_MILLISECONDS, move || {
        browser::spawn(async move {
            if !document().hidden()
                && let Ok(games) = call(api::Games {}).send().await
            {
                fresh.set(games);
            }
            refresh_later(fresh, timer);
        });
    });
}

#[component]
fn GameRow(game: Summary, fresh: RwSignal<Vec<Summary>>) -> impl IntoView {
    let (id, is_listed) = (game.id.clone(), RwSignal::new(true));
    let game = Memo::new(move |_| fresh.read().iter().find(|other| other.id == game.id).unwrap_or(&game).clone());
    let list = Action::new_local(move |&on: &bool| {
        let request = call(api::List { id: id.clone(), on });
        async move { request.send_by(Way::Device).await.map(|_| is_listed.set(on)) }
    });
    let row = move || {
        if !is_listed.get() {
            let put_back = move || _ = list.dispatch_local(true);
            return view! {
                <p class="row" role="status">{tr!(home.removed)}</p>
                <Button label=tr!(home.put_back) is_pending=Some(list.pending()) on_press=put_back />
            }
            .into_any();
        }
        view! {
            {move || view! { <GameLink game=game.get() /> }}
            <IconButton picture="i-close" label=tr!(home.remove) on_press=move || _ = list.dispatch_local(false) />
        }
        .into_any()
    };
    view! { <li>{row} <Alert text=refusal_of(list) /></li> }
}

#[component]
fn GameLink(game: Summary) -> impl IntoView {
    let players = Players::of(&game.seats);
    let open_seats = game.seats.iter().filter(|seat| seat.holder == Holder::Open).count();
    let state = match (game.winner, game.to_act) {
        (Some(team), _) => tr!(home.won, who = players.name(team)),
        _ if game.mine.is_empty() && !game.lost.is_empty() => tr!(home.lost, team = words::team(game.lost[0])),
        _ if let Some(code) = game.code.filter(|_| game.host) => {
            tr!(home.open, n = open_seats, code = words::code(code))
        }
        (_, Some(team)) if game.mine == [team] => tr!(live.your_turn).into(),
        (_, Some(team)) => tr!(home.to_play, who = players.name(team)),
        (_, None) => tr!(phase.over).into(),
    };
    let details = format!("{state} · {} · {}", tr!(board.round, n = game.round), words::ago(game.idle));
    view! {
        <a class=if game.awaits_viewer() { "row summary mine" } else { "row summary" } href=format!("/g/{}", game.id)>
            <span class="emblems">{game.seats.iter().map(|seat| view! { <Emblem team=seat.team /> }).collect_view()}</span>
            <span>
                <strong>{Players::at(&game.seats)}</strong>
                <span class="aside">{details}</span>
                {game.host.then(|| view! { <Race game=game.clone() /> })}
            </span>
        </a>
    }
}

/// A track for each team, with its runners on it.
#[component]
fn Race(game: Summary) -> impl IntoView {
    let players = Players::of(&game.seats);
    let track = |(&SeatView { team, .. }, places): (&SeatView, &[u8; 3])| {
        let runner = |(runner, &place): (_, &u8)| {
            let style = format!("--way:{}", 100 * u32::from(place) / u32::from(game.length));
            view! { <span style=style><Figure runner /></span> }
        };
        let rooms = words::list(&places.map(|place| place.to_string()));
        let label = tr!(home.places, who = players.name(team), rooms = rooms, all = game.length);
        view! {
            <span class="track" role="img" aria-label=label data-team=team.name()>
                {team.runners().into_iter().zip(places).map(runner).collect_view()}
            </span>
        }
    };
    view! { <span class="race">{game.seats.iter().zip(&game.places).map(track).collect_view()}</span> }
}
