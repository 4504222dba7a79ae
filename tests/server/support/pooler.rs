use super::Database;
use super::port::{Port, start_listening};
use std::net::TcpStream;
use std::process::Child;
use std::{env, io, io::Write};

/// The real PgBouncer, before a test's PostgreSQL.
pub struct PgBouncer {
    /// The database's, through the pooler.
    pub url: String,
    child: Child,
    _port: Port,
}

impl PgBouncer {
    /// `settings` are lines of its configuration. `None` where it is not installed, and may be gone without.
    pub fn before(database: &Database, settings: &str) -> Option<Self> {
        // Debian puts it where only root's PATH leads.
        let path = format!("{}:/usr/sbin", env::var("PATH").unwrap());
        let Some(program) = env::split_paths(&path).map(|folder| folder.join("pgbouncer")).find(|it| it.exists())
        else {
            assert_ne!(env::var("FAIRY_RACE_ENGINES").as_deref(), Ok("required"), "PATH has no pgbouncer");
            // Not by `eprintln!`, which a passing test's harness would swallow.
            writeln!(io::stderr(), "A pooler's test was skipped: PATH has no pgbouncer.").ok();
            return None;
        };
        let reserved = Port::reserve();
        let (port, target) = (reserved.number, database.port());
        let configuration = format!(
            "[databases]\npostgres = host=127.0.0.1 port={target} user=fairy\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n{settings}\n"
        );
        std::fs::write(database.folder.path().join("pgbouncer.ini"), configuration).unwrap();
        let answers = || TcpStream::connect(("127.0.0.1", port)).is_ok();
        let child = start_listening(database.as_its_owner(&program).arg("pgbouncer.ini"), answers);
        let url = database.url.replace(&format!(":{target}/"), &format!(":{port}/"));
        Some(Self { url, child, _port: reserved })
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
