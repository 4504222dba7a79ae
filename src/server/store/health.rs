//! Whether the database can store a move.

use super::connect::find_damage;
use super::either::Either;
use super::failure::Failure;
use super::insert::{Insert, NewEvent};
use super::location::OpenError;
use super::pool::{Store, with_connection};
use crate::table::GameId;
use sqlx::Connection;
use std::time::{Duration, Instant};
use tokio::sync::Mutex;

/// How long a verdict stands, so that asking often costs the disk no more.
const FRESH: Duration = Duration::from_secs(1);
/// The size of the test write. It is more than a move, so that it fails on any disk that has no room for a move.
const PROBE_BYTES: usize = 16 << 10;
/// How long a start waits for the file to be read through. The check of a large one goes on in the background.
const FIRST_LOOK: Duration = Duration::from_secs(2);

pub struct Health {
    store: &'static Store,
    verdict: Mutex<Option<(Instant, Result<(), Failure>)>>,
}

impl Health {
    /// Refuses a database that is read-only. One that is full, locked or damaged still has games to show.
    pub async fn at_start(store: &'static Store) -> Result<Self, OpenError> {
        let look = tokio::spawn(look_for_damage(store));
        tokio::time::timeout(FIRST_LOOK, look).await.ok();
        match probe(store).await {
            Err(Failure::ReadOnly) => Err(OpenError::ReadOnly(store.location.to_string())),
            _ => Ok(Self { store, verdict: Mutex::default() }),
        }
    }

    pub async fn check(&self) -> Result<(), Failure> {
        let mut verdict = self.verdict.lock().await;
        if let Some((reached, outcome)) = *verdict
            && reached.elapsed() < FRESH
        {
            return outcome;
        }
        let outcome = probe(self.store).await;
        *verdict = Some((Instant::now(), outcome));
        outcome
    }
}

/// Stores a game and deletes it in one transaction: the disk is written to, and no reader sees a thing.
async fn probe(store: &Store) -> Result<(), Failure> {
    if store.is_damaged() {
        return Err(Failure::Damaged);
    }
    let game = GameId::random(&mut rand::rng());
    let rows = [NewEvent::bare(game, 1, 0, " ".repeat(PROBE_BYTES))];
    with_connection!(store, writer, connection => {
        let mut transaction = connection.begin_with(store.begin()).await?;
        transaction.insert(&rows).await?;
        // Deleting a game that still has events would count as an erasure, and start a sweep of the file.
        for sql in ["DELETE FROM events WHERE game = $1", "DELETE FROM games WHERE id = $1"] {
            sqlx::query(sql).bind(game.as_str()).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    })
}

async fn look_for_damage(store: &Store) {
    let Either::Sqlite(pool) = &store.readers else { return };
    let found = async { find_damage(&mut *pool.acquire().await?).await };
    match found.await {
        Ok(None) => {}
        Ok(Some(damage)) => store.note_damage(&damage),
        Err(error) => tracing::warn!(%error, "cannot check the database for damage"),
    }
}
