//! SQLite's write-ahead log. Until it is emptied, the database's file lacks the latest moves, and the log keeps what
//! has been erased.

use super::either::Either;
use super::pool::Store;
use std::time::{Duration, Instant};
use tokio::time::sleep;

/// Writes have paused once the log has not changed for this long.
const PAUSE: Duration = Duration::from_millis(250);
/// The log is emptied this often even if writes never pause.
const LONGEST: Duration = Duration::from_secs(10);
/// The wait before another try, when a reader such as a backup still needs the log.
const AFTER_FAILURE: Duration = Duration::from_secs(2);

impl Store {
    /// The task that keeps an SQLite file whole by itself. With PostgreSQL it has nothing to do.
    pub async fn keep_file_whole(&self) {
        let (Some(file), Either::Sqlite(writer)) = (&self.file, &self.writer) else {
            return std::future::pending().await;
        };
        let mut emptied = Instant::now();
        loop {
            let written = file.log_written();
            sleep(PAUSE).await;
            if file.has_moved() {
                file.empty_log().await;
                continue;
            }
            let has_paused = file.log_written() == written;
            let is_overdue = emptied.elapsed() > LONGEST;
            if written.is_some() && (has_paused || is_overdue) {
                // Most of the log is copied first, while moves go on.
                file.copy_log().await;
                // Holding the one writing connection pauses the moves. Under load, SQLite's lock is never free
                // otherwise.
                let turn = writer.acquire().await;
                let is_empty = file.empty_log().await;
                drop(turn);
                emptied = Instant::now();
                if !is_empty {
                    sleep(AFTER_FAILURE).await;
                }
            }
        }
    }
}
