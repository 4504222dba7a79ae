//! Appending events. Those that arrive while the disk is busy share the next transaction, and so one sync.

use super::failure::{DEADLINE, Failure, LOCK_WAIT};
use super::insert::{Insert, NewEvent};
use super::pool::{Store, with_connection};
use crate::server::metrics::Metrics;
use crate::table::{Problem, ProblemCode};
use sqlx::Connection;
use std::time::Instant;
use tokio::sync::{Mutex, mpsc, oneshot};

/// The most events that wait for the disk.
const QUEUE: usize = 8192;
/// The most events in one transaction.
const BATCH: usize = 1024;

struct Queued {
    row: NewEvent,
    since: Instant,
    answer: oneshot::Sender<Result<(), Failure>>,
}

/// The way to a store's one writing task.
pub struct Appender {
    store: &'static Store,
    metrics: &'static Metrics,
    sender: mpsc::Sender<Queued>,
    /// Kept here, so that it outlives a task that fails.
    queue: Mutex<mpsc::Receiver<Queued>>,
}

impl Appender {
    pub fn new(store: &'static Store, metrics: &'static Metrics) -> Self {
        let (sender, queue) = mpsc::channel(QUEUE);
        Self { store, metrics, sender, queue: Mutex::new(queue) }
    }

    /// Whether the event is now on disk; `false` when another took its version first.
    pub async fn append(&self, row: NewEvent) -> Result<bool, Problem> {
        let busy = || Problem::new(ProblemCode::Busy, "the database is behind with its writing; try again in a moment");
        let (answer, answered) = oneshot::channel();
        self.sender.try_send(Queued { row, since: Instant::now(), answer }).map_err(|_| busy())?;
        match answered.await.map_err(|_| busy())? {
            Ok(()) => {
                self.metrics.changes.inc();
                Ok(true)
            }
            Err(Failure::Conflict) => Ok(false),
            Err(failure) => Err(failure.into()),
        }
    }

    /// The writing task.
    pub async fn run(&self) {
        let mut queue = self.queue.lock().await;
        let mut batch = Vec::new();
        while queue.recv_many(&mut batch, BATCH).await > 0 {
            let began = Instant::now();
            // Dropped unanswered, which reads as busy: behind a silent database the waits would add up.
            batch.retain(|queued| began.duration_since(queued.since) < DEADLINE);
            self.write_batch(std::mem::take(&mut batch)).await;
            self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        }
    }

    /// Answers every event. What fails for one game alone is rare, so a batch is halved only once that has happened.
    async fn write_batch(&self, mut batch: Vec<Queued>) {
        // With every server taking its locks in one order, PostgreSQL meets no deadlock.
        batch.sort_by_key(|queued| queued.row.game);
        let (rows, answers): (Vec<_>, Vec<_>) = batch.into_iter().map(|queued| (queued.row, queued.answer)).unzip();
        let mut answers = answers.into_iter();
        let mut parts = vec![&rows[..]];
        let mut first_locked: Option<Instant> = None;
        while let Some(part) = parts.pop().filter(|part| !part.is_empty()) {
            let outcome = match first_locked {
                Some(since) if since.elapsed() > LOCK_WAIT => Err(Failure::Locked),
                _ => self.write(part, first_locked.is_some()).await,
            };
            let may_be_one_game = match outcome {
                Err(Failure::Conflict | Failure::Damaged) => true,
                // SQLite locks the whole file; in PostgreSQL another server may hold one row.
                Err(Failure::Locked) => {
                    self.store.is_shared() && first_locked.get_or_insert_with(Instant::now).elapsed() <= LOCK_WAIT
                }
                Err(failure) => return answers.for_each(|answer| _ = answer.send(Err(failure))),
                Ok(()) => false,
            };
            if may_be_one_game && part.len() > 1 {
                let (earlier, later) = part.split_at(part.len() / 2);
                parts.extend([later, earlier]);
            } else {
                answers.by_ref().take(part.len()).for_each(|answer| _ = answer.send(outcome));
            }
        }
    }

    async fn write(&self, rows: &[NewEvent], has_waited: bool) -> Result<(), Failure> {
        let begin = if has_waited { "BEGIN; SET LOCAL lock_timeout = '50ms'" } else { self.store.begin() };
        with_connection!(self.store, writer, connection => {
            let mut transaction = connection.begin_with(begin).await?;
            transaction.insert(rows).await?;
            transaction.commit().await
        })
    }
}
