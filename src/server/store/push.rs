//! The key that signs push messages, the browsers that take them, and the turns already announced.

use super::failure::Failure;
use super::pool::{Store, with_connection};
use crate::server::json::json;
use crate::table::{Digest, GameId, Millis, Subscription};
use serde::{Deserialize, Serialize};

/// How many subscriptions a browser keeps. It has one at a time, but does not always say when that changes.
const KEPT: i64 = 4;

/// Its JSON is in the database: only add to it.
#[derive(Serialize, Deserialize)]
pub struct Subscriber {
    pub subscription: Subscription,
    /// The address of this site, as the browser knows it. A push service is given it as the sender's.
    pub site: String,
}

impl Store {
    /// The key that every server of this database uses, which is `fresh` if there was none.
    pub async fn push_key(&self, fresh: &str) -> Result<String, Failure> {
        let read = async || {
            with_connection!(self, readers, connection => {
                sqlx::query_scalar::<_, String>("SELECT secret FROM push_key").fetch_optional(connection).await
            })
        };
        if let Some(secret) = read().await? {
            return Ok(secret);
        }
        let sql = "INSERT INTO push_key (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING";
        with_connection!(self, writer, connection => sqlx::query(sql).bind(fresh).execute(connection).await.map(drop))?;
        read().await?.ok_or(Failure::Damaged)
    }

    pub async fn subscribe(&self, browser: Digest, subscriber: &Subscriber, at: Millis) -> Result<(), Failure> {
        let insert = "INSERT INTO subscriptions (endpoint, browser, details, at) VALUES ($1, $2, $3, $4) \
                      ON CONFLICT (endpoint) DO UPDATE SET browser = $2, details = $3, at = $4";
        let trim = "DELETE FROM subscriptions WHERE browser = $1 AND endpoint NOT IN \
                    (SELECT endpoint FROM subscriptions WHERE browser = $1 ORDER BY at DESC LIMIT $2)";
        with_connection!(self, writer, connection => {
            let insert = sqlx::query(insert).bind(&subscriber.subscription.endpoint).bind(browser.as_str());
            insert.bind(json(subscriber)).bind(at as i64).execute(&mut *connection).await?;
            sqlx::query(trim).bind(browser.as_str()).bind(KEPT).execute(connection).await.map(drop)
        })
    }

    pub async fn unsubscribe(&self, browser: Digest, endpoint: &str) -> Result<(), Failure> {
        let sql = "DELETE FROM subscriptions WHERE browser = $1 AND endpoint = $2";
        // PostgreSQL refuses a text with a NUL, and no stored endpoint has one.
        let endpoint = endpoint.replace('\0', " ");
        with_connection!(self, writer, connection => {
            sqlx::query(sql).bind(browser.as_str()).bind(&endpoint).execute(connection).await.map(drop)
        })
    }

    pub async fn subscribers(&self, browser: Digest) -> Result<Vec<Subscriber>, Failure> {
        let sql = "SELECT details FROM subscriptions WHERE browser = $1";
        let rows: Vec<String> = with_connection!(self, readers, connection => {
            sqlx::query_scalar(sql).bind(browser.as_str()).fetch_all(connection).await
        })?;
        Ok(rows.iter().filter_map(|row| serde_json::from_str(row).ok()).collect())
    }

    /// Whether this is the first call, on any server, for the turn that comes after so many `steps`.
    pub async fn mark_announced(&self, game: GameId, steps: usize) -> Result<bool, Failure> {
        let sql = "INSERT INTO announced_turns (game, steps) VALUES ($1, $2) \
                   ON CONFLICT (game) DO UPDATE SET steps = $2 WHERE announced_turns.steps <> $2";
        with_connection!(self, writer, connection => {
            let query = sqlx::query(sql).bind(game.as_str()).bind(steps as i64);
            query.execute(connection).await.map(|done| done.rows_affected() > 0)
        })
    }
}
