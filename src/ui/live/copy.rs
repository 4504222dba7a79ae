//! The copy of its game that a page leaves with the device, which goes on from it should the network fail.

use crate::session::Session;
use crate::table::{GameId, Version, View};
use crate::ui::request::{has_device, leave_copy};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct DeviceCopy {
    session: RwSignal<Session>,
    /// The [`mark`] of what the device was last left.
    left: StoredValue<Option<Version>>,
    /// The game that was played here with no network, while this one went on elsewhere.
    pub fork: RwSignal<Option<GameId>>,
}

/// What changes whenever the device needs a new copy: the version of a game that is this browser's own, and else 0.
fn mark(view: &View) -> Version {
    if view.own { view.version } else { 0 }
}

impl DeviceCopy {
    pub fn new(session: RwSignal<Session>) -> Self {
        Self { session, left: StoredValue::new(None), fork: RwSignal::new(None) }
    }

    /// Leaves the device a new copy, if it needs one.
    pub async fn update(self) {
        let view = {
            let session = self.session.read_untracked();
            let left = self.left.get_value();
            let view = session.view();
            let is_due = match &view.device {
                // The browser may have ended the service worker, whose memory alone held the game.
                Some(device) => !device.stored,
                // A game that is not this browser's own is sent once, so that the device drops any earlier copy.
                None => left != Some(mark(view)),
            };
            (is_due && has_device() && !session.has_diverged()).then(|| session.whole_view())
        };
        let Some(view) = view else { return };
        let Ok(fork) = leave_copy(&view).await else { return };
        self.left.set_value(view.device.is_none().then(|| mark(&view)));
        if fork.is_some() {
            self.fork.set(fork);
        }
    }
}
