//! The players' sheet: the waiting room with its link and its code, and who sits where.

use super::notifications::{NotificationSwitch, renew_notifications};
use super::private_link::has_private_key;
use super::seat_row::SeatRow;
use super::seating::SeatChange;
use super::{OnlineGame, Seating, TableRequest};
use crate::table::{Holder, JoinCode, Pace, View};
use crate::ui::browser::{self, memory};
use crate::ui::parts::{Alert, Button, NameField, Shareable, Sheet};
use crate::ui::words::{self, tr};
use leptos::{ev, prelude::*};

/// `site` is the address at which other devices reach this server, if they can.
#[component]
pub fn PlayersSheet(
    game: OnlineGame,
    seating: Seating,
    is_open: RwSignal<bool>,
    on_move: Callback<()>,
    site: Option<String>,
) -> impl IntoView {
    let has_room =
        Memo::new(move |_| game.seats.read().iter().any(|seat| seat.holder == Holder::Open) && !game.is_over());
    let is_seated = Memo::new(move |_| game.is_seated());
    let is_host = Memo::new(move |_| game.session().view().host);
    let has_outside_draws = Memo::new(move |_| game.session().view().outside_draws && !game.session().view().own);
    let is_visitor = move || !is_seated.get() && !is_host.get();
    browser::on_mount(move || {
        let session = game.session();
        let View { lost, moved, removed, .. } = session.view();
        let has_other_news = [lost, moved, removed].iter().any(|teams| !teams.is_empty());
        is_open.set(has_room.get() && !has_other_news && !has_private_key());
    });
    browser::watch(move || {
        if is_seated.get() {
            renew_notifications();
        }
    });
    // The sheet closes once every seat is taken. It stays open for a visitor who got none, to tell them so.
    let mut was_waiting = false;
    browser::watch(move || {
        let is_waiting = has_room.get() || is_visitor();
        if was_waiting && !is_waiting {
            is_open.set(false);
        }
        was_waiting = is_waiting;
    });
    browser::watch(move || {
        is_open.track();
        seating.forget_refusal();
    });

    let is_shareable = site.is_some();
    let lead = move || match (is_visitor(), has_room.get()) {
        (false, _) if !is_shareable => tr!(table.local_only),
        (false, true) if is_host.get() => tr!(table.hosting),
        (false, true) => tr!(table.send_link),
        (true, true) => tr!(table.invited),
        (false, false) => tr!(table.full),
        (true, false) => tr!(table.watching),
    };
    let site = StoredValue::new(site);
    let may_invite = Memo::new(move |_| !is_visitor());
    let invitation = move || may_invite.get().then(|| view! { <Invitation game site=site.get_value() /> });
    let rows = move || {
        let teams = game.seats.read_untracked().iter().map(|seat| seat.team).collect::<Vec<_>>();
        teams.into_iter().map(|team| view! { <SeatRow game seating team /> }).collect_view()
    };
    let way_out = move || {
        let label = if is_visitor() { tr!(table.watch) } else { tr!(table.to_the_board) };
        view! { <Button picture="i-play" label on_press=move || is_open.set(false) /> }
    };
    let own_seat = move || {
        let start_moving = move || {
            is_open.set(false);
            on_move.run(());
        };
        view! {
            <NotificationSwitch />
            <Button class="row" picture="i-device" label=tr!(table.move_seat) on_press=start_moving />
        }
    };
    let patience = move || {
        let View { pace, patience, .. } = *game.peek().view();
        if pace == Pace::Slow { tr!(table.slow, n = patience / 86_400) } else { tr!(table.patience, n = patience) }
    };
    let outside_draws = || view! { <p class="aside" data-outside-draws>{tr!(table.outside_draws)}</p> };
    view! {
        <Sheet is_open title=tr!(table.title)>
            <div class="players" class:hosting=move || is_host.get()>
                <div class="stack">
                    <p class="lead" role="status">{lead}</p>
                    <Alert text=seating.refusal />
                    {move || (!may_invite.get() && has_room.get()).then(|| view! { <OwnName game seating /> })}
                    {invitation}
                </div>
                <div class="stack">
                    <ul class="seats">{rows()}</ul>
                    {move || is_seated.get().then(own_seat)}
                    {move || has_outside_draws.get().then(outside_draws)}
                    <p class="aside">{patience()}</p>
                </div>
                <div class="sheet-foot">{way_out}</div>
            </div>
        </Sheet>
    }
}

#[component]
fn Invitation(game: OnlineGame, site: Option<String>) -> impl IntoView {
    let Some(site) = site else {
        return view! {
            <p class="address">{format!("fairy-race serve --addr 0.0.0.0:{}", browser::port())}</p>
            <p class="aside">{tr!(table.local_then)}</p>
        }
        .into_any();
    };
    let id = game.id();
    let code = Memo::new(move |_| game.session().view().code);
    let host = site.split("//").last().unwrap_or_default().to_owned();
    let code = move || {
        let code = words::code(code.get()?);
        Some(view! {
            <p class="code"><span>{tr!(table.code, site = host, n = JoinCode::DAYS)}</span> <strong data-code>{code}</strong></p>
        })
    };
    view! { <Shareable address=format!("{site}/g/{id}") qr=format!("/g/{id}/qr") /> {code} }.into_any()
}

/// A visitor's name. The Enter key takes the first open seat.
#[component]
fn OwnName(game: OnlineGame, seating: Seating) -> impl IntoView {
    let on_change = Callback::new(|name: String| _ = memory::remember("name", &name));
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        if let Some(seat) = game.seats.get().iter().find(|seat| seat.holder == Holder::Open) {
            seating.ask(TableRequest::Seat(seat.team, SeatChange::Join));
        }
    };
    let name = memory::recall("name").unwrap_or_default();
    view! { <form on:submit=submit><NameField name placeholder=tr!(table.name) is_own=true on_change /></form> }
}
