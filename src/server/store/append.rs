//! Appending events. Those that arrive while the disk is busy share the next transaction, and so one sync.

use super::{Store, either};
use crate::server::metrics::Metrics;
use crate::table::{Code, Digest, GameId, Millis, Problem, Version};
use sqlx::{Connection, QueryBuilder};
use std::time::{Duration, Instant};
use tokio::sync::{mpsc, oneshot};

/// The most events that wait for the disk.
const QUEUE: usize = 8192;
/// The most events in one transaction.
const BATCH: usize = 1024;
/// The most rows in one statement. Each size is prepared once, and sqlx remembers a hundred statements.
const ROWS: usize = 64;
/// A database that has gone silent holds up every game until this has passed.
const DEADLINE: Duration = Duration::from_secs(10);

/// One event, and what it changes in the indexes.
pub struct Write {
    pub game: GameId,
    /// The version that it makes. Version 1 creates the game.
    pub version: Version,
    pub at: Millis,
    pub event: String,
    /// The game's browsers, if they change.
    pub browsers: Option<Vec<Digest>>,
    pub bot_turn: Option<BotTurn>,
}

#[derive(Clone, Copy)]
pub enum BotTurn {
    Due { alone: bool },
    Done,
}

type Answer = oneshot::Sender<Result<bool, Problem>>;

/// The way to a store's one writing task.
pub struct Appender(mpsc::Sender<(Write, Answer)>);

impl Appender {
    pub fn start(store: Store, metrics: &'static Metrics) -> Self {
        let (sender, mut queue) = mpsc::channel(QUEUE);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, BATCH).await > 0 {
                let began = Instant::now();
                store.settle(std::mem::take(&mut batch)).await;
                metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
            }
        });
        Self(sender)
    }

    /// Whether the event is now on disk; `false` when another took its version first.
    pub async fn append(&self, write: Write) -> Result<bool, Problem> {
        let busy = || Problem::new(Code::Busy, "the database is behind with its writing; try again in a moment");
        let (answer, answered) = oneshot::channel();
        self.0.try_send((write, answer)).map_err(|_| busy())?;
        answered.await.map_err(|_| busy())?
    }
}

impl Store {
    /// Answers every write. Lost races are rare, so a batch is taken to have none, and halved until it is true.
    async fn settle(&self, mut batch: Vec<(Write, Answer)>) {
        // With every server taking its locks in one order, PostgreSQL meets no deadlock.
        batch.sort_by_key(|(write, _)| write.game);
        let mut parts = vec![batch];
        while let Some(mut part) = parts.pop() {
            let written = tokio::time::timeout(DEADLINE, self.write(&part)).await;
            let outcome = match written.unwrap_or(Err(sqlx::Error::PoolTimedOut)) {
                Ok(()) => Ok(true),
                Err(error) if !is_conflict(&error) => Err(Problem::from(error)),
                Err(_) if part.len() == 1 => Ok(false),
                Err(_) => {
                    let later = part.split_off(part.len() / 2);
                    parts.extend([later, part]);
                    continue;
                }
            };
            for (_, answer) in part {
                answer.send(outcome.clone()).ok();
            }
        }
    }

    async fn write(&self, batch: &[(Write, Answer)]) -> sqlx::Result<()> {
        let begin = if self.postgres().is_some() { "BEGIN" } else { "BEGIN IMMEDIATE" };
        either!(&self.writer, pool => {
            let mut connection = pool.acquire().await?;
            let written = async {
                let mut transaction = connection.begin_with(begin).await?;
                for (write, _) in batch.iter().filter(|(write, _)| write.version == 1) {
                    let insert = sqlx::query("INSERT INTO games (id, created) VALUES ($1, $2)");
                    insert.bind(write.game.as_str()).bind(write.at as i64).execute(&mut *transaction).await?;
                }
                for rows in batch.chunks(ROWS) {
                    let mut insert = QueryBuilder::new("INSERT INTO events (game, version, at, event) ");
                    insert.push_values(rows, |mut row, (write, _)| {
                        row.push_bind(write.game.as_str()).push_bind(write.version as i64);
                        row.push_bind(write.at as i64).push_bind(write.event.as_str());
                    });
                    insert.build().execute(&mut *transaction).await?;
                }
                for (write, _) in batch {
                    let game = write.game.as_str();
                    if let Some(browsers) = &write.browsers {
                        sqlx::query("DELETE FROM players WHERE game = $1").bind(game).execute(&mut *transaction).await?;
                        for browser in browsers {
                            let sql = "INSERT INTO players (game, browser) VALUES ($1, $2) ON CONFLICT DO NOTHING";
                            sqlx::query(sql).bind(game).bind(browser.as_str()).execute(&mut *transaction).await?;
                        }
                    }
                    let query = match write.bot_turn {
                        None => continue,
                        Some(BotTurn::Done) => sqlx::query("DELETE FROM bot_turns WHERE game = $1").bind(game),
                        Some(BotTurn::Due { alone }) => {
                            let sql = "INSERT INTO bot_turns (game, version, alone, since) VALUES ($1, $2, $3, $4) \
                                       ON CONFLICT (game) DO UPDATE SET version = $2, alone = $3, since = $4";
                            sqlx::query(sql).bind(game).bind(write.version as i64).bind(alone).bind(write.at as i64)
                        }
                    };
                    query.execute(&mut *transaction).await?;
                }
                transaction.commit().await
            };
            let written = written.await;
            // On a full disk SQLite rolls back by itself, and sqlx would believe the transaction open for ever.
            if written.as_ref().is_err_and(|error| !is_conflict(error)) {
                connection.close_on_drop();
            }
            written
        })
    }
}

/// The version is taken, or the game has been deleted.
pub(super) fn is_conflict(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|error| error.is_unique_violation() || error.is_foreign_key_violation())
}
