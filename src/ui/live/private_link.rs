//! Moving a seat to another device: the sheet that gives the private link, and the one that it opens.

use super::{OnlineGame, Seating, TableRequest};
use crate::rules::Team;
use crate::table::SeatLink;
use crate::ui::browser;
use crate::ui::parts::{Alert, Button, Shareable, Sheet};
use crate::ui::words::{self, Players, tr};
use leptos::{ev, prelude::*};

/// Whether the page may have been opened by a private link.
pub fn has_private_key() -> bool {
    browser::kept_in_history().is_some() || !browser::fragment().is_empty()
}

/// "Zoé (Pink) and Brown"
fn seat_names(game: OnlineGame, teams: &[Team]) -> String {
    let players = Players::of(&game.seats.read());
    words::list(&teams.iter().map(|&team| players.with_team(team)).collect::<Vec<_>>())
}

/// The private link has a sheet to itself, so that nobody mistakes it for the public one.
#[component]
pub fn MoveSheet(game: OnlineGame, seating: Seating, is_open: RwSignal<bool>) -> impl IntoView {
    let mine = Memo::new(move |_| game.session().view().mine.clone());
    let mut known = mine.get_untracked();
    browser::watch(move || {
        let now = mine.get();
        if now != known {
            known = now;
            is_open.set(false);
        }
    });
    browser::watch(move || {
        // A private link is not left lying in a sheet that has been closed.
        seating.link.set(None);
        if is_open.get() && mine.read_untracked().len() == 1 {
            seating.ask(TableRequest::SeatLink(None));
        }
    });
    // The link that is shown, and whether it has taken another's place in the open sheet.
    let renewal = Memo::new(move |known: Option<&(Option<String>, bool)>| {
        let link = seating.link.get().map(|(_, link)| link.link);
        let was_other = known.is_some_and(|(earlier, _)| earlier.is_some() && link.is_some() && *earlier != link);
        (link, was_other)
    });
    let note = move || {
        let (_, is_renewed) = renewal.get();
        if is_renewed { tr!(table.links_ended) } else { tr!(table.wrong_chat) }
    };
    let choice = move |team: Option<Team>| {
        let label = team.map_or_else(|| tr!(table.all_seats).into(), |team| seat_names(game, &[team]));
        let request = TableRequest::SeatLink(team);
        view! { <Button label is_pending=Some(seating.is_pending(request)) on_press=move || seating.ask(request) /> }
    };
    let shown_link = move |team: Option<Team>, link: SeatLink| {
        let teams = team.map_or(mine.get(), |team| vec![team]);
        let renew = TableRequest::NewSeatLink(team);
        view! {
            <div class="stack" data-seat-link>
                <p class="lead">{tr!(table.open_there, seats = seat_names(game, &teams))}</p>
                <p class="alert">{tr!(table.private)}</p>
                <Shareable address=link.link qr=link.qr />
                <p class="aside" role="status">{note()}</p>
                <Button picture="i-again" label=tr!(table.new_link) is_pending=Some(seating.is_pending(renew))
                    on_press=move || seating.ask(renew) />
            </div>
        }
    };
    let content = move || match seating.link.get() {
        Some((team, link)) => shown_link(team, link).into_any(),
        None if mine.read().len() > 1 => {
            let choices = mine.get().into_iter().map(Some).chain([None]).map(choice).collect_view();
            view! { <p class="lead">{tr!(table.which_seat)}</p> {choices} }.into_any()
        }
        None => ().into_any(),
    };
    view! { <Sheet is_open title=tr!(table.moving)><div class="stack">{content} <Alert text=seating.refusal /></div></Sheet> }
}

/// Only its button uses a private link: a chat app that fetches one for a preview changes nothing.
#[component]
pub fn ClaimSheet(game: OnlineGame, seating: Seating) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let read_key = move || seating.key.set(browser::private_key("#seat=", &format!("/g/{}", game.id())));
    browser::on_mount(read_key);
    browser::listen("hashchange", move |_: ev::Event| read_key());
    browser::watch(move || {
        let has_key = seating.key.read().is_some();
        is_open.set(has_key);
        if has_key {
            seating.ask(TableRequest::LinkedSeats);
        }
    });
    let offer = move || {
        let text = tr!(table.brings, seats = seat_names(game, &seating.linked.get()?));
        Some(view! {
            <p class="lead">{text}</p>
            <Button class="btn main" picture="i-device" label=tr!(table.claim)
                is_pending=Some(seating.is_pending(TableRequest::Claim)) on_press=move || seating.ask(TableRequest::Claim) />
        })
    };
    view! { <Sheet is_open title=tr!(table.moving)><div class="stack">{offer} <Alert text=seating.refusal /></div></Sheet> }
}
