//! A PostgreSQL cluster with its default settings, so that it syncs every commit.

use crate::Result;
use crate::server::cpu_ms;
use sqlx::{Connection, PgConnection};
use std::os::unix::{fs::MetadataExt, process::CommandExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    pub url: String,
    child: Child,
    _folder: TempDir,
}

impl Postgres {
    pub async fn start() -> Result<Self> {
        let found =
            Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/postgres")).stderr(Stdio::inherit()).output()?;
        // Unlike /tmp, it is never in memory.
        let (programs, folder) = (String::from_utf8(found.stdout)?, TempDir::new_in("/var/tmp")?);
        let is_root = folder.path().metadata()?.uid() == 0;
        if is_root {
            std::os::unix::fs::chown(&folder, Some(NOBODY), Some(NOBODY))?;
        }
        let program = |name: &str| {
            let mut command = Command::new(Path::new(programs.trim()).join(name));
            command
                .current_dir(&folder)
                .env("LC_ALL", "C")
                .args(["-D", "data"])
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            if is_root {
                command.uid(NOBODY).gid(NOBODY);
            }
            command
        };
        program("initdb").args(["-U", "fairy", "-A", "trust", "-E", "UTF8", "--no-locale"]).status()?;
        let port = std::net::TcpListener::bind("127.0.0.1:0")?.local_addr()?.port().to_string();
        let child = program("postgres").args(["-h", "127.0.0.1", "-k", "", "-p", &port]).spawn()?;
        let cluster = Self { url: format!("postgres://fairy@127.0.0.1:{port}/postgres"), child, _folder: folder };
        for _ in 0..100 {
            if PgConnection::connect(&cluster.url).await.is_ok() {
                return Ok(cluster);
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Err("PostgreSQL did not start".into())
    }

    /// That of all its running processes.
    pub fn cpu_ms(&self) -> Result<f64> {
        let children = std::fs::read_to_string(format!("/proc/{0}/task/{0}/children", self.child.id()))?;
        Ok(children.split_whitespace().filter_map(|child| cpu_ms(child.parse().ok()?).ok()).sum())
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // SIGKILL would leave its children running.
        Command::new("kill")
            .args(["-QUIT", &self.child.id().to_string()])
            .status()
            .and_then(|_| self.child.wait())
            .ok();
    }
}
