//! The room that the dungeon has on screen.

use super::Screen;
use crate::ui::browser;
use leptos::{html, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};

/// An element's reference, and its size: `guess` until the browser has measured it.
pub fn measured(guess: Screen) -> (NodeRef<html::Div>, RwSignal<Screen>) {
    let node = NodeRef::<html::Div>::new();
    let screen = RwSignal::new(guess);
    browser::watch(move || {
        let Some(element) = node.get() else { return };
        let observed = element.clone();
        let measure = Closure::<dyn Fn()>::new(move || {
            let size = Screen::new(observed.client_width(), observed.client_height());
            // A hidden dungeon, as at the end of a game, keeps the size that it had.
            if observed.client_width() > 0 && screen.try_get_untracked().is_some_and(|known| known != size) {
                screen.set(size);
            }
        });
        if let Ok(observer) = web_sys::ResizeObserver::new(measure.into_js_value().unchecked_ref()) {
            observer.observe(&element);
        }
    });
    (node, screen)
}
