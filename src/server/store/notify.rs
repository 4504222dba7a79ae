//! PostgreSQL's LISTEN and NOTIFY.

use super::connect::postgres_options;
use super::failure::{DEADLINE, Failure, within};
use super::location::Location;
use super::pool::{Store, with_connection};
use crate::server::json::json;
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{AssertSqlSafe, Executor};
use std::time::Duration;

/// A connection that has died in silence looks like a quiet one, so it is tried after this long.
const QUIET: Duration = Duration::from_secs(5);

/// What the servers of one database say to one another goes through this.
#[derive(Clone, Copy)]
pub struct Channel {
    store: &'static Store,
    options: &'static PgConnectOptions,
}

pub struct Subscription {
    listener: PgListener,
    /// The statement that names its channels.
    listen: String,
}

impl Channel {
    /// `None` for SQLite.
    pub fn of(store: &'static Store) -> Option<Self> {
        match &store.location {
            Location::Postgres(options) => Some(Self { store, options }),
            Location::Sqlite(_) => None,
        }
    }

    /// Each payload comes after its channel's name. PostgreSQL delivers equal ones of one call only once.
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

impl Subscription {
    /// `names` are written into the statement as they are.
    pub(super) async fn open(options: &PgConnectOptions, names: &[String]) -> sqlx::Result<Self> {
        // A pool of its own each time: a listener that is dropped keeps its place until the database answers.
        let pool = PgPoolOptions::new().max_connections(1).acquire_timeout(DEADLINE).idle_timeout(None);
        let pool = pool.max_lifetime(None).connect_lazy_with(postgres_options(options));
        let mut listener = PgListener::connect_with(&pool).await?;
        listener.eager_reconnect(false);
        let listen = names.iter().map(|name| format!("LISTEN {name};")).collect();
        let mut subscription = Self { listener, listen };
        subscription.listen().await?;
        Ok(subscription)
    }

    /// The next payload, or `None` once the connection is lost.
    pub async fn next(&mut self) -> sqlx::Result<Option<String>> {
        loop {
            match tokio::time::timeout(QUIET, self.listener.try_recv()).await {
                Ok(heard) => return Ok(heard?.map(|notification| notification.payload().to_owned())),
                Err(_) => self.listen().await?,
            }
        }
    }

    async fn listen(&mut self) -> sqlx::Result<()> {
        within(DEADLINE, self.listener.execute(sqlx::raw_sql(AssertSqlSafe(self.listen.clone())))).await.map(drop)
    }
}
