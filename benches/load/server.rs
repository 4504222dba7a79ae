//! The server under test, and what it uses.

use crate::Result;
use crate::http::Client;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use tempfile::TempDir;

pub struct Server {
    pub client: Rc<Client>,
    child: Child,
    folder: Rc<TempDir>,
}

impl Server {
    /// On an empty SQLite database under `target`: the system's temporary folder may be in memory.
    pub fn start() -> Result<Self> {
        Self::start_in(Rc::new(TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?))
    }

    /// After a SIGKILL.
    pub fn restart(self) -> Result<Self> {
        let folder = self.folder.clone();
        drop(self);
        Self::start_in(folder)
    }

    fn start_in(folder: Rc<TempDir>) -> Result<Self> {
        Self::serve(&format!("sqlite:{}", folder.path().join("games.db").display()), folder)
    }

    pub fn on_postgres(url: &str) -> Result<Self> {
        Self::serve(url, Rc::new(TempDir::new()?))
    }

    fn serve(database: &str, folder: Rc<TempDir>) -> Result<Self> {
        let mut child = Command::new(env!("CARGO_BIN_EXE_fairy-race"))
            .args(["serve", "--addr", "127.0.0.1:0", "--rate-limit", "off", "--log", "error", "--database", database])
            .stdout(Stdio::piped())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        let address = line.trim().rsplit_once("http://").ok_or("the server did not start")?.1.parse()?;
        Ok(Self { client: Rc::new(Client::new(address)), child, folder })
    }

    pub fn cpu_ms(&self) -> Result<f64> {
        cpu_ms(self.child.id())
    }

    /// Resident memory now, and at its highest.
    pub fn memory_mib(&self) -> Result<(f64, f64)> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let field = |name| status.split_once(name)?.1.split_whitespace().next()?.parse::<f64>().ok();
        let (now, peak) = field("VmRSS:").zip(field("VmHWM:")).ok_or("no memory in /proc")?;
        Ok((now / 1024.0, peak / 1024.0))
    }

    /// Whether the database or its log holds this text. Another process looks, so that the load keeps its pace.
    pub async fn has_trace_of(&self, text: &str) -> Result<bool> {
        let mut grep = Command::new("nice");
        grep.args(["grep", "-rqaF", text]).arg(self.folder.path());
        Ok(tokio::task::spawn_blocking(move || grep.status()).await??.success())
    }

    pub fn disk_mib(&self) -> Result<f64> {
        Ok(self.folder.path().join("games.db").metadata()?.len() as f64 / f64::from(1 << 20))
    }
}

/// User and system time of all of a process's threads. `/proc` counts it in hundredths of a second.
pub fn cpu_ms(process: u32) -> Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let fields = stat.rsplit_once(')').ok_or("no times in /proc")?.1.split_whitespace();
    fields.skip(11).take(2).map(|ticks| Ok(ticks.parse::<f64>()? * 10.0)).sum()
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
