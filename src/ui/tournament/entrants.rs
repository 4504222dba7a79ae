//! The host's list of players, and what can be done about each. It shows no points, as it may be on the projector.

use super::following::{Wish, WishButton};
use super::{Following, words};
use crate::tournament::Standing;
use crate::ui::browser;
use crate::ui::parts::{Alert, Button, NameField};
use crate::ui::words::{isolated, name_fault, tr};
use leptos::{ev, prelude::*};

#[component]
pub fn Entrants(following: Following) -> impl IntoView {
    let chosen = RwSignal::new(None::<u32>);
    let players = following.part(|view| words::by_arrival(&view.standings));
    // A player's form closes when they are renamed or removed.
    let known = Memo::new(move |_| {
        let standing = players.get().into_iter().find(|standing| Some(standing.player) == chosen.get())?;
        Some((standing.player, standing.name))
    });
    let mut earlier = None;
    browser::watch(move || {
        let now = known.get();
        if earlier.is_some() && earlier != now {
            chosen.set(None);
        }
        earlier = now;
    });
    let button = move |Standing { player, name, .. }| {
        view! { <Button label=isolated(&name) on_press=move || chosen.set(Some(player)) /> }
    };
    let list = move || {
        view! {
            <p class="lead">{move || if players.read().is_empty() { tr!(tournament.nobody_yet) } else { tr!(tournament.pick) }}</p>
            <div class="buttons entrants">{move || players.get().into_iter().map(button).collect_view()}</div>
        }
    };
    let content = move || match known.get() {
        Some((player, name)) => {
            view! { <Entrant following player name on_close=Callback::new(move |()| chosen.set(None)) /> }.into_any()
        }
        None => list().into_any(),
    };
    view! { <div class="stack">{content} <Alert text=following.refusal /></div> }
}

#[component]
fn Entrant(following: Following, player: u32, name: String, on_close: Callback<()>) -> impl IntoView {
    let who = StoredValue::new(isolated(&name));
    let typed = StoredValue::new(name.clone());
    let rename = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let name = typed.get_value();
        if name.trim().is_empty() || name_fault(&name).is_some() {
            browser::focus(".naming input");
        } else {
            following.ask(Wish::Rename(player, name));
        }
    };

    let is_awaited =
        following.part(move |view| view.standings.iter().any(|standing| standing.player == player && standing.awaited));
    let devices = following.part(move |view| {
        let standing = view.standings.iter().find(|standing| standing.player == player);
        standing.map(|standing| standing.devices.clone()).unwrap_or_default()
    });
    let admission = move |device| {
        let wish = Wish::Admit { player, device };
        view! { <WishButton following picture="i-device" wish label=tr!(tournament.device, n = device) /> }
    };
    let new_device = move || {
        let who = who.get_value();
        if is_awaited.get() {
            view! {
                <p class="panel" role="status">{tr!(tournament.offered, who = who)}</p>
                <div class="buttons">
                    <WishButton following wish=Wish::Offer(player, false) label=tr!(act.cancel) />
                    {move || devices.get().into_iter().map(admission).collect_view()}
                </div>
            }
            .into_any()
        } else {
            let wish = Wish::Offer(player, true);
            view! { <WishButton following class="row" picture="i-device" wish label=tr!(tournament.put_back) /> }
                .into_any()
        }
    };

    let is_asked = RwSignal::new(false);
    let removal = move || {
        if is_asked.get() {
            view! {
                <div class="question">
                    <p>{tr!(tournament.really_remove, who = who.get_value())}</p>
                    <Button label=tr!(act.cancel) on_press=move || is_asked.set(false) />
                    <WishButton following class="btn danger" wish=Wish::Remove(player) label=tr!(table.remove) />
                </div>
            }
            .into_any()
        } else {
            let on_press = move || is_asked.set(true);
            view! { <Button class="row" picture="i-close" label=tr!(tournament.remove) on_press /> }.into_any()
        }
    };
    view! {
        <form class="naming" on:submit=rename>
            <NameField name label=tr!(tournament.name) placeholder=tr!(tournament.name)
                on_change=Callback::new(move |name| typed.set_value(name)) />
            <button class="btn">{tr!(tournament.rename)}</button>
        </form>
        {new_device}
        {removal}
        <Button picture="i-people" label=tr!(tournament.all_players) on_press=on_close />
    }
}
