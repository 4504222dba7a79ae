use super::{Browser, Database, eventually, wait_for};
use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use tempfile::NamedTempFile;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_fairy-race");

/// The program, with none of the settings of whoever runs the tests.
pub fn program() -> Command {
    let mut command = Command::new(PROGRAM);
    command.env_clear();
    command
}

/// What a command printed on standard output.
#[track_caller]
pub fn succeeds(arguments: &[&str]) -> String {
    let output = program().args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// What a command printed on standard error.
#[track_caller]
pub fn fails(arguments: &[&str]) -> String {
    let mut child = program().args(arguments).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    wait_for(|| child.try_wait().unwrap());
    child.kill().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{arguments:?} ended with {}", output.status);
    String::from_utf8(output.stderr).unwrap()
}

pub struct Server {
    pub url: String,
    child: Child,
    stdout: BufReader<ChildStdout>,
    log: NamedTempFile,
    _own_database: Option<Database>,
}

impl Server {
    /// On an SQLite database of its own.
    pub fn start(flags: &[&str]) -> Self {
        let database = Database::sqlite();
        let mut server = Self::on(&database, flags);
        server._own_database = Some(database);
        server
    }

    /// Limits on rate are off unless the flags set one.
    pub fn on(database: &Database, flags: &[&str]) -> Self {
        let mut command = program();
        command.arg("serve").env("FAIRY_RACE_RATE_LIMIT", "off").env("FAIRY_RACE_DATABASE", &database.url);
        Self::run(command.args(flags))
    }

    /// Its files cannot grow past a megabyte or so, as on a disk that is nearly full.
    pub fn on_a_small_disk(database: &Database) -> Self {
        let mut command = Command::new("sh");
        command.args(["-c", "ulimit -f 1000; exec \"$0\" serve --rate-limit off --database \"$1\""]);
        Self::run(command.args([PROGRAM, &database.url]))
    }

    /// With the default limits, in a process that may have only this many files open.
    pub fn with_few_files(database: &Database, files: u32, flags: &[&str]) -> Self {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("ulimit -n {files}; exec \"$0\" \"$@\""), PROGRAM, "serve", "--database"]);
        Self::run(command.arg(&database.url).args(flags))
    }

    pub fn run(command: &mut Command) -> Self {
        Self::at_its_own_address(command.env("FAIRY_RACE_ADDR", "127.0.0.1:0"))
    }

    pub fn at_its_own_address(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        Self::spawn(command.stderr(log.reopen().unwrap()), log)
    }

    /// With its standard error going to `stderr`, so that [`Self::log`] stays empty.
    pub fn logging_to(database: &Database, stderr: impl Into<Stdio>) -> Self {
        let mut command = program();
        command.args([
            "serve",
            "--addr",
            "127.0.0.1:0",
            "--rate-limit",
            "off",
            "--log",
            "debug",
            "--database",
            &database.url,
        ]);
        Self::spawn(command.stderr(stderr), NamedTempFile::new().unwrap())
    }

    fn spawn(command: &mut Command, log: NamedTempFile) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let mut server = Self { url: String::new(), child, stdout, log, _own_database: None };
        server.url = server.next_url();
        server
    }

    /// The address on the next line that it prints.
    pub fn next_url(&mut self) -> String {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        line[line.find("http://").expect("the server starts")..].trim().to_owned()
    }

    pub fn host(&self) -> &str {
        &self.url["http://".len()..]
    }

    pub fn browser(&self) -> Browser {
        Browser::new(&self.url)
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    /// The log is written a moment after the answer.
    #[track_caller]
    pub fn await_log(&self, text: &str) {
        eventually(|| self.log().contains(text).then_some(()));
    }

    /// SIGKILL.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// SIGTERM.
    pub fn stop(&mut self) -> ExitStatus {
        signal(&self.child, "TERM");
        eventually(|| self.child.try_wait().unwrap())
    }
}

pub fn signal(child: &Child, name: &str) {
    assert!(Command::new("sh").arg("-c").arg(format!("kill -{name} {}", child.id())).status().unwrap().success());
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("The log of {}:\n{}", self.url, self.log());
        } else {
            assert!(!self.log().contains("panicked"), "{}", self.log());
        }
    }
}
