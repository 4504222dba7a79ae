//! What a server asks of its database, besides appending to it.

use super::failure::Failure;
use super::pool::{Store, with_connection};
use super::stored::{StoredEvent, read_ids};
use crate::server::json::json;
use crate::table::{Digest, GameId, Head, MAX_VERSION, Millis, Version};
use std::collections::BTreeMap;

/// The most events that one query reads, so that even the longest game meets each deadline on a slow machine.
const PAGE: usize = 4096;

/// A game's id, and the version and time of its latest event.
type Listed = (String, Option<i64>, Option<i64>);

fn parse_listed((id, version, at): Listed) -> Option<(GameId, Option<Head>)> {
    let head = version.zip(at).map(|(version, at)| Head { version: version as Version, at: at as Millis });
    Some((GameId::parse(&id)?, head))
}

impl Store {
    /// A game's events, from version `first` on.
    pub async fn events(&self, game: GameId, first: Version) -> Result<Vec<StoredEvent>, Failure> {
        let sql = "SELECT version, at, event FROM events WHERE game = $1 AND version >= $2 ORDER BY version LIMIT $3";
        let mut events: Vec<StoredEvent> = Vec::new();
        loop {
            let next = events.last().map_or(first, |last| last.version.saturating_add(1));
            let rows: Vec<(i64, i64, String)> = with_connection!(self, readers, connection => {
                sqlx::query_as(sql).bind(game.as_str()).bind(next as i64).bind(PAGE as i64).fetch_all(connection).await
            })?;
            let is_last = rows.len() < PAGE;
            events.extend(rows.into_iter().map(|(version, at, text)| StoredEvent::new(version, at, text)));
            // A damaged index can give the same versions again and again.
            if is_last || events.len() as Version > MAX_VERSION {
                break;
            }
        }
        // Damage can also hide rows without an error.
        if events.is_empty() && self.is_damaged() && self.has_game(game).await? {
            return Err(Failure::Damaged);
        }
        Ok(events)
    }

    async fn has_game(&self, game: GameId) -> Result<bool, Failure> {
        let sql = "SELECT EXISTS (SELECT 1 FROM games WHERE id = $1)";
        with_connection!(self, readers, connection => {
            sqlx::query_scalar(sql).bind(game.as_str()).fetch_one(connection).await
        })
    }

    /// A browser's games, each with the head of its events, the latest changed first. If the events are damaged, the
    /// games come with no head and in no order. If the list is damaged too, it is empty, so that the home page still
    /// opens.
    pub async fn games_of(&self, browser: Digest, limit: u32) -> Result<Vec<(GameId, Option<Head>)>, Failure> {
        let in_order = "SELECT events.game, events.version, at FROM players JOIN events ON events.game = players.game \
                        AND events.version = (SELECT max(version) FROM events WHERE game = players.game) \
                        WHERE browser = $1 AND listed ORDER BY at DESC LIMIT $2";
        let without_events = "SELECT game, NULL, NULL FROM players WHERE browser = $1 AND listed LIMIT $2";
        for sql in [in_order, without_events] {
            let rows: Result<Vec<Listed>, _> = with_connection!(self, readers, connection => {
                sqlx::query_as(sql).bind(browser.as_str()).bind(i64::from(limit)).fetch_all(connection).await
            });
            match rows {
                Err(Failure::Damaged) => continue,
                rows => return Ok(rows?.into_iter().filter_map(parse_listed).collect()),
            }
        }
        Ok(Vec::new())
    }

    /// The games whose ids begin with `prefix`, the oldest first.
    pub async fn games_beginning(&self, prefix: &str) -> Result<Vec<GameId>, Failure> {
        // `~` sorts after every letter and digit.
        let sql = "SELECT id FROM games WHERE id > $1 AND id < $2 ORDER BY created LIMIT 8";
        let ids: Vec<String> = with_connection!(self, readers, connection => {
            sqlx::query_scalar(sql).bind(prefix).bind(format!("{prefix}~")).fetch_all(connection).await
        })?;
        Ok(read_ids(&ids))
    }

    /// Puts `game` in the list of `browser`, or takes it out until its seats next change.
    pub async fn list(&self, game: GameId, browser: Digest, on: bool) -> Result<(), Failure> {
        let sql = "UPDATE players SET listed = $3 WHERE game = $1 AND browser = $2";
        with_connection!(self, writer, connection => {
            sqlx::query(sql).bind(game.as_str()).bind(browser.as_str()).bind(on).execute(connection).await.map(drop)
        })
    }

    /// Drops the events that follow a missing version, which no history leads to.
    pub async fn drop_after_gap(&self, game: GameId, missing: Version) -> Result<(), Failure> {
        // Damage can hide a row that a backup would still find.
        if self.is_damaged() {
            return Err(Failure::Damaged);
        }
        let sql = "DELETE FROM events WHERE game = $1 AND version > $2 \
                   AND NOT EXISTS (SELECT 1 FROM events WHERE game = $1 AND version = $2)";
        with_connection!(self, writer, connection => {
            sqlx::query(sql).bind(game.as_str()).bind(missing as i64).execute(connection).await.map(drop)
        })
    }

    /// Those of these games whose latest event is not the one given, or that are gone.
    pub async fn changed(&self, known: &[(GameId, Head)]) -> Result<Vec<GameId>, Failure> {
        let sql = if self.is_shared() {
            "SELECT key FROM json_each_text($1::json) WHERE value IS DISTINCT FROM \
             (SELECT version || ' ' || at FROM events WHERE game = key ORDER BY version DESC LIMIT 1)"
        } else {
            "SELECT key FROM json_each($1) WHERE value IS DISTINCT FROM \
             (SELECT version || ' ' || at FROM events WHERE game = key ORDER BY version DESC LIMIT 1)"
        };
        let heads = known.iter().map(|(game, head)| (game, format!("{} {}", head.version, head.at)));
        let known = json(&heads.collect::<BTreeMap<_, _>>());
        let ids: Vec<String> = with_connection!(self, readers, connection => {
            sqlx::query_scalar(sql).bind(&known).fetch_all(connection).await
        })?;
        Ok(read_ids(&ids))
    }

    /// The games that have waited for a bot since `before`, and whether each has only bots. Those with people come
    /// first.
    pub async fn bot_turns(&self, before: Millis, limit: u32) -> Result<Vec<(GameId, bool)>, Failure> {
        let sql = "SELECT game, alone FROM bot_turns WHERE since <= $1 ORDER BY alone, since LIMIT $2";
        let rows: Vec<(String, bool)> = with_connection!(self, readers, connection => {
            sqlx::query_as(sql).bind(before as i64).bind(i64::from(limit)).fetch_all(connection).await
        })?;
        Ok(rows.into_iter().filter_map(|(id, alone)| Some((GameId::parse(&id)?, alone))).collect())
    }

    /// Stops offering a bot's turn that cannot be played, unless the game has moved past `version`.
    pub async fn forget_bot_turn(&self, game: GameId, version: Version) -> Result<(), Failure> {
        let sql = "DELETE FROM bot_turns WHERE game = $1 AND version <= $2";
        with_connection!(self, writer, connection => {
            sqlx::query(sql).bind(game.as_str()).bind(version as i64).execute(connection).await.map(drop)
        })
    }
}
