//! The host's controls: a bar under the projector, and a menu for what is seldom needed.

use super::Following;
use super::entrants::Entrants;
use super::following::{Wish, WishButton};
use super::host_link::HostLink;
use crate::tournament::MAX_HEATS;
use crate::ui::browser;
use crate::ui::parts::{Alert, Button, IconButton, LanguageChoice, Link, MainButton, Sheet, Switch};
use crate::ui::request::refusal_of;
use crate::ui::words::tr;
use leptos::prelude::*;

#[component]
pub fn HostBar(following: Following) -> impl IntoView {
    let [menu, players, stopping, moving, erasing] = [false; 5].map(RwSignal::new);
    let state = following.part(|view| (view.heat, view.running, view.paused, view.finished));
    // "Stop this heat?" closes when the heat ends, so that it cannot stop the next.
    let moment = following.part(|view| (view.heat, view.running));
    browser::watch(move || moment.with(|_| stopping.set(false)));
    let stop_this_heat = move || {
        let (heat, _) = moment.get();
        Wish::Stop(heat)
    };
    // A refusal was about things as they stood, so it goes when they change.
    let circumstances = following.part(|view| (view.heat, view.running, view.standings.len()));
    browser::watch(move || {
        menu.track();
        players.track();
        circumstances.with(|_| following.forget_refusal());
    });

    let gold = move |picture, label: String, wish: Wish| {
        let on_press = move || following.ask(wish.clone());
        view! { <Button class="btn main" key="d" picture label is_pending=Some(following.is_asking()) on_press /> }
    };
    let buttons = move || {
        let (heat, is_running, is_paused, is_finished) = state.get();
        let next = Wish::Start(heat + 1);
        let may_go_on = (heat as usize) < MAX_HEATS;
        let start = tr!(tournament.start, n = heat + 1);
        let stop =
            move || view! { <Button picture="flag" label=tr!(tournament.stop) on_press=move || stopping.set(true) /> };
        if is_paused {
            view! { {stop()} {gold("i-play", tr!(tournament.resume).into(), Wish::Pause(false))} }.into_any()
        } else if is_running {
            view! { {stop()} <WishButton following wish=Wish::Pause(true) picture="i-pause" label=tr!(heat.pause) /> }
                .into_any()
        } else if is_finished {
            view! {
                {may_go_on.then(|| view! { <WishButton following wish=next label=tr!(tournament.one_more) /> })}
                <Download following class="btn" />
                <MainButton picture="i-log" label=tr!(tournament.print) on_press=print />
            }
            .into_any()
        } else {
            let finish = move || {
                view! { <WishButton following wish=Wish::Finish picture="trophy" label=tr!(tournament.to_podium) /> }
            };
            view! {
                {(heat > 0).then(finish)}
                {may_go_on.then(|| gold("i-play", start, next))}
            }
            .into_any()
        }
    };
    let refusal =
        Signal::derive(move || following.refusal.get().filter(|_| !menu.get() && !players.get() && !stopping.get()));
    view! {
        <nav class="host-bar" aria-label=tr!(tournament.controls)>
            <IconButton picture="i-menu" label=tr!(menu.title) key="m" on_press=move || menu.set(true) />
            <Button picture="i-people" label=tr!(table.title) on_press=move || players.set(true) />
            <Alert text=refusal />
            {buttons}
        </nav>
        <Sheet is_open=menu title=tr!(menu.title)><HostMenu following menu moving erasing /></Sheet>
        <Sheet is_open=players title=tr!(table.title)><Entrants following /></Sheet>
        <Sheet is_open=moving title=tr!(tournament.move_powers)><HostLink following /></Sheet>
        <Sheet is_open=erasing title=tr!(tournament.erase)><Erasure following is_open=erasing /></Sheet>
        <Sheet is_open=stopping title=tr!(tournament.stop)>
            <div class="stack">
                <p class="lead">{tr!(tournament.really_stop)}</p>
                <Alert text=following.refusal />
                <div class="two">
                    <Button label=tr!(act.cancel) on_press=move || stopping.set(false) />
                    <WishButton following class="btn danger" wish=stop_this_heat() label=tr!(tournament.stop_now) />
                </div>
            </div>
        </Sheet>
    }
}

fn print() {
    _ = window().print();
}

#[component]
fn Download(following: Following, class: &'static str) -> impl IntoView {
    view! { <Link class picture="i-download" label=tr!(tournament.download) href=following.address("/results.csv") /> }
}

/// `moving` and `erasing` are the sheets that it opens in its own place.
#[component]
fn HostMenu(
    following: Following,
    menu: RwSignal<bool>,
    moving: RwSignal<bool>,
    erasing: RwSignal<bool>,
) -> impl IntoView {
    let open = move |sheet: RwSignal<bool>| {
        menu.set(false);
        sheet.set(true);
    };
    let has_results = following.part(|view| view.heats_ended() > 0);
    let results = move || {
        view! {
            <Button class="row" picture="i-log" label=tr!(tournament.print) on_press=print />
            <Download following class="row" />
        }
    };
    view! {
        <div class="rows">
            <Switch picture="i-leave" label=tr!(tournament.door) is_on=following.part(|view| view.open)
                on_turn=Callback::new(move |open| following.ask(Wish::Door(open))) />
            <Alert text=following.refusal />
            {move || has_results.get().then(results)}
            <Button class="row" picture="i-device" label=tr!(tournament.move_powers) on_press=move || open(moving) />
            <LanguageChoice class="row" />
            <Link class="row" picture="i-home" label=tr!(menu.home) href="/" />
            <Button class="row" picture="i-close" label=tr!(tournament.erase) on_press=move || open(erasing) />
        </div>
    }
}

#[component]
fn Erasure(following: Following, is_open: RwSignal<bool>) -> impl IntoView {
    let erase = Action::new_local(move |(): &()| following.erase());
    view! {
        <div class="stack">
            <p class="lead">{tr!(tournament.really_erase)}</p>
            <Alert text=refusal_of(erase) />
            <div class="two">
                <Button label=tr!(act.cancel) on_press=move || is_open.set(false) />
                <Button class="btn danger" label=tr!(home.forget_now) is_pending=Some(erase.pending())
                    on_press=move || _ = erase.dispatch_local(()) />
            </div>
        </div>
    }
}
