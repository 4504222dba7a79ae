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

/// What a review is kept under. The steps' checksum is part of it, as an upload can change them even after the end.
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
            table.check_ended()?;
            table.checksum()
        };
        let mut entry = self.entry((game.id, checksum)).lock_owned().await;
        if let Some(review) = &*entry {
            return Ok(review.clone());
        }
        let table = game.lock().table.clone();
        // The job fills the entry itself, so that its work is kept even if the caller has gone.
        let job = move || {
            self.metrics.reviews.inc();
            let review = coach::review(&table.finished_record()?, &table.hints_given());
            *entry = Some(review.clone());
            Ok(review)
        };
        self.pool.run(client, job).await?
    }

    /// The entry of `subject`, new or not. It becomes the last to be dropped.
    fn entry(&self, subject: Subject) -> Entry {
        let mut entries = lock(&self.entries);
        let index = entries.iter().position(|(known, _)| *known == subject);
        let known = index.and_then(|index| entries.remove(index));
        let entry = known.map(|(_, entry)| entry).unwrap_or_default();
        if entries.len() == KEPT {
            entries.pop_front();
        }
        entries.push_back((subject, entry.clone()));
        entry
    }
}
