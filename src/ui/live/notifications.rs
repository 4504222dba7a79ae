//! The switch for "tell me when it is my turn".

use crate::api;
use crate::table::{ProblemCode, Subscription};
use crate::ui::browser::push::{self, Obstacle};
use crate::ui::browser::{self, memory::Preference};
use crate::ui::parts::{Alert, Switch};
use crate::ui::request::call;
use crate::ui::words::{self, tr};
use leptos::{ev, prelude::*};

/// A subscription can lapse, and its language change, so each visit to a seat makes it anew.
pub fn renew_notifications() {
    browser::spawn(async {
        if is_on().await && subscribe().await == Err(ProblemCode::NoPush) {
            Preference::NOTIFY.set(false);
        }
    });
}

/// A permission that has been taken back turns the switch off.
async fn is_on() -> bool {
    if Preference::NOTIFY.is_on() && !push::is_allowed().await {
        Preference::NOTIFY.set(false);
    }
    Preference::NOTIFY.is_on()
}

async fn subscribe() -> Result<(), ProblemCode> {
    let key = call(api::PushKey {}).send().await?.ok_or(ProblemCode::NoPush)?;
    let subscription = push::subscribe(&key).await.ok_or(ProblemCode::NoPush)?;
    tell_server(subscription, true).await
}

async fn unsubscribe() -> Result<(), ProblemCode> {
    if let Some(ended) = push::unsubscribe().await {
        // Should this be lost, the push service will tell the server.
        _ = tell_server(ended, false).await;
    }
    Ok(())
}

async fn tell_server([endpoint, p256dh, auth]: [String; 3], on: bool) -> Result<(), ProblemCode> {
    let subscription = Subscription { endpoint, p256dh, auth, language: tr!(site.language).into() };
    call(api::Notify { subscription, on }).send().await
}

async fn turn(on: bool) -> Result<(), String> {
    if on && !push::ask().await {
        return Err(tr!(push.blocked).into());
    }
    let switched = if on { subscribe().await } else { unsubscribe().await };
    switched.map_err(words::problem)?;
    Preference::NOTIFY.set(on);
    Ok(())
}

#[component]
pub fn NotificationSwitch() -> impl IntoView {
    let obstacle = RwSignal::new(push::obstacle().map(|obstacle| match obstacle {
        Obstacle::PlainHttp => tr!(push.plain_http),
        Obstacle::HomeScreen => tr!(push.home_screen),
        Obstacle::Browser => tr!(push.browser),
    }));
    if obstacle.get_untracked().is_none() {
        browser::spawn(async move {
            if call(api::PushKey {}).send().await == Ok(None) {
                obstacle.try_set(Some(tr!(push.turned_off)));
            }
        });
    }
    let shows_on = RwSignal::new(Preference::NOTIFY.is_on());
    let refusal = RwSignal::new(None);
    let refresh = move || browser::spawn(async move { _ = shows_on.try_set(is_on().await) });
    refresh();
    browser::listen("focus", move |_: ev::Event| refresh());
    let on_turn = Callback::new(move |on: bool| {
        browser::spawn(async move {
            refusal.try_set(turn(on).await.err());
            refresh();
        });
    });
    let switch = move || match obstacle.get() {
        Some(text) => view! { <p class="aside" data-no-push>{text}</p> }.into_any(),
        None => view! { <Switch picture="i-bell" label=tr!(push.switch) is_on=shows_on on_turn /> }.into_any(),
    };
    view! { {switch} <Alert text=refusal /> }
}
