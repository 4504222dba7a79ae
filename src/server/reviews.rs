//! The reviews of finished games. Each takes long, so it is computed once and kept.

use super::compute::ComputePool;
use super::games::LiveGame;
use super::limits::Client;
use super::metrics::Metrics;
use super::{mutex::lock, system::cores};
use crate::advice::Review;
use crate::coach;
use crate::table::{Checksum, GameId, Problem};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

/// How many are kept.
const KEPT: usize = 256;

/// A game and its steps, which an upload can change even after the end.
type Subject = (GameId, Checksum);

/// Locked while its review is being computed.
type Entry = Arc<tokio::sync::Mutex<Option<Review>>>;

pub struct Reviews {
    pub pool: ComputePool,
    /// The latest asked for comes last.
    entries: Mutex<VecDeque<(Subject, Entry)>>,
    metrics: &'static Metrics,
}

impl Reviews {
    pub fn new(metrics: &'static Metrics) -> Self {
        Self { pool: ComputePool::new("reviews", cores().div_ceil(2)), entries: Mutex::default(), metrics }
    }

    pub async fn of(&'static self, game: &LiveGame, client: Client) -> Result<Review, Problem> {
        let checksum = {
            let table = &game.lock().table;
            table.check_ended().map(|()| table.checksum())?
        };
        let mut entry = self.entry((game.id, checksum)).lock_owned().await;
        if let Some(review) = &*entry {
            return Ok(review.clone());
        }
        let table = game.lock().table.clone();
        // The job fills the entry itself, so that its work is kept even if the caller has gone.
        let job = move || {
            self.metrics.reviews.inc();
            Ok(entry.insert(coach::review(&table.finished_record()?, &table.hints_given())).clone())
        };
        self.pool.run(client, job).await?
    }

    fn entry(&self, game: Subject) -> Entry {
        let mut entries = lock(&self.entries);
        let known = entries.iter().position(|(id, _)| *id == game).and_then(|index| entries.remove(index));
        let (_, entry) = known.unwrap_or_else(|| (game, Entry::default()));
        if entries.len() == KEPT {
            entries.pop_front();
        }
        entries.push_back((game, entry.clone()));
        entry
    }
}
