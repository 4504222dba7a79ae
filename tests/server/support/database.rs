use super::port::{Port, start_listening};
use super::server::signal;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use std::io::Write;
use std::os::unix::{fs::MetadataExt, process::CommandExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex};
use tempfile::TempDir;

pub const NOBODY: u32 = 65534;

static POSTGRES_BIN: LazyLock<PathBuf> = LazyLock::new(|| {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/postgres");
    let output = Command::new(script).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "these tests need PostgreSQL");
    String::from_utf8(output.stdout).unwrap().trim().into()
});

/// An archive, as `initdb` takes longer than most tests do.
static NEW_CLUSTER: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let database = Database::without_cluster();
    let flags = ["-D", "data", "-U", "fairy", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
    let made = database.postgres_program("initdb").args(flags).output().unwrap();
    assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
    database.as_its_owner("tar".as_ref()).args(["-cf", "-", "data"]).output().unwrap().stdout
});

/// An empty SQLite database, or a whole PostgreSQL cluster, that goes when this does.
pub struct Database {
    pub url: String,
    pub folder: TempDir,
    /// `None` for SQLite.
    port: Option<Port>,
    postgres: Mutex<Option<Child>>,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite:{}", folder.path().join("games.db").display());
        Self { url, folder, port: None, postgres: Mutex::new(None) }
    }

    pub fn postgres() -> Self {
        let database = Self::without_cluster();
        let mut tar = database.as_its_owner("tar".as_ref()).args(["-xf", "-"]).stdin(Stdio::piped()).spawn().unwrap();
        tar.stdin.take().unwrap().write_all(&NEW_CLUSTER).unwrap();
        assert!(tar.wait().unwrap().success());
        database.start_postgres();
        database
    }

    fn without_cluster() -> Self {
        let (port, folder) = (Port::reserve(), TempDir::new_in("/tmp").unwrap());
        let url = format!("postgres://fairy:open-sesame@127.0.0.1:{}/postgres", port.number);
        let database = Self { url, folder, port: Some(port), postgres: Mutex::new(None) };
        if database.folder.path().metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(&database.folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        database
    }

    pub fn is_sqlite(&self) -> bool {
        self.port.is_none()
    }

    /// PostgreSQL's.
    pub(super) fn port(&self) -> u16 {
        self.port.as_ref().unwrap().number
    }

    /// SQLite's file.
    pub fn file(&self) -> &str {
        self.url.strip_prefix("sqlite:").unwrap()
    }

    /// Whether any of SQLite's files holds this text.
    pub fn has_trace_of(&self, text: &str) -> bool {
        let mut files = self.folder.path().read_dir().unwrap().flat_map(|file| std::fs::read(file.unwrap().path()));
        files.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    }

    pub fn postgres_program(&self, name: &str) -> Command {
        self.as_its_owner(&POSTGRES_BIN.join(name))
    }

    /// Neither PostgreSQL nor PgBouncer runs as root.
    pub fn as_its_owner(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("LC_ALL", "C");
        if self.folder.path().metadata().unwrap().uid() == NOBODY {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    pub fn start_postgres(&self) {
        let mut command = self.postgres_program("postgres");
        // Only the process is ever killed here, never the machine, so the cluster's syncs would prove nothing.
        command.args(["-D", "data", "-h", "127.0.0.1", "-k", "", "-F", "-p", &self.port().to_string()]);
        let answers = || block_on(PgConnection::connect(&format!("{}?sslmode=disable", self.url))).is_ok();
        let child = start_listening(&mut command, answers);
        *self.postgres.lock().unwrap() = Some(child);
    }

    /// With no warning to its clients and no checkpoint, as in a crash.
    pub fn stop_postgres(&self) {
        if let Some(mut child) = self.postgres.lock().unwrap().take() {
            signal(&child, "QUIT");
            child.wait().unwrap();
        }
    }

    /// PostgreSQL may still be committing what a dead server had sent.
    pub fn await_no_session(&self) {
        let sessions = "SELECT state FROM pg_stat_activity WHERE application_name = 'fairy-race'";
        super::eventually(|| (self.is_sqlite() || self.texts(sessions).is_empty()).then_some(()));
    }

    pub fn run(&self, sql: &str) {
        self.while_running(sql, || ());
    }

    /// Runs `sql`, and keeps its connection open during `meanwhile`.
    pub fn while_running<T>(&self, sql: &str, meanwhile: impl FnOnce() -> T) -> T {
        let sql = sqlx::raw_sql(AssertSqlSafe(sql.to_owned()));
        block_on(async {
            if self.is_sqlite() {
                let mut connection = SqliteConnection::connect(&self.url).await.unwrap();
                sql.execute(&mut connection).await.unwrap();
                (meanwhile(), connection.close().await.unwrap()).0
            } else {
                let mut connection = PgConnection::connect(&self.url).await.unwrap();
                sql.execute(&mut connection).await.unwrap();
                (meanwhile(), connection.close().await.unwrap()).0
            }
        })
    }

    /// All that is said on `channel` during `meanwhile`.
    pub fn overhear(&self, channel: &str, meanwhile: impl FnOnce()) -> String {
        block_on(async {
            let mut listener = sqlx::postgres::PgListener::connect(&self.url).await.unwrap();
            listener.listen(channel).await.unwrap();
            meanwhile();
            sqlx::query("SELECT pg_notify($1, 'the end')").bind(channel).execute(&mut listener).await.unwrap();
            let mut heard = String::new();
            while !heard.ends_with("the end") {
                heard += listener.recv().await.unwrap().payload();
            }
            heard
        })
    }

    /// The first column of each row, which must be text.
    pub fn texts(&self, sql: &str) -> Vec<String> {
        let sql = AssertSqlSafe(sql.to_owned());
        block_on(async {
            if self.is_sqlite() {
                sqlx::query_scalar(sql).fetch_all(&mut SqliteConnection::connect(&self.url).await.unwrap()).await
            } else {
                sqlx::query_scalar(sql).fetch_all(&mut PgConnection::connect(&self.url).await.unwrap()).await
            }
        })
        .unwrap()
    }
}

fn block_on<F: Future>(future: F) -> F::Output {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(future)
}

impl Drop for Database {
    fn drop(&mut self) {
        self.stop_postgres();
    }
}

/// From a backup at once, and from SQLite's files in the end.
#[track_caller]
pub fn assert_is_gone(database: &Database, texts: &[&str]) {
    let backup = Database::sqlite();
    super::succeeds(&["backup", backup.file(), "--database", &database.url]);
    for text in texts {
        assert!(!backup.has_trace_of(text), "the backup holds {text}");
        super::eventually(|| (!database.is_sqlite() || !database.has_trace_of(text)).then_some(()));
    }
}
