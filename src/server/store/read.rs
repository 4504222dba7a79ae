//! Reading games back.

use super::{Pool, Store, either};
use crate::table::{Digest, Event, GameId, Millis, Unreadable, Version};

/// A row of `events`.
pub struct Stored {
    pub version: Version,
    pub at: Millis,
    pub text: String,
}

impl Stored {
    pub fn event(&self) -> Result<Event, Unreadable> {
        serde_json::from_str(&self.text).map_err(Unreadable::because)
    }
}

fn with_versions(rows: Vec<(String, i64)>) -> Vec<(GameId, Version)> {
    rows.into_iter().filter_map(|(id, version)| Some((GameId::parse(&id)?, version as Version))).collect()
}

impl Store {
    /// A game's events, from version `first` on.
    pub async fn events(&self, game: GameId, first: Version) -> sqlx::Result<Vec<Stored>> {
        let sql = "SELECT version, at, event FROM events WHERE game = $1 AND version >= $2 ORDER BY version";
        let rows: Vec<(i64, i64, String)> = either!(&self.readers, pool => {
            sqlx::query_as(sql).bind(game.as_str()).bind(first as i64).fetch_all(pool).await
        })?;
        let stored =
            |(version, at, text): (i64, i64, String)| Stored { version: version as Version, at: at as Millis, text };
        Ok(rows.into_iter().map(stored).collect())
    }

    /// A browser's games with their versions, the latest changed first.
    pub async fn games_of(&self, browser: Digest, limit: u32) -> sqlx::Result<Vec<(GameId, Version)>> {
        let sql = "SELECT events.game, events.version FROM players JOIN events ON events.game = players.game \
                   AND events.version = (SELECT max(version) FROM events WHERE game = players.game) \
                   WHERE browser = $1 ORDER BY at DESC LIMIT $2";
        either!(&self.readers, pool => {
            sqlx::query_as(sql).bind(browser.as_str()).bind(i64::from(limit)).fetch_all(pool).await
        })
        .map(with_versions)
    }

    /// Those of these games that have a later version than the one given.
    pub async fn changed(&self, known: &[(GameId, Version)]) -> sqlx::Result<Vec<GameId>> {
        let ids: Vec<String> = match &self.readers {
            Pool::Sqlite(pool) => {
                let sql = "SELECT key FROM json_each($1) \
                           WHERE EXISTS (SELECT 1 FROM events WHERE game = key AND version = value + 1)";
                let object: std::collections::BTreeMap<_, _> = known.iter().copied().collect();
                sqlx::query_scalar(sql).bind(crate::server::json(&object)).fetch_all(pool).await?
            }
            Pool::Postgres(pool) => {
                let sql = "SELECT key FROM unnest($1::text[], $2::bigint[]) AS known (key, value) \
                           WHERE EXISTS (SELECT 1 FROM events WHERE game = key AND version = value + 1)";
                let (ids, versions): (Vec<_>, Vec<_>) = known.iter().map(|(id, at)| (id.as_str(), *at as i64)).unzip();
                sqlx::query_scalar(sql).bind(ids).bind(versions).fetch_all(pool).await?
            }
        };
        Ok(ids.iter().filter_map(|id| GameId::parse(id)).collect())
    }

    /// The games that have been waiting for a bot since `before`, and whether bots are alone there. People go first.
    pub async fn bot_turns(&self, before: Millis, limit: u32) -> sqlx::Result<Vec<(GameId, bool)>> {
        let sql = "SELECT game, alone FROM bot_turns WHERE since <= $1 ORDER BY alone, since LIMIT $2";
        let rows: Vec<(String, bool)> = either!(&self.readers, pool => {
            sqlx::query_as(sql).bind(before as i64).bind(i64::from(limit)).fetch_all(pool).await
        })?;
        Ok(rows.into_iter().filter_map(|(id, alone)| Some((GameId::parse(&id)?, alone))).collect())
    }

    pub async fn check(&self) -> sqlx::Result<()> {
        either!(&self.readers, pool => sqlx::query("SELECT 1 FROM games LIMIT 1").execute(pool).await.map(drop))
    }
}
