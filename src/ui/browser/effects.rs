//! Effects and listeners. Each ends with the component that made it, and none runs on the server.

use super::{Timer, after_frame};
use leptos::prelude::*;

/// Runs `action` once the view is in the page, and again whenever a signal that it read changes.
pub fn watch(action: impl FnMut() + 'static) {
    let action: Box<dyn FnMut()> = Box::new(action);
    Effect::new(action);
}

/// Runs `action` once, when the view is in the page.
pub fn on_mount(action: impl FnOnce() + 'static) {
    let mut action: Option<Box<dyn FnOnce()>> = Some(Box::new(action));
    watch(move || {
        if let Some(action) = action.take() {
            untrack(action);
        }
    });
}

/// Listens on the window, for an event of type `E`.
pub fn listen<E: wasm_bindgen::JsCast>(event: &'static str, handler: impl Fn(E) + 'static) {
    use wasm_bindgen::JsCast;
    listen_boxed(event, Box::new(move |event| handler(event.unchecked_into())));
}

fn listen_boxed(event: &'static str, handler: Box<dyn Fn(web_sys::Event)>) {
    on_mount(move || {
        let listener = window_event_listener_untyped(event, handler);
        on_cleanup(move || listener.remove());
    });
}

/// Runs `action` whenever the page is looked at again, from another tab, a pocket or the Back button.
pub fn on_return(action: impl Fn() + Copy + 'static) {
    for event in ["visibilitychange", "pageshow", "online"] {
        listen(event, move |_: web_sys::Event| {
            if !document().hidden() {
                untrack(action);
            }
        });
    }
}

/// Runs `action` when the view is in the page, and again on each return: after a game or a lesson, or on another day.
pub fn on_show(action: impl Fn() + Copy + 'static) {
    on_mount(action);
    on_return(action);
}

/// Runs `action` at this pace, for as long as the component lasts.
pub fn every(milliseconds: u32, action: impl Fn() + Send + Sync + 'static) {
    fn repeat(timer: Timer, milliseconds: u32, action: Callback<()>) {
        timer.start(milliseconds, move || {
            repeat(timer, milliseconds, action);
            action.run(());
        });
    }
    let timer = Timer::new();
    let action = Callback::new(move |()| action());
    on_mount(move || repeat(timer, milliseconds, action));
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    let task: std::pin::Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    wasm_bindgen_futures::spawn_local(task);
}

/// `value`, a frame late. What is drawn from it does not hold up the answer to a touch.
pub fn next_frame<T: Send + Sync + 'static>(value: impl Fn() -> T + 'static) -> ReadSignal<T> {
    let (late, set_late) = signal(untrack(&value));
    let waiting = StoredValue::new(None);
    watch(move || {
        let is_scheduled = waiting.write_value().replace(value()).is_some();
        if !is_scheduled {
            after_frame(move || {
                if let Some(newest) = waiting.try_update_value(Option::take).flatten() {
                    set_late.set(newest);
                }
            });
        }
    });
    late
}
