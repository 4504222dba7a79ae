//! What can wait a frame. A touch is answered first by the fioles, the prompt and the buttons; figures, faces and
//! the log, which cost more to draw, follow in the next frame.

use super::Stage;
use crate::ui::browser;
use leptos::prelude::*;

impl Stage {
    /// A memo that is worked out again a frame after any change to the stage. `value` may read only what
    /// [`Stage::catch_up_later`] watches.
    pub(super) fn later<T: PartialEq + Send + Sync + 'static>(
        self,
        value: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |known| {
            self.frame.track();
            untrack(|| value(known))
        })
    }

    pub(super) fn catch_up_later(self) {
        browser::watch(move || {
            _ = (self.position.get(), self.shown.get(), self.busy.get(), self.acting.get(), self.hand.get());
            _ = (self.selection.get(), self.drag.get(), self.duel.get());
            self.entries.track();
            self.notes.track();
            self.mine.track();
            self.autopilot.track();
            self.is_practice.track();
            browser::after_frame(move || _ = self.frame.try_set(()));
        });
    }
}
