//! A value that components read in small parts.

use crate::ui::browser;
use leptos::prelude::*;

/// Brings one part up to date, and says whether its component is still there.
type Update<M> = Box<dyn Fn(&M) -> bool + Send + Sync>;

/// Each part is compared, and only those that have changed wake their readers. Under a memo, every reader of every
/// part would be woken to ask.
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
            let is_same = part.try_with_untracked(|known| *known == latest);
            if is_same == Some(false) {
                part.set(latest);
            }
            is_same.is_some()
        }));
        part
    }
}
