//! The browser's services. These may be called from effects and event handlers only: the server has no window.

pub mod memory;
pub mod notify;
pub mod share;
pub mod sound;

use futures_util::future::{Either, select};
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Runs `action` once, in the browser, when the view is in the page.
pub fn on_mount(action: impl FnOnce() + 'static) {
    let mut action: Option<Box<dyn FnOnce()>> = Some(Box::new(action));
    watch(move || action.take().map_or((), untrack));
}

/// Runs `action` in the browser, and again whenever a signal that it read changes.
pub fn watch(action: impl FnMut() + 'static) {
    // Boxed, like the timers below, so that the WASM holds one copy of the machinery.
    let action: Box<dyn FnMut()> = Box::new(action);
    Effect::new(action);
}

pub fn after(milliseconds: u32, action: impl FnOnce() + 'static) -> Option<TimeoutHandle> {
    let action: Box<dyn FnOnce()> = Box::new(action);
    set_timeout_with_handle(action, Duration::from_millis(milliseconds.into())).ok()
}

/// Runs `action` once the next frame is on its way to the screen. In a hidden tab, that waits until it shows.
pub fn after_frame(action: impl FnOnce() + 'static) {
    let action: Box<dyn FnOnce()> = Box::new(action);
    request_animation_frame(move || _ = after(0, action));
}

pub fn every(milliseconds: u32, action: impl Fn() + 'static) {
    let action: Box<dyn Fn()> = Box::new(action);
    set_interval(action, Duration::from_millis(milliseconds.into()));
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    let task: std::pin::Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    wasm_bindgen_futures::spawn_local(task);
}

pub async fn sleep(milliseconds: u32) {
    let timer = js_sys::Promise::new(&mut |resolve, _| {
        after(milliseconds, move || drop(resolve.call0(&resolve)));
    });
    _ = wasm_bindgen_futures::JsFuture::from(timer).await;
}

/// The task's result, or `None` if it takes longer.
pub async fn within<T>(milliseconds: u32, task: impl Future<Output = T>) -> Option<T> {
    match select(std::pin::pin!(task), std::pin::pin!(sleep(milliseconds))).await {
        Either::Left((result, _)) => Some(result),
        Either::Right(_) => None,
    }
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// A number below `limit`, for decoration and for dungeons. The game's draws are the server's.
pub fn random(limit: usize) -> usize {
    (js_sys::Math::random() * limit as f64) as usize
}

pub fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

pub fn set_attribute(selector: &str, name: &str, value: &str) {
    if let Some(element) = find(selector) {
        _ = element.set_attribute(name, value);
    }
}

pub fn root_attribute(name: &str) -> String {
    find("html").and_then(|root| root.get_attribute(name)).unwrap_or_default()
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn go_to(address: &str) {
    _ = window().location().assign(address);
}

pub fn reload() {
    _ = window().location().reload();
}

/// Changes the address bar and loads nothing.
pub fn show_address(address: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(address));
    }
}

/// The part of the address from `#` on.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

pub fn port() -> String {
    window().location().port().ok().filter(|port| !port.is_empty()).unwrap_or_else(|| "80".into())
}

/// Whether `object` has this member: plain http lacks the clipboard, sharing and notifications.
fn offers(object: &wasm_bindgen::JsValue, member: &str) -> bool {
    js_sys::Reflect::get(object, &member.into()).is_ok_and(|value| value.is_truthy())
}
