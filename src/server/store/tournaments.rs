//! What a server asks of its database about tournaments.

use super::failure::Failure;
use super::pool::{Store, with_connection};
use super::stored::read_ids;
use super::tournament_rows::{StoredTournament, TournamentRow, TournamentRows};
use crate::table::{Digest, GameId, Millis, Version};
use crate::tournament::{Listed, TournamentId};
use sqlx::Connection;

/// The most tournaments on a home page.
const LISTED: i64 = 20;

impl Store {
    pub async fn tournament(&self, id: TournamentId) -> Result<StoredTournament, Failure> {
        with_connection!(self, readers, connection => connection.read_tournament(id).await)
    }

    /// Stores all of it or none. Says whether it was stored, which it is not when another event took its version.
    pub async fn append_to_tournament(&self, row: &TournamentRow) -> Result<bool, Failure> {
        let outcome = with_connection!(self, writer, connection => {
            let mut transaction = connection.begin_with(self.begin()).await?;
            transaction.write_tournament(row).await?;
            transaction.commit().await
        });
        match outcome {
            Ok(()) => Ok(true),
            Err(Failure::Conflict) => Ok(false),
            Err(failure) => Err(failure),
        }
    }

    /// The tournaments with a heat to look after.
    pub async fn due_tournaments(&self) -> Result<Vec<TournamentId>, Failure> {
        let ids: Vec<String> = with_connection!(self, readers, connection => {
            sqlx::query_scalar("SELECT id FROM tournaments WHERE due").fetch_all(connection).await
        })?;
        Ok(read_ids(&ids))
    }

    /// Takes one off that list, unless it has moved past `version`. Its next event puts it back.
    pub async fn rest_tournament(&self, id: TournamentId, version: Version) -> Result<(), Failure> {
        let sql = "UPDATE tournaments SET due = FALSE WHERE id = $1 AND version <= $2";
        with_connection!(self, writer, connection => {
            sqlx::query(sql).bind(id.as_str()).bind(version as i64).execute(connection).await.map(drop)
        })
    }

    pub async fn tournaments_beginning(&self, prefix: &str) -> Result<Vec<TournamentId>, Failure> {
        self.ids("SELECT id FROM tournaments WHERE id > $1 AND id < $1 || '~' LIMIT 8", prefix).await
    }

    /// The tournaments that `browser` hosts or plays in.
    pub async fn every_tournament_of(&self, browser: Digest) -> Result<Vec<TournamentId>, Failure> {
        let sql = "SELECT id FROM tournaments WHERE host = $1 UNION SELECT tournament FROM entrants WHERE browser = $1";
        self.ids(sql, browser.as_str()).await
    }

    /// The tournaments that `browser` hosts, and those that it plays in that have changed since `recent`, latest first.
    pub async fn listed_tournaments(&self, browser: Digest, recent: Millis) -> Result<Vec<Listed>, Failure> {
        let sql = "SELECT id, title, at FROM tournaments WHERE host = $1 \
                   UNION SELECT id, title, at FROM entrants JOIN tournaments ON id = tournament \
                   WHERE browser = $1 AND at > $2 ORDER BY at DESC LIMIT $3";
        let rows: Vec<(String, Option<String>, i64)> = with_connection!(self, readers, connection => {
            sqlx::query_as(sql).bind(browser.as_str()).bind(recent as i64).bind(LISTED).fetch_all(connection).await
        })?;
        let listed = |(id, name, at): (String, _, i64)| {
            Some(Listed { id: TournamentId::parse(&id)?, name, is_recent: at > recent as i64 })
        };
        Ok(rows.into_iter().filter_map(listed).collect())
    }

    /// Returns its games, or `None` if there was no such tournament. The schema deletes them with it, and every name.
    pub async fn delete_tournament(&self, id: TournamentId) -> Result<Option<Vec<GameId>>, Failure> {
        let games = self.ids("SELECT id FROM games WHERE tournament = $1", id.as_str()).await?;
        let deleted = with_connection!(self, writer, connection => {
            let delete = sqlx::query("DELETE FROM tournaments WHERE id = $1").bind(id.as_str());
            delete.execute(connection).await.map(|done| done.rows_affected())
        })?;
        Ok((deleted > 0).then_some(games))
    }
}
