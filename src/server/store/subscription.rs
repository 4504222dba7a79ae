//! PostgreSQL's LISTEN: a connection that waits for what the other servers say.

use super::connect::postgres_options;
use super::failure::{DEADLINE, within};
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{AssertSqlSafe, Executor};
use std::time::Duration;

/// A connection that has died in silence looks like a quiet one, so it is tried after this long.
const QUIET: Duration = Duration::from_secs(5);

pub struct Subscription {
    listener: PgListener,
    /// The statement that names its channels.
    listen: String,
}

impl Subscription {
    /// `names` are written into the SQL unescaped, so they must never come from a user.
    pub(super) async fn open(options: &PgConnectOptions, names: &[String]) -> sqlx::Result<Self> {
        // It has a pool of its own: a dropped listener holds its connection until the database answers, if ever.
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
        let statement = sqlx::raw_sql(AssertSqlSafe(self.listen.clone()));
        within(DEADLINE, self.listener.execute(statement)).await.map(drop)
    }
}
