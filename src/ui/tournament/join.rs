//! A player's way in: with a name, typed or made up, or back into the place that the host offers them.

use super::Following;
use super::following::{Wish, WishButton};
use crate::tournament::{MAX_PLAYERS, Standing};
use crate::ui::browser;
use crate::ui::parts::{Alert, Art, Button, NameField, aria};
use crate::ui::words::{isolated, name_fault, tr};
use leptos::{ev, prelude::*};

fn made_up_name() -> String {
    let any = |list: &'static str| {
        let count = list.split(' ').count();
        list.split(' ').nth(browser::random(count as u32) as usize).unwrap_or_default()
    };
    tr!(tournament.made_up, quality = any(tr!(tournament.qualities)), animal = any(tr!(tournament.animals)))
}

#[component]
pub fn Join(following: Following) -> impl IntoView {
    let typed = StoredValue::new(String::new());
    // The field keeps its own text, so it is drawn again for a name that is made up.
    let offered = RwSignal::new(String::new());
    let is_missing = RwSignal::new(false);
    let set_name = move |name: String| {
        typed.set_value(name);
        is_missing.set(false);
    };
    let make_one_up = move || {
        offered.set(made_up_name());
        set_name(offered.get());
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let name = typed.get_value();
        is_missing.set(name.trim().is_empty());
        if is_missing.get() || name_fault(&name).is_some() {
            browser::focus(".entry input");
        } else {
            following.ask(Wish::Join(name));
        }
    };
    let form = move || {
        let field = move || {
            let label = tr!(tournament.your_name);
            view! { <NameField name=offered.get() label placeholder=label on_change=Callback::new(set_name) /> }
        };
        view! {
            <form class="entry stack" method="dialog" on:submit=submit>
                {field}
                <Button picture="i-dice" label=tr!(tournament.make_one_up) on_press=make_one_up />
                <button class="btn main large" aria-busy=move || aria(following.is_asking().get())>
                    <Art name="i-play" />
                    {tr!(home.join)}
                </button>
            </form>
        }
    };

    let obstacle = following.part(|view| {
        if view.finished {
            Some(tr!(tournament.over).to_owned())
        } else if !view.open {
            Some(tr!(tournament.door_closed).into())
        } else {
            (view.standings.len() >= MAX_PLAYERS).then(|| tr!(tournament.full, n = MAX_PLAYERS))
        }
    });
    let has_offer = following.part(|view| view.standings.iter().any(|standing| standing.awaited));
    let was_removed = following.part(|view| view.removed);
    let refusal = Signal::derive(move || {
        let refusal = following.refusal.get().filter(|refusal| obstacle.read().as_ref() != Some(refusal));
        if is_missing.get() { Some(tr!(tournament.needs_a_name).into()) } else { refusal }
    });
    view! {
        {move || was_removed.get().then(|| view! { <p class="panel" role="status">{tr!(tournament.removed)}</p> })}
        <OfferedPlaces following />
        {move || match obstacle.get() {
            Some(_) if has_offer.get() => ().into_any(),
            Some(text) => view! { <p class="panel lead" role="status">{text}</p> }.into_any(),
            None => form().into_any(),
        }}
        <Alert text=refusal />
    }
}

/// The places that the host offers back to their players, for a device that has had no seat yet. On one that has
/// joined they are folded away, as taking one gives up its own name.
#[component]
pub fn OfferedPlaces(following: Following) -> impl IntoView {
    // Each place, with this device's number where it has asked.
    let offered = following.part(|view| {
        let has_played = view.own_standing().is_some_and(|own| own.has_played());
        let is_free = !has_played && view.my_game.is_none();
        let awaited = view.standings.iter().filter(|other| is_free && other.awaited && Some(other.player) != view.me);
        let place = |other: &Standing| {
            let device = view.device.filter(|device| other.devices.contains(device));
            (other.player, isolated(&other.name), device)
        };
        awaited.map(place).collect::<Vec<_>>()
    });
    let button = move |(player, who, device): (u32, String, Option<u32>)| {
        if let Some(device) = device {
            return view! { <p class="panel lead" role="status">{tr!(tournament.show_device, n = device, who = who)}</p> }.into_any();
        }
        let wish = Wish::Return(player);
        let label = tr!(tournament.i_am, who = who);
        view! { <WishButton following class="btn learn large" picture="i-device" wish label /> }.into_any()
    };
    let own_name = following.part(|view| view.own_standing().map(|own| isolated(&own.name)));
    move || {
        let buttons = offered.get().into_iter().map(button).collect_view();
        let Some(who) = own_name.get().filter(|_| !offered.read().is_empty()) else { return buttons.into_any() };
        let has_asked = offered.read().iter().any(|(_, _, device)| device.is_some());
        view! {
            <details open=has_asked>
                <summary class="row"><span>{tr!(tournament.had_a_place)}</span></summary>
                <div class="stack"><p>{tr!(tournament.gives_up, who = who)}</p> {buttons}</div>
            </details>
        }
        .into_any()
    }
}
