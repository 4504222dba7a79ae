//! What a server does by the clock.

use super::games::Games;
use super::limits::Limits;
use super::settings::Settings;
use super::store::Store;
use super::system::now;
use super::tasks::Tasks;
use super::tournaments::Tournaments;
use crate::table::{DAY, Millis, Problem};

pub fn start(
    tasks: &'static Tasks,
    games: &'static Games,
    tournaments: &'static Tournaments,
    store: &'static Store,
    limits: &'static Limits,
    settings: &Settings,
) {
    tasks.repeat("poll", 5, || games.catch_up_watched());
    if store.is_shared() {
        // The store logs a failure, and the next check makes up for it.
        tasks.repeat("names", 5, || async { _ = games.check_names().await });
    }
    tasks.repeat("cache", 5, || async { games.cache.sweep() });
    tasks.repeat("limits", 60, || async { limits.tidy() });
    tasks.keep_running("file", || store.keep_file_whole());
    // The store logs a failure, and the next sweep makes up for it.
    tasks.repeat("sweep", 5, || async { _ = store.sweep().await });
    tasks.repeat("progress", 600, || async { _ = store.tidy_progress(now()).await });
    if let Some(days) = settings.retention_days {
        tasks.repeat("retention", 3600, move || async move {
            let before = now().saturating_sub(Millis::from(days.get()) * DAY);
            if let Err(failure) = expire(games, tournaments, store, before).await {
                tracing::warn!(%failure, "cannot erase the games past their retention; the next try is in an hour");
            }
        });
    }
}

/// Deletes all that has been idle since `before`, a batch at a time.
async fn expire(games: &Games, tournaments: &Tournaments, store: &Store, before: Millis) -> Result<(), Problem> {
    loop {
        let idle = store.idle_tournaments(before).await?;
        for &id in &idle {
            tournaments.delete(id).await?;
        }
        let deleted = store.delete_idle(before).await?;
        if deleted.is_empty() && idle.is_empty() {
            store.delete_idle_progress(before).await?;
            return Ok(store.delete_subscriptions(before).await?);
        }
        tracing::info!(games = deleted.len(), tournaments = idle.len(), "deleted games past their retention");
        for game in deleted {
            games.cache.remove(game);
        }
    }
}
