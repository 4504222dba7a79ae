//! PostgreSQL's NOTIFY.

use super::failure::Failure;
use super::location::Location;
use super::pool::{Store, with_connection};
use super::subscription::Subscription;
use crate::server::json::json;
use sqlx::postgres::PgConnectOptions;

/// The way by which the servers that share a database send each other news.
#[derive(Clone, Copy)]
pub struct Channel {
    store: &'static Store,
    options: &'static PgConnectOptions,
}

impl Channel {
    /// `None` for SQLite.
    pub fn of(store: &'static Store) -> Option<Self> {
        match &store.location {
            Location::Postgres(options) => Some(Self { store, options }),
            Location::Sqlite(_) => None,
        }
    }

    /// Sends pairs of a channel's name and a payload. PostgreSQL delivers equal pairs of one call only once.
    pub async fn send(self, payloads: &[(String, String)]) -> Result<(), Failure> {
        let sql = "SELECT pg_notify(pair->>0, pair->>1) FROM json_array_elements($1::json) AS pair";
        let payloads = json(&payloads);
        with_connection!(self.store, readers, connection => {
            sqlx::query(sql).bind(&payloads).execute(connection).await.map(drop)
        })
    }

    pub async fn subscribe(self, names: [String; 2]) -> sqlx::Result<Subscription> {
        Subscription::open(self.options, &names).await
    }
}
