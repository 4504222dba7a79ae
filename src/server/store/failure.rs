//! The ways in which a database fails, and how long it is waited for.

use crate::table::{Problem, ProblemCode};
use sqlx::sqlite::SqliteError;
use std::{io, time::Duration};

/// How long a statement waits for a lock.
pub const LOCK_WAIT: Duration = Duration::from_secs(2);
/// How long a connection, a read or a write may take before the database is taken to be away.
pub const DEADLINE: Duration = Duration::from_secs(8);

/// What a caller is told. It names no path and no host; the log has the database's own words.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    /// The version is taken, the history is another, or the game has been deleted.
    #[error("the database holds another change already; try again")]
    Conflict,
    #[error("the database is locked; try again in a moment")]
    Locked,
    #[error("the database cannot be written to, as its disk is full or its file may grow no larger")]
    Full,
    #[error("the database's disk cannot be read")]
    Disk,
    #[error("the database is read-only")]
    ReadOnly,
    #[error("the database refuses this server's user")]
    Denied,
    #[error("the database is damaged")]
    Damaged,
    #[error("the database's file has been moved or deleted; the server must be restarted")]
    Moved,
    #[error("the database does not answer; try again in a moment")]
    Away,
    #[error("the database failed; the server's log says why")]
    Other,
}

impl Failure {
    pub(super) fn of(error: &sqlx::Error) -> Self {
        match error {
            sqlx::Error::Database(error) if error.is_unique_violation() || error.is_foreign_key_violation() => {
                Self::Conflict
            }
            sqlx::Error::Database(error) => {
                let code = error.code().unwrap_or_default();
                let is_sqlite = error.try_downcast_ref::<SqliteError>().is_some();
                if is_sqlite { Self::of_sqlite(code.parse().unwrap_or(0)) } else { Self::of_postgres(&code) }
            }
            sqlx::Error::RowNotFound => Self::Conflict,
            sqlx::Error::ColumnDecode { .. } => Self::Damaged,
            sqlx::Error::Io(error) if error.kind() == io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => Self::Away,
            _ => Self::Other,
        }
    }

    /// The codes are those of <https://sqlite.org/rescode.html>.
    fn of_sqlite(extended: u32) -> Self {
        const BUSY: u32 = 5;
        const LOCKED: u32 = 6;
        const READONLY: u32 = 8;
        const IOERR: u32 = 10;
        const CORRUPT: u32 = 11;
        const FULL: u32 = 13;
        const NOTADB: u32 = 26;
        const IOERR_READ: u32 = 266;

        let primary = extended & 0xff;
        match primary {
            BUSY | LOCKED => Self::Locked,
            READONLY => Self::ReadOnly,
            IOERR if extended == IOERR_READ => Self::Disk,
            // A quota or a limit on a file's size shows as an error of I/O.
            IOERR | FULL => Self::Full,
            CORRUPT | NOTADB => Self::Damaged,
            _ => Self::Other,
        }
    }

    /// The codes are those of appendix A of PostgreSQL's manual.
    fn of_postgres(code: &str) -> Self {
        match code {
            "55P03" | "40P01" => Self::Locked,
            "53100" => Self::Full,
            "58030" => Self::Disk,
            "25006" => Self::ReadOnly,
            "28000" | "28P01" | "42501" => Self::Denied,
            "XX001" | "XX002" => Self::Damaged,
            _ if code.starts_with("08") || code.starts_with("57") => Self::Away,
            _ => Self::Other,
        }
    }
}

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Self {
        // `Database` tells a caller to try again, which is of no use against damage.
        let code = if failure == Failure::Damaged { ProblemCode::Unreadable } else { ProblemCode::Database };
        Self::new(code, failure.to_string())
    }
}

/// sqlx has no deadline of its own, and would wait for ever on a connection that has gone silent.
pub async fn within<T>(deadline: Duration, work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let late = |_| io::Error::new(io::ErrorKind::TimedOut, format!("no answer in {} s", deadline.as_secs()));
    tokio::time::timeout(deadline, work).await.map_err(late)?
}
