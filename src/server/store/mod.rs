//! The games on disk, in SQLite or PostgreSQL. Every statement is the same for both unless it says otherwise.

mod append;
mod open;
mod read;
mod upkeep;

pub use append::{Appender, BotTurn, Write};
pub use open::{Location, OpenError};
pub use read::Stored;

use crate::table::{Code, Problem};
use sqlx::{PgPool, SqlitePool};

#[derive(Clone)]
pub struct Store {
    readers: Pool,
    /// For SQLite, a single connection: it allows one writer at a time, and waiting on its lock is slow.
    writer: Pool,
}

#[derive(Clone)]
enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// Compiles `$body` once for each database, with `$pool` bound to that database's own pool.
macro_rules! either {
    ($any:expr, $pool:ident => $body:expr) => {
        match $any {
            $crate::server::store::Pool::Sqlite($pool) => $body,
            $crate::server::store::Pool::Postgres($pool) => $body,
        }
    };
}
use either;

impl Store {
    /// The pool on which servers can notify one another, if the database has such a thing.
    pub fn postgres(&self) -> Option<&PgPool> {
        match &self.readers {
            Pool::Postgres(pool) => Some(pool),
            Pool::Sqlite(_) => None,
        }
    }

    pub async fn close(&self) {
        either!(&self.readers, pool => pool.close().await);
        either!(&self.writer, pool => pool.close().await);
    }
}

/// The log gets the database's own words. The caller gets the kind of failure, which names no path and no host.
impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        let words = error.to_string();
        let state = if words.contains("lock") {
            "is locked"
        } else if ["full", "space", "disk"].iter().any(|word| words.contains(word)) {
            "cannot be written to, and its disk may be full"
        } else {
            "does not answer"
        };
        Self::new(Code::Database, format!("the database {state}; try again in a moment"))
    }
}
