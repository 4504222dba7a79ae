//! How to come in: the code, and its QR code.

use super::Following;
use crate::ui::browser;
use crate::ui::words::{self, tr};
use leptos::prelude::*;

/// `site` is the address at which other devices reach this server, if they can.
#[component]
pub fn Invitation(following: Following, site: Option<String>) -> impl IntoView {
    let Some(site) = site else { return view! { <LocalOnly /> }.into_any() };
    let host = site.split("//").last().unwrap_or_default().to_owned();
    let is_open = following.part(|view| view.open);
    view! {
        <div class="invitation">
            <img class="qr" src=following.address("/qr") alt=tr!(link.qr) />
            <p>
                <span class="where">{tr!(tournament.go_to)} " " <b>{host}</b></span>
                <strong data-code>{words::code(following.view.read_untracked().code)}</strong>
                {move || (!is_open.get()).then(|| view! { <span class="door">{tr!(tournament.door_is_closed)}</span> })}
            </p>
        </div>
    }
    .into_any()
}

#[component]
fn LocalOnly() -> impl IntoView {
    let port = RwSignal::new(String::new());
    browser::on_mount(move || port.set(browser::port()));
    view! {
        <div class="local-only panel stack">
            <p>{tr!(tournament.local_only)}</p>
            <p class="address">{move || format!("fairy-race serve --addr 0.0.0.0:{}", port.get())}</p>
        </div>
    }
}
