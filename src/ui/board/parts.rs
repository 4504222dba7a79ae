//! A value that components read in small parts.

use crate::ui::browser;
use leptos::prelude::*;

/// Brings one part up to date, and says whether its component is still there.
type Update<M> = Box<dyn Fn(&M) -> bool + Send + Sync>;

/// When the value changes, each part is compared with what it was, and only the readers of those that differ run
/// again. With a memo for each part, every reader would be woken just to ask whether its own had changed.
pub struct Parts<M: 'static> {
    whole: StoredValue<M>,
    updates: StoredValue<Vec<Update<M>>>,
}

impl<M> Clone for Parts<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Parts<M> {}

impl<M: Send + Sync> Parts<M> {
    /// `compute` runs again whenever a signal that it read changes.
    pub fn new(compute: impl Fn() -> M + 'static) -> Self {
        let parts = Self { whole: StoredValue::new(untrack(&compute)), updates: StoredValue::default() };
        browser::watch(move || {
            let whole = compute();
            parts.updates.write_value().retain(|update| update(&whole));
            parts.whole.set_value(whole);
        });
        parts
    }

    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&M) -> T + Send + Sync + 'static,
    ) -> RwSignal<T> {
        let part = RwSignal::new(pick(&self.whole.read_value()));
        self.updates.write_value().push(Box::new(move |whole| {
            let latest = pick(whole);
            let Some(is_same) = part.try_with_untracked(|known| *known == latest) else { return false };
            if !is_same {
                part.set(latest);
            }
            true
        }));
        part
    }
}
