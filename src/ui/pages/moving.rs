//! Moving to a new phone: the sheet that gives the private link, and the one that it opens.

use crate::api;
use crate::table::{ProblemCode, SeatLink};
use crate::ui::browser;
use crate::ui::parts::{Alert, Button, Link, Shareable, Sheet};
use crate::ui::progress;
use crate::ui::request::{call, refusal_of};
use crate::ui::words::tr;
use leptos::{ev, prelude::*};

/// A link moves the server's copy of the progress, so that copy is brought up to date first.
async fn new_link() -> Result<SeatLink, ProblemCode> {
    progress::sync(None).await?;
    call(api::AskMovingLink {}).send().await
}

#[component]
pub fn MoveOut() -> impl IntoView {
    let is_open = RwSignal::new(false);
    let link = RwSignal::new(None);
    let ask = Action::new_local(move |(): &()| async move { new_link().await.map(|made| link.set(Some(made))) });
    let refusal = refusal_of(ask);
    // A private link is not left lying in a sheet that has been closed.
    browser::watch(move || {
        is_open.track();
        link.set(None);
    });
    let content = move || match link.get() {
        Some(SeatLink { link, qr }) => view! {
            <p class="lead">{tr!(me.open_there)}</p>
            <p class="alert">{tr!(me.private)}</p>
            <Shareable address=link qr />
        }
        .into_any(),
        None => view! {
            <p class="lead">{tr!(me.move_lead)}</p>
            <p>{tr!(me.left_here)}</p>
            <p class="aside">{tr!(me.link_rules)}</p>
            <Button class="btn main" picture="i-link" label=tr!(me.make_link) is_pending=Some(ask.pending())
                on_press=move || _ = ask.dispatch_local(()) />
        }
        .into_any(),
    };
    view! {
        <Button class="btn large move" picture="i-device" label=tr!(me.moving) on_press=move || is_open.set(true) />
        <Sheet is_open title=tr!(me.moving)><div class="stack">{content} <Alert text=refusal /></div></Sheet>
    }
}

/// Only its button uses the link: a chat app that fetches one for a preview changes nothing.
#[component]
pub fn MoveIn() -> impl IntoView {
    let is_open = RwSignal::new(false);
    let read_key = move || is_open.set(browser::private_key("#move=", "/me").is_some());
    browser::on_mount(read_key);
    browser::listen("hashchange", move |_: ev::Event| read_key());

    let is_done = RwSignal::new(false);
    let arrive = Action::new_local(move |(): &()| async move {
        call(api::MoveIn { key: browser::kept_in_history().unwrap_or_default() }).send().await?;
        progress::sync(None).await?;
        browser::show_address("/me");
        is_open.set(false);
        is_done.set(true);
        Ok(())
    });
    let cause = refusal_of(arrive);
    let is_spent = move || arrive.value().get() == Some(Err(ProblemCode::BadMovingLink));
    let refusal = Signal::derive(move || {
        let cause = cause.get()?;
        Some(if is_spent() { tr!(me.spent).into() } else { cause })
    });
    let welcome = || {
        view! {
            <div class="panel stack moved-in" role="status">
                <p>{tr!(me.arrived)}</p>
                <Link class="btn main" picture="i-home" label=tr!(me.see_games) href="/" />
            </div>
        }
    };
    view! {
        {move || is_done.get().then(welcome)}
        <Sheet is_open title=tr!(me.moving)>
            <div class="stack">
                <p class="lead">{tr!(me.brings)}</p>
                <p>{tr!(me.keeps)}</p>
                <Button class="btn main" picture="i-device" label=tr!(me.bring) is_pending=Some(arrive.pending())
                    on_press=move || _ = arrive.dispatch_local(()) />
                <Alert text=refusal />
            </div>
        </Sheet>
    }
}
