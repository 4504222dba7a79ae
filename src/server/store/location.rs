//! Where a database is, and why it cannot be opened.

use super::{failure::Failure, tls};
use sqlx::postgres::PgConnectOptions;
use std::fmt;
use std::path::{Path, PathBuf};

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
    #[error("this user has no home folder for ~ to stand for; give the database's whole path")]
    NoHomeFolder,
    #[error("this user has no data folder; name a database with --database sqlite:PATH")]
    NoDataFolder,
    #[error("{0} comes from a later release of fairy-race; run that release, or restore a backup made by this one")]
    LaterRelease(String),
    #[error("{0} comes from an earlier release of fairy-race; serve it with this one first, which migrates it")]
    EarlierRelease(String),
    #[error("cannot open {0}: {1}; check that it is there and that this user may use it, or name another database")]
    Failed(String, String),
    #[error("another fairy-race serves {0}; stop it, or use PostgreSQL, which several servers can share")]
    InUse(String),
    #[error("{0} is read-only; let this user write to it, and with SQLite to its folder")]
    ReadOnly(String),
    #[error(
        "{0} is on a disk that is mounted read-only, as a system does after a disk error. Mount it for writing again, or \
         save the games to another disk with `fairy-race backup`"
    )]
    ReadOnlyDisk(String),
    #[error("cannot write to {0}: its disk is full, or there is a limit on the size of a file (ulimit -f)")]
    Full(String),
    #[error("{0} is damaged: {1}; restore a backup, or try `fairy-race backup`, which saves what can still be read")]
    Damaged(String, String),
    #[error(
        "cannot use the TLS certificate of {0}: {1}. It must name the host in subjectAltName, and be signed by a public \
         authority or by one that you add to the URL, as ?sslrootcert=FILE. On a network that you trust, add \
         ?sslmode=require to take any certificate of X.509 version 3, or ?sslmode=disable to use no TLS"
    )]
    Certificate(String, String),
    #[error(
        "{0} offers no TLS, so its password and the games would travel in the clear. Turn on ssl in PostgreSQL, or on \
         a network that you trust add ?sslmode=disable to the URL"
    )]
    NoTls(String),
    #[error(
        "{0} is behind a pooler that works by transaction, which loses LISTEN and can strand a migration's lock. Use \
         the database's direct address, or set the pooler to session mode (pool_mode = session in PgBouncer)"
    )]
    TransactionPooler(String),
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
                // The spellings that other programs use are accepted too: `sqlite://PATH`, and `?mode=rwc` at the end.
                let path = path.strip_prefix("//").unwrap_or(path).trim_end_matches("?mode=rwc");
                if matches!(path, "" | ":memory:") { Err(OpenError::Url) } else { expand_home(path).map(Self::Sqlite) }
            }
            Some(("postgres" | "postgresql", _)) => {
                let options = tls::options_of(url).ok_or(OpenError::Url)?;
                Ok(Self::Postgres(Box::new(options)))
            }
            _ => Err(OpenError::Url),
        }
    }

    pub(super) fn cannot_open(&self, error: impl Into<sqlx::Error>) -> OpenError {
        let location = self.to_string();
        let error = error.into();
        let cause = match &error {
            sqlx::Error::Io(cause) => cause.to_string(),
            other => other.to_string(),
        };
        match Failure::of(&error) {
            Failure::ReadOnly if matches!(error, sqlx::Error::Io(_)) => OpenError::ReadOnlyDisk(location),
            Failure::ReadOnly => OpenError::ReadOnly(location),
            Failure::Full if matches!(self, Self::Sqlite(_)) => OpenError::Full(location),
            Failure::Damaged => OpenError::Damaged(location, cause),
            // sqlx wraps an error of TLS in one of I/O, so only its words tell it apart.
            _ if cause.contains("peer certificate") => OpenError::Certificate(location, cause),
            _ if cause.contains("does not support TLS") => OpenError::NoTls(location),
            _ => OpenError::Failed(location, cause),
        }
    }
}

/// A shell leaves the `~` of `sqlite:~/games.db` as it is.
fn expand_home(path: &str) -> Result<PathBuf, OpenError> {
    match Path::new(path).strip_prefix("~") {
        Ok(rest) => Ok(std::env::home_dir().ok_or(OpenError::NoHomeFolder)?.join(rest)),
        Err(_) => Ok(path.into()),
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "sqlite:{}", path.display()),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or_default();
                write!(f, "postgres://{}:{}/{name}", options.get_host(), options.get_port())
            }
        }
    }
}
