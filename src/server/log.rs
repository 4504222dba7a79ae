//! The log. A thread of its own writes it, so that a closed, full or stalled standard error stops no request.

use std::backtrace::Backtrace;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

/// The most lines that wait to be written. Later ones are dropped.
const QUEUE: usize = 4096;
/// How long the end of the program waits for them.
const FLUSH: Duration = Duration::from_secs(5);

enum Entry {
    Text(Vec<u8>),
    /// Dropping the sender tells that all before it has been written.
    Flush(SyncSender<()>),
}

/// Writes what is left of the log when it is dropped.
pub struct Log {
    queue: SyncSender<Entry>,
}

struct QueueWriter {
    queue: SyncSender<Entry>,
}

impl Log {
    pub fn start(level: &str, as_json: bool) -> io::Result<Self> {
        let (sender, queue) = mpsc::sync_channel(QUEUE);
        thread::Builder::new().name("log".into()).spawn(|| write_entries(queue))?;
        // Libraries stay quiet: what they would log has not been checked for secrets.
        let level: Level = level.parse().map_err(io::Error::other)?;
        let filter = Targets::new().with_default(Level::ERROR).with_target("fairy_race", level);
        let log = tracing_subscriber::fmt()
            .with_max_level(level)
            .with_writer(Arc::new(QueueWriter { queue: sender.clone() }))
            .with_target(false)
            // The library would report its own errors with `eprintln!`, which panics when standard error fails.
            .log_internal_errors(false);
        if as_json {
            log.json().flatten_event(true).finish().with(filter).init();
        } else {
            log.with_ansi(io::stderr().is_terminal()).finish().with(filter).init();
        }
        // Panics go through the queue too. The usual hook writes to standard error itself, and would wait for it.
        std::panic::set_hook(Box::new(|panic| tracing::error!(backtrace = %Backtrace::capture(), "{panic}")));
        Ok(Self { queue: sender })
    }
}

fn write_entries(queue: Receiver<Entry>) {
    for entry in queue {
        match entry {
            Entry::Text(text) => drop(io::stderr().write_all(&text)),
            Entry::Flush(done) => drop(done),
        }
    }
}

impl Write for &QueueWriter {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.queue.try_send(Entry::Text(text.to_vec())).ok();
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let began = Instant::now();
        let (done, flushed) = mpsc::sync_channel(0);
        let mut entry = Entry::Flush(done);
        while let Err(TrySendError::Full(refused)) = self.queue.try_send(entry) {
            if began.elapsed() > FLUSH {
                return;
            }
            entry = refused;
            thread::sleep(Duration::from_millis(10));
        }
        flushed.recv_timeout(FLUSH.saturating_sub(began.elapsed())).ok();
    }
}
