//! A server's connections to its database, and the one way in which they are used.

use super::connect::{Connection, postgres_options, sqlite_options};
use super::either::{Either, either};
use super::failure::{Failure, within};
use super::file::{ServedFile, lock_out_other_servers, survive_size_limit};
use super::location::{Location, OpenError};
use super::migrate::migrate;
use super::schema::Schema;
use crate::server::mutex::lock;
use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::SqlitePoolOptions;
use sqlx::{Database, Executor, PgPool, SqlitePool};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long a free connection to PostgreSQL is waited for. It is longer than the wait for a lock, so that a locked
/// database is reported as locked, and not as away.
const ACQUIRE: Duration = Duration::from_secs(3);

/// Set on each connection, as a connection pooler would refuse start-up options. All but the first are there for a
/// server that vanishes: they make PostgreSQL release the rows that it had locked, within 5 s.
const POSTGRES_SESSION: &str = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '4s'; \
    SET tcp_keepalives_idle = 2; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 3";

pub(super) type Pool = Either<SqlitePool, PgPool>;

pub struct Store {
    pub(super) location: Location,
    pub(super) readers: Pool,
    /// For SQLite, a single connection: it allows one writer at a time, and waiting on its lock is slow.
    pub(super) writer: Pool,
    pub(super) file: Option<ServedFile>,
    is_damaged: AtomicBool,
    last_locked: Mutex<Option<Instant>>,
}

/// Runs `$body` with a connection from one of a store's pools, within a deadline. Gives a `Result<_, Failure>`.
macro_rules! with_connection {
    ($store:expr, $pool:ident, $connection:ident => $body:expr) => {
        with_connection!($store, $pool, $crate::server::store::failure::DEADLINE, $connection => $body)
    };
    ($store:expr, $pool:ident, $deadline:expr, $connection:ident => $body:expr) => {{
        // sqlx's futures are large. Boxed, they do not swell the future of every request that awaits one.
        let work = Box::pin(async {
            $crate::server::store::either::either!(&$store.$pool, pool => {
                let mut lease = $crate::server::store::pool::Lease::new(pool.acquire().await?);
                let $connection = lease.connection();
                let outcome: sqlx::Result<_> = async { $body }.await;
                outcome.inspect_err(|error| lease.note(error))
            })
        });
        $store.attempt($deadline, work).await
    }};
}
pub(super) use with_connection;

impl Store {
    /// Opens a database for play, creating or migrating it as needed.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        // On a connection of its own: a pool would hide why it cannot connect, and gives up on a lock too soon.
        let mut connection = Connection::to_write(location).await?;
        let file = match location {
            Location::Sqlite(path) => serve_file(connection, path, location).await?,
            Location::Postgres(_) => {
                migrate(&mut connection, location).await?;
                connection.close().await;
                None
            }
        };
        Self::with_pools(location, file)
    }

    /// Opens a database that exists already, beside any server that has it open.
    pub(super) async fn open_beside(location: &Location) -> Result<Self, OpenError> {
        survive_size_limit().map_err(|error| location.cannot_open(error))?;
        let mut connection = Connection::to_read(location).await?;
        let schema = Schema::of(&mut connection, location).await?;
        connection.close().await;
        if !schema.is_current() {
            return Err(OpenError::EarlierRelease(location.to_string()));
        }
        Self::with_pools(location, None)
    }

    fn with_pools(location: &Location, file: Option<ServedFile>) -> Result<Self, OpenError> {
        let [readers, writer] = match location {
            Location::Sqlite(path) => sqlite_pools(path).map_err(|error| location.cannot_open(error))?,
            Location::Postgres(options) => postgres_pools(options),
        };
        Ok(Self {
            location: location.clone(),
            readers,
            writer,
            file,
            is_damaged: AtomicBool::new(false),
            last_locked: Mutex::new(None),
        })
    }

    /// Whether other servers may be using the database too.
    pub fn is_shared(&self) -> bool {
        !self.readers.is_sqlite()
    }

    /// The statement that begins a transaction which writes. SQLite waits for a busy lock only when it is asked for at
    /// the start.
    pub(super) fn begin(&self) -> &'static str {
        if self.writer.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN" }
    }

    /// Whether any damage has been met since the start.
    pub(super) fn is_damaged(&self) -> bool {
        self.is_damaged.load(Ordering::Relaxed)
    }

    pub(super) fn note_damage(&self, cause: &str) {
        if !self.is_damaged.swap(true, Ordering::Relaxed) {
            let remedy = "`fairy-race backup` saves the games that can still be read: restore that, or an earlier one";
            tracing::error!(cause, "the database is damaged; {remedy}");
        }
    }

    /// Runs `work` within `deadline`. An error is logged in the database's words, and returned as a `Failure`.
    pub(super) async fn attempt<T>(
        &self,
        deadline: Duration,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, Failure> {
        if let Some(file) = self.file.as_ref().filter(|file| file.has_moved()) {
            tracing::error!("{}", Failure::Moved);
            // The latest moves are saved first, as whoever reads the refusal may kill the server at once.
            Box::pin(file.empty_log()).await;
            return Err(Failure::Moved);
        }
        within(deadline, work).await.map_err(|error| self.diagnose(&error))
    }

    fn diagnose(&self, error: &sqlx::Error) -> Failure {
        let failure = Failure::of(error);
        match failure {
            Failure::Conflict => return failure,
            Failure::Damaged => self.note_damage(&error.to_string()),
            Failure::Locked => *lock(&self.last_locked) = Some(Instant::now()),
            _ => {}
        }
        tracing::error!(%error, "the database failed");
        // If the pool has no free connection just after a lock was met, they are all waiting for that lock.
        let is_behind_a_lock = matches!(error, sqlx::Error::PoolTimedOut)
            && lock(&self.last_locked).is_some_and(|last| last.elapsed() < ACQUIRE);
        if is_behind_a_lock { Failure::Locked } else { failure }
    }

    pub async fn close(&self) {
        either!(&self.readers, pool => pool.close().await);
        either!(&self.writer, pool => pool.close().await);
        if let Some(file) = &self.file {
            file.close().await;
        }
    }
}

async fn serve_file(
    mut connection: Connection,
    path: &Path,
    location: &Location,
) -> Result<Option<ServedFile>, OpenError> {
    // This mode is written into the file. It is no option of every connection, as reading a backup must not change it.
    connection.run("PRAGMA journal_mode = WAL").await.map_err(|error| location.cannot_open(error))?;
    let lock = lock_out_other_servers(path, location).await?;
    migrate(&mut connection, location).await?;
    let Either::Sqlite(connection) = connection else { return Ok(None) };
    let file = ServedFile::new(path, connection, lock).map_err(|error| location.cannot_open(error))?;
    Ok(Some(file))
}

/// The readers and the writer.
fn sqlite_pools(path: &Path) -> std::io::Result<[Pool; 2]> {
    let options = sqlite_options(path)?;
    let pool = |size| {
        let pool = SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        Pool::Sqlite(pool.connect_lazy_with(options.clone()))
    };
    Ok([pool(4), pool(1)])
}

/// The readers and the writers. With the one that listens, a server has ten connections.
fn postgres_pools(options: &PgConnectOptions) -> [Pool; 2] {
    [7, 2].map(|size| {
        let pool = PgPoolOptions::new().max_connections(size).acquire_timeout(ACQUIRE);
        let pool = pool.after_connect(|new, _| Box::pin(async { new.execute(POSTGRES_SESSION).await.map(drop) }));
        Pool::Postgres(pool.connect_lazy_with(postgres_options(options)))
    })
}

/// A connection that goes back to its pool only if it still answers.
pub(super) struct Lease<D: Database> {
    connection: PoolConnection<D>,
    is_suspect: bool,
}

impl<D: Database> Lease<D> {
    pub fn new(connection: PoolConnection<D>) -> Self {
        Self { connection, is_suspect: false }
    }

    pub fn connection(&mut self) -> &mut D::Connection {
        &mut self.connection
    }

    /// After most errors the connection is closed, and not reused. On a full disk, say, SQLite rolls back by itself,
    /// and sqlx would believe for ever that the transaction is open.
    pub fn note(&mut self, error: &sqlx::Error) {
        self.is_suspect = !matches!(Failure::of(error), Failure::Conflict | Failure::Locked);
    }
}

impl<D: Database> Drop for Lease<D> {
    fn drop(&mut self) {
        if self.is_suspect {
            self.connection.close_on_drop();
        } else {
            // Left to itself, sqlx pings with no deadline, and a silent connection keeps its place for ever.
            tokio::spawn(tokio::time::timeout(ACQUIRE, self.connection.return_to_pool()));
        }
    }
}
