//! Deleting what has expired.

use super::failure::Failure;
use super::pool::{Store, with_connection};
use super::stored::read_ids;
use crate::table::{GameId, Millis};
use crate::tournament::TournamentId;
use std::time::Duration;

/// How long a statement that goes through the whole database may take.
const WHOLE_DATABASE: Duration = Duration::from_secs(600);

impl Store {
    /// Deletes a few of the games that have not changed since `before`, so that no move waits long for the writer.
    /// A tournament's games go with it, and not before.
    pub async fn delete_idle(&self, before: Millis) -> Result<Vec<GameId>, Failure> {
        // The test of the last event rules most games out cheaply. The test of every event is the writer's own, and
        // matters if the clock has gone back: a game that is found but never deleted would be found for ever.
        let search = "SELECT id FROM games WHERE created < $1 AND tournament IS NULL \
                      AND (SELECT at FROM events WHERE game = id ORDER BY version DESC LIMIT 1) < $1 \
                      AND NOT EXISTS (SELECT 1 FROM events WHERE game = id AND at >= $1) LIMIT 1000";
        let delete =
            "DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM events WHERE game = $1 AND at >= $2)";
        let ids = self.search_and_delete(search, delete, before).await?;
        Ok(read_ids(&ids))
    }

    /// A few of the tournaments that have not changed since `before`, in any of their games either.
    pub async fn idle_tournaments(&self, before: Millis) -> Result<Vec<TournamentId>, Failure> {
        let search = "SELECT id FROM tournaments WHERE at < $1 AND NOT EXISTS (SELECT 1 FROM games \
                      JOIN events ON game = games.id WHERE tournament = tournaments.id AND events.at >= $1) LIMIT 1000";
        let ids: Vec<String> = with_connection!(self, readers, WHOLE_DATABASE, connection => {
            sqlx::query_scalar(search).bind(before as i64).fetch_all(connection).await
        })?;
        Ok(read_ids(&ids))
    }

    /// Deletes the progress of browsers that have no game left, and have earned nothing since `before`.
    pub async fn delete_idle_progress(&self, before: Millis) -> Result<(), Failure> {
        let search = "SELECT browser FROM progress WHERE at < $1 \
                      AND NOT EXISTS (SELECT 1 FROM players WHERE players.browser = progress.browser)";
        let delete = "DELETE FROM progress WHERE browser = $1 AND at < $2";
        self.search_and_delete(search, delete, before).await?;
        Ok(())
    }

    /// Runs `delete` on each key that `search` finds, and returns the keys. The search can be long, so it takes a
    /// reading connection. A row may change meanwhile, so `delete` must test it against `before` again.
    async fn search_and_delete(
        &self,
        search: &'static str,
        delete: &'static str,
        before: Millis,
    ) -> Result<Vec<String>, Failure> {
        let keys: Vec<String> = with_connection!(self, readers, WHOLE_DATABASE, connection => {
            sqlx::query_scalar(search).bind(before as i64).fetch_all(connection).await
        })?;
        for key in &keys {
            with_connection!(self, writer, connection => {
                sqlx::query(delete).bind(key).bind(before as i64).execute(connection).await.map(drop)
            })?;
        }
        Ok(keys)
    }

    /// Deletes the push subscriptions of browsers that have no game left, and have not come since `before`.
    pub async fn delete_subscriptions(&self, before: Millis) -> Result<(), Failure> {
        let sql = "DELETE FROM subscriptions WHERE at < $1 \
                   AND NOT EXISTS (SELECT 1 FROM players WHERE players.browser = subscriptions.browser)";
        with_connection!(self, writer, connection => {
            sqlx::query(sql).bind(before as i64).execute(connection).await.map(drop)
        })
    }
}
