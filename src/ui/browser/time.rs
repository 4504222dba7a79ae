//! Waiting. Nothing here reads the wall clock, which its owner can put back.

use leptos::prelude::*;
use std::time::Duration;

/// Runs `action` later, even if its component has gone, so it must touch no signal. Use a [`Timer`] for one that does.
pub fn after(milliseconds: u32, action: impl FnOnce() + 'static) -> Option<TimeoutHandle> {
    let action: Box<dyn FnOnce()> = Box::new(action);
    set_timeout_with_handle(action, Duration::from_millis(milliseconds.into())).ok()
}

/// One wait at a time, which ends with the component that made the timer.
#[derive(Clone, Copy)]
pub struct Timer {
    wait: StoredValue<Option<TimeoutHandle>>,
}

impl Timer {
    pub fn new() -> Self {
        let timer = Self { wait: StoredValue::new(None) };
        on_cleanup(move || timer.cancel());
        timer
    }

    /// Takes the place of the wait under way.
    pub fn start(self, milliseconds: u32, action: impl FnOnce() + 'static) {
        self.start_boxed(milliseconds, Box::new(action));
    }

    fn start_boxed(self, milliseconds: u32, action: Box<dyn FnOnce()>) {
        self.cancel();
        let ring = move || {
            self.wait.set_value(None);
            untrack(action);
        };
        self.wait.set_value(after(milliseconds, ring));
    }

    pub fn cancel(self) {
        if let Some(wait) = self.wait.try_update_value(Option::take).flatten() {
            wait.clear();
        }
    }

    pub fn is_running(self) -> bool {
        self.wait.read_value().is_some()
    }
}

/// Runs `action` once the next frame is on its way to the screen, or soon in a hidden tab, which has no frames.
pub fn after_frame(action: impl FnOnce() + 'static) {
    after_frame_boxed(Box::new(action));
}

fn after_frame_boxed(action: Box<dyn FnOnce()>) {
    let soon = move || _ = after(0, action);
    if document().hidden() { soon() } else { request_animation_frame(soon) }
}

pub async fn sleep(milliseconds: u32) {
    let timer = js_sys::Promise::new(&mut |resolve, _| {
        after(milliseconds, move || drop(resolve.call0(&resolve)));
    });
    _ = wasm_bindgen_futures::JsFuture::from(timer).await;
}
