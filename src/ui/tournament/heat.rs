//! What a heat adds to a game's board: the table's number and the time, a pause, and the way back from a stand-in.

use super::{Following, words};
use crate::ui::browser::{self, Timer, sound::Sound};
use crate::ui::live::{LinkBanners, OnlineGame, SeatChange, Seating, TableRequest, Warning};
use crate::ui::parts::{Art, Button};
use crate::ui::words::tr;
use leptos::{ev, prelude::*};

/// The warning comes this many seconds before time is up.
pub const WARNING_SECONDS: u32 = 60;
const CALL_MILLISECONDS: u32 = 6000;

/// How long a page that has just come back may take to hear that a bot has its seat.
const WAKING_MILLISECONDS: u32 = 5000;

pub fn has_ended(game: OnlineGame) -> bool {
    game.is_over() || game.session().is_stopped()
}

pub fn is_time_up(game: OnlineGame) -> bool {
    game.session().view().heat.as_ref().is_some_and(|heat| heat.time_up)
}

#[component]
pub fn TableClock(game: OnlineGame, following: Following) -> impl IntoView {
    let tag = game.peek().view().heat.as_ref().map(|heat| heat.tag);
    let seconds = Memo::new(move |_| {
        let is_this_heat = tag.is_some_and(|tag| tag.heat == following.view.read().heat);
        let is_under_way = is_this_heat && !has_ended(game);
        let left = following.view.read().seconds_left.filter(|_| is_under_way)?;
        Some(if is_time_up(game) { 0 } else { left })
    });
    let text = |left| if left == 0 { tr!(heat.last_round).into() } else { words::time(left) };
    let has_absentees = move || game.session().view().heat.as_ref().is_some_and(|heat| !heat.absent.is_empty());
    view! {
        <p class="table-clock" class:with-absentees=has_absentees
            class:urgent=move || seconds.get().is_some_and(|left| left <= WARNING_SECONDS)>
            <small>{tag.map(|tag| tr!(heat.table, n = tag.table))}</small>
            <span role="timer" class:last=move || seconds.get() == Some(0)>{move || seconds.get().map(text)}</span>
        </p>
    }
}

#[component]
pub fn HeatBanners(game: OnlineGame, seating: Seating, following: Following) -> impl IntoView {
    let urgent = move || view! { <KeptSeat game seating /> <Warning game /> <TimeCall game following /> };
    view! { <div role="status"><LinkBanners game urgent /></div> }
}

/// Says that time is nearly up, and then that it is. Each is shown for a few seconds only,
/// as it takes the place of the board's own message.
#[component]
fn TimeCall(game: OnlineGame, following: Following) -> impl IntoView {
    let due = Memo::new(move |_| {
        if has_ended(game) {
            None
        } else if is_time_up(game) {
            Some(tr!(heat.time_up))
        } else {
            following.view.read().seconds_left.filter(|&left| left <= WARNING_SECONDS).map(|_| tr!(heat.warning))
        }
    });
    let shown = RwSignal::new(None);
    let expiry = Timer::new();
    browser::watch(move || {
        shown.set(due.get());
        if due.get().is_some() {
            Sound::TURN.play();
            expiry.start(CALL_MILLISECONDS, move || shown.set(None));
        }
    });
    let banner = |text| view! { <div class="banner urgent" data-hurry><Art name="i-bell" /> <p>{text}</p></div> };
    move || shown.get().map(banner)
}

/// A page that wakes, reloads or finds the network again takes its seat back by itself. So does any touch or key.
#[component]
fn KeptSeat(game: OnlineGame, seating: Seating) -> impl IntoView {
    let kept = Memo::new(move |_| game.session().view().lost.first().copied().filter(|_| !has_ended(game)));
    let take_back = move || {
        if let Some(team) = kept.get_untracked() {
            seating.ask(TableRequest::Seat(team, SeatChange::TakeBack));
        }
    };
    for event in ["pointerup", "keyup"] {
        browser::listen(event, move |_: ev::Event| take_back());
    }

    let waking = Timer::new();
    let wake = move || {
        waking.start(WAKING_MILLISECONDS, || ());
        take_back();
    };
    browser::on_return(wake);
    let is_cut_off = Memo::new(move |_| game.session().outage().is_some());
    browser::watch(move || {
        if !is_cut_off.get() && !document().hidden() {
            wake();
        }
    });
    browser::watch(move || {
        if kept.get().is_some() && waking.is_running() {
            waking.cancel();
            take_back();
        }
    });

    let departure = Memo::new(move |_| {
        let session = game.session();
        let view = session.view();
        let is_out = view.mine.is_empty() && !view.removed.is_empty();
        let has_moved = view.mine.is_empty() && !view.moved.is_empty();
        if is_out { Some(tr!(tournament.removed)) } else { has_moved.then(|| tr!(heat.moved)) }
    });
    move || {
        let text = kept.get().map(|_| tr!(heat.kept)).or(departure.get())?;
        let back =
            kept.get().map(|_| view! { <Button class="btn main" label=tr!(heat.i_am_here) on_press=take_back /> });
        Some(view! {
            <div class="banner urgent" data-hurry data-former-seat><Art name="bot-apprentice" /> <p>{text}</p> {back}</div>
        })
    }
}

/// It hides the board, so that every eye goes to the host.
#[component]
pub fn PauseCurtain() -> impl IntoView {
    view! {
        <div class="curtain" role="alert">
            <Art name="i-pause" />
            <h2>{tr!(heat.pause)}</h2>
            <p>{tr!(heat.paused)}</p>
        </div>
    }
}
