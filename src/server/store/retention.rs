//! Deleting the games that have expired, and every trace of them in an SQLite file.

use super::connect::sqlite_options;
use super::failure::Failure;
use super::location::Location;
use super::pool::{Store, with_connection};
use crate::table::{GameId, Millis};
use sqlx::{ConnectOptions, Connection, Executor};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// How long a statement that goes through the whole database may take.
const WHOLE_DATABASE: Duration = Duration::from_secs(600);

pub struct Retention {
    store: &'static Store,
    /// Whether the file may hold what has been deleted. At the start it may, from an earlier run.
    has_traces: AtomicBool,
}

impl Retention {
    pub fn new(store: &'static Store) -> Self {
        Self { store, has_traces: AtomicBool::new(true) }
    }

    /// Deletes a few of the games that have not changed since `before`, so that no move waits long for the writer.
    pub async fn delete_idle(&self, before: Millis) -> Result<Vec<GameId>, Failure> {
        // The search can be long, so a reader makes it; the writer then checks each game again.
        // The last event rules most games out cheaply. Clocks can go back, so the writer's test follows it: a game
        // that is found but never deleted would be found for ever.
        let search = "SELECT id FROM games WHERE created < $1 \
                      AND (SELECT at FROM events WHERE game = id ORDER BY version DESC LIMIT 1) < $1 \
                      AND NOT EXISTS (SELECT 1 FROM events WHERE game = id AND at >= $1) LIMIT 1000";
        let delete =
            "DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM events WHERE game = $1 AND at >= $2)";
        let ids: Vec<String> = with_connection!(self.store, readers, WHOLE_DATABASE, connection => {
            sqlx::query_scalar(search).bind(before as i64).fetch_all(connection).await
        })?;
        for id in &ids {
            self.has_traces.store(true, Ordering::Relaxed);
            with_connection!(self.store, writer, connection => {
                sqlx::query(delete).bind(id).bind(before as i64).execute(connection).await.map(drop)
            })?;
        }
        Ok(ids.iter().filter_map(|id| GameId::parse(id)).collect())
    }

    /// Deletes the push subscriptions of browsers that have no game left, and have not come since `before`.
    pub async fn delete_subscriptions(&self, before: Millis) -> Result<(), Failure> {
        let sql = "DELETE FROM subscriptions WHERE at < $1 \
                   AND NOT EXISTS (SELECT 1 FROM players WHERE players.browser = subscriptions.browser)";
        let deleted = with_connection!(self.store, writer, connection => {
            sqlx::query(sql).bind(before as i64).execute(connection).await.map(|done| done.rows_affected())
        })?;
        self.has_traces.fetch_or(deleted > 0, Ordering::Relaxed);
        Ok(())
    }

    /// Rewrites the file and empties its log. `secure_delete` would not do: it leaves the copies of a row that SQLite
    /// made when it split a page.
    pub async fn erase_traces(&self) -> Result<(), Failure> {
        let Location::Sqlite(path) = &self.store.location else { return Ok(()) };
        if !self.has_traces.load(Ordering::Relaxed) {
            return Ok(());
        }
        let rewrite = async {
            // The copy is as large as the database, which need not fit in memory.
            let mut connection = sqlite_options(path)?.pragma("temp_store", "FILE").connect().await?;
            connection.execute("VACUUM").await?;
            let is_blocked = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut connection).await?;
            connection.close().await.map(|()| is_blocked)
        };
        if self.store.attempt(WHOLE_DATABASE, rewrite).await? {
            return Err(Failure::Locked);
        }
        self.has_traces.store(false, Ordering::Relaxed);
        Ok(())
    }
}
