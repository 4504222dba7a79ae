//! Moving the host's powers to another device: the private link, and the sheet that it opens.

use super::Following;
use super::following::{Wish, WishButton};
use crate::api::tournaments::AskLink;
use crate::table::SeatLink;
use crate::ui::browser;
use crate::ui::parts::{Alert, Button, Shareable, Sheet};
use crate::ui::request::{call, refusal_of};
use crate::ui::words::tr;
use leptos::{ev, prelude::*};

/// The link is made only after a warning, as this may be on the projector. It goes with its sheet.
#[component]
pub fn HostLink(following: Following) -> impl IntoView {
    let link = RwSignal::new(None);
    let ask = Action::new_local(move |(): &()| async move {
        call(AskLink { id: following.id() }).send().await.map(|made| _ = link.try_set(Some(made)))
    });
    let content = move || match link.get() {
        Some(SeatLink { link, qr }) => view! { <Shareable address=link qr /> }.into_any(),
        None => view! {
            <Button class="btn main" picture="i-link" label=tr!(tournament.show_link) is_pending=Some(ask.pending())
                on_press=move || _ = ask.dispatch_local(()) />
        }
        .into_any(),
    };
    view! {
        <div class="stack">
            <p class="lead">{tr!(tournament.move_lead)}</p>
            <p class="alert">{tr!(tournament.private)}</p>
            {content}
            <Alert text=refusal_of(ask) />
        </div>
    }
}

/// Only its button uses the link: a chat app that fetches one for a preview changes nothing.
#[component]
pub fn ClaimSheet(following: Following) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let key = RwSignal::new(None);
    let read_key = move || key.set(browser::private_key("#host=", &following.address("")));
    browser::on_mount(read_key);
    browser::listen("hashchange", move |_: ev::Event| read_key());
    let is_host = following.part(|view| view.host);
    browser::watch(move || {
        if is_host.get() && key.read().is_some() {
            key.set(None);
        }
        is_open.set(key.read().is_some());
    });
    view! {
        <Sheet is_open title=tr!(tournament.move_powers)>
            <div class="stack">
                <p class="lead">{tr!(tournament.claim_lead)}</p>
                <WishButton following class="btn main" picture="i-device" label=tr!(tournament.claim)
                    wish=Wish::Claim(key.get().unwrap_or_default()) />
                <Alert text=following.refusal />
            </div>
        </Sheet>
    }
}
