//! What a server does by the clock.

use super::{App, now};
use crate::table::{Millis, Problem};
use std::time::Duration;

const DAY: Millis = 24 * 60 * 60 * 1000;
/// How many games one query asks about.
const POLLED: usize = 500;

impl App {
    pub(super) fn start_chores(&'static self) {
        self.every(2, || self.adopt_overdue_bot_turns());
        self.every(5, || self.catch_up_watched());
        self.every(5, || async { self.rooms.sweep() });
        self.every(20, || async { self.repeat_presence(false) });
        self.every(60, || async { self.limits.tidy() });
        if let Some(days) = self.settings.retention_days {
            self.every(3600, move || async move {
                drop(self.expire(now().saturating_sub(Millis::from(days.get()) * DAY)).await)
            });
        }
    }

    fn every<F: Future<Output = ()> + Send>(&'static self, seconds: u64, chore: impl Fn() -> F + Send + 'static) {
        self.spawn(async move {
            loop {
                chore().await;
                tokio::time::sleep(Duration::from_secs(seconds)).await;
            }
        });
    }

    /// Brings to the open pages whatever was written without this server hearing of it.
    pub(super) async fn catch_up_watched(&'static self) {
        for rooms in self.rooms.watched().chunks(POLLED) {
            let known: Vec<_> = rooms.iter().map(|room| (room.id, room.version())).collect();
            let Ok(changed) = self.store.changed(&known).await else { return };
            for room in rooms.iter().filter(|room| changed.contains(&room.id)) {
                self.catch_up(room).await.ok();
            }
        }
    }

    async fn expire(&self, before: Millis) -> Result<(), Problem> {
        loop {
            let deleted = self.store.delete_idle(before).await?;
            if deleted.is_empty() {
                return Ok(());
            }
            tracing::info!(games = deleted.len(), "deleted games past their retention");
            deleted.into_iter().for_each(|game| self.rooms.remove(game));
        }
    }
}
