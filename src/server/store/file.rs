//! SQLite's files: making them, and making sure that the one being served is this server's alone and stays in place.

use super::location::{Location, OpenError};
use sqlx::{Connection, Executor, Row, SqliteConnection};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use tokio::sync::Mutex;

/// How long a start waits for a server that is stopping to let go of the file.
const HANDOVER: Duration = Duration::from_secs(3);

/// Creates the file if there is none, for this user's eyes only: whoever reads a game's id there can watch the game.
/// It also finds out why a file cannot be written to, which SQLite does not say.
pub fn create_private(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path).map(drop)
}

/// Makes a write past the limit on a file's size (`ulimit -f`) fail. By default, the system ends the process.
pub fn survive_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    drop(tokio::signal::unix::signal(libc::SIGXFSZ.into())?);
    Ok(())
}

/// The name of a file that SQLite keeps beside `path`, such as its `-wal`.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Takes the lock that one server at a time can hold. It is a file of its own: on some systems a lock on the database
/// would shut SQLite out too.
pub async fn lock_out_other_servers(path: &Path, location: &Location) -> Result<File, OpenError> {
    let open = || {
        let name = beside(&path.canonicalize()?, "-lock");
        create_private(&name)?;
        File::options().write(true).open(name)
    };
    let lock = open().map_err(|error| location.cannot_open(error))?;
    let began = Instant::now();
    loop {
        match lock.try_lock() {
            Ok(()) => return Ok(lock),
            Err(TryLockError::Error(error)) => return Err(location.cannot_open(error)),
            Err(TryLockError::WouldBlock) if began.elapsed() > HANDOVER => {
                return Err(OpenError::InUse(location.to_string()));
            }
            Err(TryLockError::WouldBlock) => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    }
}

/// Whether a server holds that lock.
pub fn is_served(path: &Path) -> bool {
    let lock = path.canonicalize().and_then(|path| File::options().write(true).open(beside(&path, "-lock")));
    lock.is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
}

/// The database that a server has open.
pub struct ServedFile {
    database: KnownFile,
    /// The write-ahead log.
    log: KnownFile,
    /// It stays open as long as the server runs. So SQLite keeps the same log, and the log can still be copied into the
    /// database after either has been moved or deleted.
    connection: Mutex<Option<SqliteConnection>>,
    _lock: File,
}

impl ServedFile {
    /// `connection` has read the database, so that its log exists.
    pub fn new(path: &Path, connection: SqliteConnection, lock: File) -> io::Result<Self> {
        let path = path.canonicalize()?;
        Ok(Self {
            log: KnownFile::at(beside(&path, "-wal")),
            database: KnownFile::at(path),
            connection: Mutex::new(Some(connection)),
            _lock: lock,
        })
    }

    /// Whether either file has been moved or deleted. SQLite would go on writing moves that no later start will find.
    pub fn has_moved(&self) -> bool {
        self.log.has_moved() || self.database.has_moved()
    }

    /// When the log was last written to, unless it is empty.
    pub fn log_written(&self) -> Option<SystemTime> {
        let log = fs::metadata(&self.log.path).ok()?;
        if log.len() == 0 { None } else { log.modified().ok() }
    }

    /// Copies what it can of the log into the database, and holds nobody up.
    pub async fn copy_log(&self) {
        if let Some(connection) = &mut *self.connection.lock().await {
            // Whatever fails here fails again in `empty_log`, which tells of it.
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)").await.ok();
        }
    }

    /// Moves all of the log into the database. Says whether that file is now whole by itself, wherever it is.
    pub async fn empty_log(&self) -> bool {
        let Some(connection) = &mut *self.connection.lock().await else { return true };
        empty_log(connection).await.unwrap_or_else(|error| {
            tracing::error!(%error, "cannot bring the latest moves into the database's file");
            false
        })
    }

    pub async fn close(&self) {
        self.empty_log().await;
        if let Some(connection) = self.connection.lock().await.take() {
            connection.close().await.ok();
        }
    }
}

/// Says whether the log is now empty. Writers wait meanwhile, so it gives up at once on a reader that is in the way.
pub async fn empty_log(connection: &mut SqliteConnection) -> sqlx::Result<bool> {
    let sql = "PRAGMA busy_timeout = 30; PRAGMA wal_checkpoint(TRUNCATE)";
    let rows = connection.fetch_all(sql).await?;
    let Some(checkpoint) = rows.last() else { return Ok(false) };
    let is_blocked: bool = checkpoint.try_get(0)?;
    Ok(!is_blocked)
}

/// A path, and which file it led to when the server started.
struct KnownFile {
    path: PathBuf,
    id: Option<FileId>,
}

impl KnownFile {
    fn at(path: PathBuf) -> Self {
        Self { id: file_id(&path), path }
    }

    fn has_moved(&self) -> bool {
        file_id(&self.path) != self.id
    }
}

/// A device, and a file's number on it.
type FileId = (u64, u64);

#[cfg(unix)]
fn file_id(path: &Path) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody move a file that SQLite has open.
#[cfg(not(unix))]
fn file_id(_: &Path) -> Option<FileId> {
    None
}
