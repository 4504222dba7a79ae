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
    answer: Answer,
}

/// Where an event's caller waits to hear whether it was stored.
type Answer = oneshot::Sender<Result<(), Failure>>;

fn answer_all(answers: impl Iterator<Item = Answer>, outcome: Result<(), Failure>) {
    for answer in answers {
        // A caller that has gone needs none.
        answer.send(outcome).ok();
    }
}

/// The queue of events for the one task that writes them.
pub struct Appender {
    store: &'static Store,
    metrics: &'static Metrics,
    sender: mpsc::Sender<Queued>,
    /// Not owned by the task that reads it, so that a restart of that task loses nothing.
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
            // An event that has waited too long is dropped, and its caller is told that the server is busy. Otherwise
            // each batch would add its own wait for a database that does not answer.
            batch.retain(|queued| began.duration_since(queued.since) < DEADLINE);
            self.write_batch(std::mem::take(&mut batch)).await;
            self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        }
    }

    /// Writes the batch in one transaction, and answers every event. If it fails in a way that one game may have
    /// caused, each half is tried in turn, and so on until that game alone is refused.
    async fn write_batch(&self, mut batch: Vec<Queued>) {
        // Every server takes its locks in the same order, so that two cannot deadlock in PostgreSQL.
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
                Err(Failure::Locked) if self.store.is_shared() => {
                    let since = first_locked.get_or_insert_with(Instant::now);
                    since.elapsed() <= LOCK_WAIT
                }
                Err(Failure::Locked) | Ok(()) => false,
                Err(failure) => {
                    answer_all(answers, Err(failure));
                    return;
                }
            };
            if may_be_one_game && part.len() > 1 {
                let (earlier, later) = part.split_at(part.len() / 2);
                parts.extend([later, earlier]);
            } else {
                answer_all(answers.by_ref().take(part.len()), outcome);
            }
        }
    }

    /// Once a batch `has_waited` for a lock in PostgreSQL, its parts wait only briefly.
    async fn write(&self, rows: &[NewEvent], has_waited: bool) -> Result<(), Failure> {
        let begin = if has_waited { "BEGIN; SET LOCAL lock_timeout = '50ms'" } else { self.store.begin() };
        with_connection!(self.store, writer, connection => {
            let mut transaction = connection.begin_with(begin).await?;
            transaction.insert(rows).await?;
            transaction.commit().await
        })
    }
}
