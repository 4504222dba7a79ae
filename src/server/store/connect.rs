//! Single connections, and the options that every connection has.

use super::either::{Either, either};
use super::failure::{DEADLINE, Failure, LOCK_WAIT, within};
use super::file::{beside, create_private, survive_size_limit};
use super::location::{Location, OpenError};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteLockingMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection as _, Executor, PgConnection, SqliteConnection};
use std::{io, path::Path};

pub type Connection = Either<SqliteConnection, PgConnection>;

/// A connection that is borrowed, as from a transaction.
pub type Handle<'a> = Either<&'a mut SqliteConnection, &'a mut PgConnection>;

impl<'a> From<&'a mut SqliteConnection> for Handle<'a> {
    fn from(connection: &'a mut SqliteConnection) -> Self {
        Self::Sqlite(connection)
    }
}

impl<'a> From<&'a mut PgConnection> for Handle<'a> {
    fn from(connection: &'a mut PgConnection) -> Self {
        Self::Postgres(connection)
    }
}

pub fn sqlite_options(path: &Path) -> io::Result<SqliteConnectOptions> {
    let options = SqliteConnectOptions::new()
        // SQLite would read a name that begins with `file:` as a URI.
        .filename(std::path::absolute(path)?)
        .synchronous(SqliteSynchronous::Full)
        // On macOS an ordinary sync stops short of the disk.
        .pragma("fullfsync", "ON")
        // What is deleted is overwritten. `sweep` sees to the copies that this misses.
        .pragma("secure_delete", "ON")
        // In KiB, for each connection. The system has the file's pages in memory too.
        .pragma("cache_size", "-1500")
        // Without this, each batch would also copy the pages that it changes to a temporary file.
        .pragma("temp_store", "MEMORY")
        .busy_timeout(LOCK_WAIT);
    Ok(options.disable_statement_logging())
}

pub fn postgres_options(options: &PgConnectOptions) -> PgConnectOptions {
    // PgBouncer refuses a start-up option that it does not know, such as `extra_float_digits`. No float is stored.
    options.clone().application_name("fairy-race").extra_float_digits(None).disable_statement_logging()
}

impl Connection {
    /// Opens a connection for writing, and creates an SQLite file if there is none.
    pub async fn to_write(location: &Location) -> Result<Self, OpenError> {
        if let Location::Sqlite(path) = location {
            survive_size_limit().and_then(|()| create_private(path)).map_err(|error| location.cannot_open(error))?;
        }
        Self::open(location, |options| options).await
    }

    /// Opens a connection for reading, even to an SQLite file that is damaged or on a read-only disk.
    pub async fn to_read(location: &Location) -> Result<Self, OpenError> {
        // Without `writable_schema`, SQLite reads nothing of a file that has been cut short. It must be the first
        // pragma.
        let forgiving = |options: SqliteConnectOptions| {
            let options = SqliteConnectOptions::new().filename(options.get_filename()).busy_timeout(LOCK_WAIT);
            options.pragma("writable_schema", "ON").disable_statement_logging()
        };
        let mut connection = Self::open(location, forgiving).await?;
        // SQLite reads a log through an index in a file of its own, which a read-only disk will not let it make.
        // Where there is no such file, no server is writing, and the database can be read without locks.
        if let Location::Sqlite(path) = location
            && connection.run("PRAGMA schema_version").await.is_err()
            && !beside(path, "-shm").exists()
        {
            let unlocked = |options| {
                let has_log = beside(path, "-wal").exists();
                let without_locks = if cfg!(unix) { "unix-none" } else { "win32-none" };
                let options = forgiving(options).read_only(true).immutable(!has_log);
                options.vfs(without_locks).locking_mode(SqliteLockingMode::Exclusive)
            };
            return Self::open(location, unlocked).await;
        }
        Ok(connection)
    }

    async fn open(
        location: &Location,
        adjust: impl FnOnce(SqliteConnectOptions) -> SqliteConnectOptions,
    ) -> Result<Self, OpenError> {
        let connect = async {
            Ok(match location {
                Location::Sqlite(path) => Self::Sqlite(adjust(sqlite_options(path)?).connect().await?),
                Location::Postgres(options) => Self::Postgres(postgres_options(options).connect().await?),
            })
        };
        within(DEADLINE, connect).await.map_err(|error| location.cannot_open(error))
    }

    pub fn handle(&mut self) -> Handle<'_> {
        either!(self, connection => connection.into())
    }

    pub async fn run(&mut self, sql: &'static str) -> sqlx::Result<()> {
        either!(self, connection => connection.execute(sql).await.map(drop))
    }

    pub async fn close(self) {
        let closed = async { either!(self, connection => connection.close().await) };
        within(DEADLINE, closed).await.ok();
    }
}

/// Reads the whole file, and gives SQLite's words for the first damage that it finds.
pub async fn find_damage(connection: &mut SqliteConnection) -> sqlx::Result<Option<String>> {
    match sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)").fetch_one(connection).await {
        Ok(verdict) => Ok((verdict != "ok").then_some(verdict)),
        Err(error) if Failure::of(&error) == Failure::Damaged => Ok(Some(error.to_string())),
        Err(error) => Err(error),
    }
}
