//! The copy of its game that a page leaves with the device, which can then go on from the last confirmed step.

use crate::session::Session;
use crate::table::{Version, View};
use crate::ui::browser::{self, Timer};
use crate::ui::request::leave_copy;
use leptos::{ev, prelude::*};

/// Out of the way of the frames that answer a touch.
const DELAY_MILLISECONDS: u32 = 100;

#[derive(Clone, Copy)]
pub struct DeviceCopy {
    session: RwSignal<Session>,
    /// The [`mark`] of what the device was last left.
    left: StoredValue<Option<Version>>,
}

fn mark(view: &View) -> Version {
    if view.own { view.version } else { 0 }
}

impl DeviceCopy {
    pub fn new(session: RwSignal<Session>, has_changed: ReadSignal<()>) -> Self {
        let (copy, timer) = (Self { session, left: StoredValue::new(None) }, Timer::new());
        let soon = move || timer.start(DELAY_MILLISECONDS, move || browser::spawn(copy.update()));
        browser::watch(move || {
            has_changed.track();
            soon();
        });
        browser::listen("device-news", move |_: ev::Event| soon());
        copy
    }

    pub async fn update(self) {
        let view = {
            let (session, left) = (self.session.read_untracked(), self.left.get_value());
            let view = session.view();
            let is_due = match view.device {
                // The browser may have ended the service worker, whose memory alone held the game.
                Some(device) => !device.stored,
                // Told once of a game that is not this browser's own, it drops any copy from when it was.
                None => left != Some(mark(view)),
            };
            (is_due && browser::has_device()).then(|| session.whole_view())
        };
        if let Some(view) = view
            && leave_copy(&view).await
        {
            self.left.set_value(Some(mark(&view)));
        }
    }
}
