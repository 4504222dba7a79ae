//! What a server does by the clock.

use super::games::Games;
use super::limits::Limits;
use super::settings::Settings;
use super::store::{Failure, Retention, Store};
use super::system::now;
use super::tasks::Tasks;
use crate::table::{DAY, Millis};

pub fn start(
    tasks: &'static Tasks,
    games: &'static Games,
    store: &'static Store,
    limits: &'static Limits,
    settings: &Settings,
) {
    tasks.repeat("poll", 5, || games.catch_up_watched());
    tasks.repeat("cache", 5, || async { games.cache.sweep() });
    tasks.repeat("limits", 60, || async { limits.tidy() });
    tasks.keep_running("file", || store.keep_file_whole());
    if let Some(days) = settings.retention_days {
        let retention = &*Box::leak(Box::new(Retention::new(store)));
        tasks.repeat("retention", 3600, move || async move {
            let before = now().saturating_sub(Millis::from(days.get()) * DAY);
            if let Err(failure) = expire(games, retention, before).await {
                tracing::warn!(%failure, "cannot erase the games past their retention; the next try is in an hour");
            }
        });
    }
}

async fn expire(games: &Games, retention: &Retention, before: Millis) -> Result<(), Failure> {
    loop {
        let deleted = retention.delete_idle(before).await?;
        if deleted.is_empty() {
            retention.delete_subscriptions(before).await?;
            return retention.erase_traces().await;
        }
        tracing::info!(games = deleted.len(), "deleted games past their retention");
        deleted.into_iter().for_each(|game| games.cache.remove(game));
    }
}
