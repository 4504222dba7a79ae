//! Finding a database, connecting to it and bringing its schema up to date.

use super::{Pool, Store, either};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Executor, SqlStr};
use std::{fmt, io, path::Path, path::PathBuf, time::Duration};

/// Each migration's name, and its text for SQLite and for PostgreSQL.
const MIGRATIONS: &[(&str, &str, &str)] = &[(
    "games",
    include_str!("../../../migrations/sqlite/1_games.sql"),
    include_str!("../../../migrations/postgres/1_games.sql"),
)];

/// How long a request waits for a lock or a connection before it is refused.
const WAIT: Duration = Duration::from_secs(2);

/// Where a database is. It is displayed without its password.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("a database is given as sqlite:PATH or postgres://USER:PASSWORD@HOST/NAME")]
    Url,
    #[error("this user has no data folder; name a database with --database sqlite:PATH")]
    NoDataFolder,
    #[error("{0} comes from a later release of fairy-race; run that release, or restore a backup made by this one")]
    LaterRelease(String),
    #[error("cannot open {0}: {1}; check that it is there and that this user may use it, or name another database")]
    Failed(String, String),
}

impl Location {
    /// Reads a `--database` setting. Without one, the games are kept in the user's data folder.
    pub fn of(url: Option<&str>) -> Result<Self, OpenError> {
        let Some(url) = url else {
            let folders = directories::ProjectDirs::from("", "", "fairy-race").ok_or(OpenError::NoDataFolder)?;
            return Ok(Self::Sqlite(folders.data_dir().join("games.db")));
        };
        match url.split_once(':') {
            Some(("sqlite", path)) => {
                // Other programs' habits: `sqlite://PATH`, and asking for the file to be created.
                let path = path.strip_prefix("//").unwrap_or(path).trim_end_matches("?mode=rwc");
                if matches!(path, "" | ":memory:") { Err(OpenError::Url) } else { Ok(Self::Sqlite(path.into())) }
            }
            Some(("postgres" | "postgresql", _)) => {
                url.parse().map(|options| Self::Postgres(Box::new(options))).map_err(|_| OpenError::Url)
            }
            _ => Err(OpenError::Url),
        }
    }

    fn failed(&self, cause: impl ToString) -> OpenError {
        OpenError::Failed(self.to_string(), cause.to_string())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "sqlite:{}", path.display()),
            Self::Postgres(at) => {
                write!(f, "postgres://{}:{}/{}", at.get_host(), at.get_port(), at.get_database().unwrap_or_default())
            }
        }
    }
}

impl Store {
    /// Opens a database for play, creating or migrating it as needed.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        if let Location::Sqlite(path) = location {
            create_private(path).map_err(|error| location.failed(error))?;
        }
        let store = Self::connect(location).await.map_err(|error| location.failed(error))?;
        // Not on every connection: it is written in the file, and a backup that is only read must stay as it is.
        store.set_journal("PRAGMA journal_mode = WAL").await.map_err(|error| location.failed(error))?;
        let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sqlite, postgres))| {
            let sql = if store.postgres().is_some() { postgres } else { sqlite };
            Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
        });
        let migrator = Migrator::with_migrations(migrations.collect());
        match either!(&store.writer, pool => migrator.run(pool).await) {
            Ok(()) => Ok(store),
            Err(MigrateError::VersionMissing(_)) => Err(OpenError::LaterRelease(location.to_string())),
            Err(error) => Err(location.failed(error)),
        }
    }

    /// Opens a database to copy it, and leaves its schema as it is.
    pub async fn open_existing(location: &Location) -> Result<Self, OpenError> {
        let store = Self::connect(location).await.map_err(|error| location.failed(error))?;
        let sql = "SELECT max(version) FROM _sqlx_migrations";
        let latest: Result<i64, _> = either!(&store.readers, pool => sqlx::query_scalar(sql).fetch_one(pool).await);
        if latest.map_err(|error| location.failed(error))? > MIGRATIONS.len() as i64 {
            return Err(OpenError::LaterRelease(location.to_string()));
        }
        Ok(store)
    }

    pub(super) async fn set_journal(&self, pragma: &'static str) -> sqlx::Result<()> {
        match &self.writer {
            Pool::Sqlite(pool) => sqlx::query(pragma).execute(pool).await.map(drop),
            Pool::Postgres(_) => Ok(()),
        }
    }

    async fn connect(location: &Location) -> sqlx::Result<Self> {
        Ok(match location {
            Location::Sqlite(path) => {
                let options = SqliteConnectOptions::new()
                    .filename(path)
                    .synchronous(SqliteSynchronous::Full)
                    // On macOS an ordinary sync stops short of the disk.
                    .pragma("fullfsync", "ON")
                    // Or each batch would also copy the pages that it changes to a temporary file.
                    .pragma("temp_store", "MEMORY")
                    .busy_timeout(WAIT)
                    .disable_statement_logging();
                let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
                let writer = Pool::Sqlite(pool(1).connect_with(options.clone()).await?);
                Self { writer, readers: Pool::Sqlite(pool(4).connect_with(options).await?) }
            }
            Location::Postgres(options) => {
                let options = (**options).clone().application_name("fairy-race").disable_statement_logging();
                // A pool would retry until its time ran out, and report only that.
                sqlx::Connection::close(options.connect().await?).await?;
                let pool = |size| PgPoolOptions::new().max_connections(size).acquire_timeout(WAIT);
                // Not as a start-up option, which a connection pooler would refuse.
                let writers = pool(2).after_connect(|connection, _| {
                    Box::pin(async { connection.execute("SET lock_timeout = '2s'").await.map(drop) })
                });
                let writer = Pool::Postgres(writers.connect_lazy_with(options.clone()));
                Self { writer, readers: Pool::Postgres(pool(8).connect_lazy_with(options)) }
            }
        })
    }
}

/// Makes an empty file that only this user can read, unless there is one: whoever knows a game's id can watch it.
pub(super) fn create_private(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}
