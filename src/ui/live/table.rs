//! The table's sheet: the waiting room with its link, who sits where, and moving a seat to another device.

use super::{Live, request};
use crate::advice::Level;
use crate::api;
use crate::record::Name;
use crate::rules::Team;
use crate::table::{Holder, NoteKind, SeatLink, SeatView};
use crate::ui::browser::{self, memory, memory::Preference, notify};
use crate::ui::parts::{alert, button, emblem, shareable, sheet, switch};
use crate::ui::words::{self, tr};
use leptos::prelude::*;

type Refusal = RwSignal<Option<String>>;

/// A change of seats.
#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Join,
    PlayHere,
    TakeBack,
    Leave,
    Free,
    SeatBot,
}

pub fn seat_button(live: Live, team: Team, change: Move, refusal: Refusal) -> AnyView {
    let (class, label) = match change {
        Move::Join => ("btn main", tr!(table.join)),
        Move::PlayHere => ("btn", tr!(table.play_here)),
        Move::TakeBack => ("btn main", tr!(table.take_back)),
        Move::Leave => ("btn", tr!(table.leave)),
        Move::Free => ("btn", tr!(table.free)),
        Move::SeatBot => ("btn", tr!(table.seat_bot)),
    };
    button(class, "", words::fill(label, &[("team", &words::team(team))]), move || {
        browser::spawn(async move {
            let id = live.id.get_value();
            let answer = match change {
                Move::Join => request(api::join(id, team, memory::recall("name"))).await,
                Move::PlayHere | Move::TakeBack => request(api::join(id, team, None)).await,
                Move::Leave => request(api::leave(id, team)).await,
                Move::Free | Move::SeatBot => {
                    request(api::free(id, team, (change == Move::SeatBot).then_some(Level::Adept))).await
                }
            };
            match answer {
                Ok(view) => {
                    refusal.try_set(None);
                    live.take_view(view);
                }
                Err(problem) => {
                    refusal.try_set(Some(words::problem(problem.code)));
                    live.sync_soon();
                }
            }
        });
    })
}

/// `site` is the address at which other devices reach this server, if they can.
pub fn table_sheet(live: Live, open: RwSignal<bool>, site: Option<String>) -> AnyView {
    let (stage, refusal, key) = (live.stage, RwSignal::new(None), RwSignal::new(None));
    let has_room = Memo::new(move |_| {
        stage.seats.read().iter().any(|seat| seat.holder == Holder::Open) && stage.position.get().winner().is_none()
    });
    let is_seated = Memo::new(move |_| !stage.mine.read().is_empty());
    let read_key = move || {
        if let Some(secret) = browser::fragment().strip_prefix("#seat=") {
            key.set(Some(secret.to_owned()));
            open.set(true);
            // Out of the address bar, from where it could be shared by mistake.
            browser::show_address(&format!("/g/{}", live.id.read_value()));
        }
    };
    browser::on_mount(move || {
        open.set(has_room.get() && live.lost.read().is_empty());
        read_key();
        window_event_listener(leptos::ev::hashchange, move |_| read_key());
    });
    // The waiting room ends by itself, except for a visitor who was too late, and must be told.
    let mut was_waiting = false;
    browser::watch(move || {
        if std::mem::replace(&mut was_waiting, has_room.get() || !is_seated.get()) && !was_waiting {
            open.set(false);
        }
    });
    sheet(open, tr!(table.title), move || {
        let address = site.as_ref().map(|site| format!("{site}/g/{}", live.id.read_value()));
        let is_shareable = address.is_some();
        let invitation = move || match address.clone() {
            _ if !is_seated.get() => ().into_any(),
            Some(address) => shareable(address, Some(format!("/g/{}/qr", live.id.read_value()))),
            None => view! {
                <p class="address" data-local-only>"fairy-race serve --addr 0.0.0.0:" {browser::port()}</p>
                <p class="aside">{tr!(table.local_then)}</p>
            }
            .into_any(),
        };
        let way_out = move || if is_seated.get() { tr!(table.to_the_board) } else { tr!(table.watch) };
        let lead = move || match (is_seated.get(), has_room.get()) {
            (true, _) if !is_shareable => tr!(table.local_only),
            (true, true) => tr!(table.send_link),
            (false, true) => tr!(table.invited),
            (true, false) => tr!(table.full),
            (false, false) => tr!(table.watching),
        };
        view! {
            <div class="stack">
                {move || key.get().map(|secret| claim(live, secret, key, refusal))}
                <p class="lead" role="status">{lead}</p>
                {alert(refusal)}
                {move || (!is_seated.get() && has_room.get()).then(name_field)}
                <div class="invitation">{invitation}</div>
                <ul class="seats">
                    {move || stage.seats.get().into_iter().map(|seat| row(live, seat, refusal)).collect_view()}
                </ul>
                {move || is_seated.get().then(|| own_seat(live, refusal))}
                <div class="sheet-foot">
                    {move || button("btn", "i-play", way_out(), move || open.set(false))}
                </div>
            </div>
        }
        .into_any()
    })
}

fn name_field() -> AnyView {
    view! {
        <label class="field">
            <span>{tr!(form.name)}</span>
            <input maxlength=Name::MAX_CHARS.to_string() autocomplete="nickname" value=memory::recall("name")
                on:input=|event| memory::remember("name", &event_target_value(&event)) />
        </label>
    }
    .into_any()
}

fn row(live: Live, seat: SeatView, refusal: Refusal) -> AnyView {
    let (stage, team) = (live.stage, seat.team);
    let (is_mine, is_seated) = (stage.mine.read().contains(&team), !stage.mine.read().is_empty());
    let is_stand_in = stage.notes.read().iter().any(|note| note.team == team && note.kind == NoteKind::BotSeated);
    let (state, moves): (_, &[Move]) = match seat.holder {
        _ if is_mine => (tr!(table.you), &[Move::Leave]),
        Holder::Person => (if seat.connected { tr!(table.here) } else { tr!(table.away) }, &[]),
        Holder::Open if is_seated => (tr!(table.open), &[Move::PlayHere, Move::SeatBot]),
        Holder::Open => (tr!(table.open), &[Move::Join]),
        Holder::Bot if live.lost.read().contains(&team) => (tr!(table.bot), &[Move::TakeBack]),
        Holder::Bot if is_seated && is_stand_in => (tr!(table.bot), &[Move::Free]),
        Holder::Bot => (tr!(table.bot), &[]),
    };
    let moves = if stage.latest().winner().is_some() { &[] } else { moves };
    view! {
        <li data-seat=team.name()>
            {emblem(team)}
            <p><strong>{stage.player(team)}</strong> <span class="aside">{state}</span></p>
            {moves.iter().map(|&change| seat_button(live, team, change, refusal)).collect_view()}
        </li>
    }
    .into_any()
}

/// For someone who plays here: notifications, the private link, and the wait after which a seat can be freed.
fn own_seat(live: Live, refusal: Refusal) -> AnyView {
    let (notifies, link) = (RwSignal::new(Preference::NOTIFY.is_on()), RwSignal::new(None::<SeatLink>));
    let turn = move |wanted: bool| {
        browser::spawn(async move {
            let on = wanted && notify::ask().await;
            Preference::NOTIFY.set(on);
            notifies.try_set(on);
            refusal.try_set((wanted && !on).then(|| tr!(table.notify_blocked).into()));
        });
    };
    let ask = move || {
        browser::spawn(async move {
            match request(api::seat_link(live.id.get_value())).await {
                Ok(answer) => _ = link.try_set(Some(answer)),
                Err(problem) => _ = refusal.try_set(Some(words::problem(problem.code))),
            }
        });
    };
    let private = |link: SeatLink| {
        view! {
            <div data-seat-link><p class="alert">{tr!(table.private)}</p> {shareable(link.link, Some(link.qr))}</div>
        }
    };
    view! {
        <div class="rows">
            {notify::is_offered().then(|| switch("i-bell", tr!(table.notify).into(), notifies.into(), Box::new(turn)))}
            {button("row", "i-device", tr!(table.move_seat), ask)}
            {move || link.get().map(private)}
        </div>
        <p class="aside">{tr!(table.patience, n = live.patience)}</p>
    }
    .into_any()
}

/// Only a button uses a private link: a chat app that fetches it for a preview changes nothing.
fn claim(live: Live, secret: String, key: RwSignal<Option<String>>, refusal: Refusal) -> AnyView {
    button("btn main", "i-device", tr!(table.claim), move || {
        let secret = secret.clone();
        browser::spawn(async move {
            match request(api::claim(live.id.get_value(), secret)).await {
                Ok(view) => {
                    key.set(None);
                    live.take_view(view);
                }
                Err(problem) => refusal.set(Some(words::problem(problem.code))),
            }
        });
    })
}
