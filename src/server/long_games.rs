//! Sending a very long game costs as much as hundreds of moves, so those who ask for one take turns.

use super::compute::ComputePool;
use super::limits::Client;
use crate::table::Problem;
use std::time::Duration;

/// An answer with more steps than this is long. Few games come near it.
const STEPS: usize = 3000;
/// After a long answer, the next waits this long for each step that the first had.
const PACE: Duration = Duration::from_micros(10);

pub struct LongGames {
    pub pool: ComputePool,
}

impl LongGames {
    pub fn new() -> Self {
        Self { pool: ComputePool::new("long games", 1) }
    }

    /// Returns when a long answer of this many steps may be made.
    pub async fn await_turn(&'static self, client: Client, steps: usize) -> Result<(), Problem> {
        let turn = self.pool.worker(client).await?;
        tokio::spawn(async move {
            tokio::time::sleep(PACE * steps as u32).await;
            drop(turn);
        });
        Ok(())
    }
}

pub fn is_long(steps: usize) -> bool {
    steps > STEPS
}

/// Does `work` on this many steps. If they are many, this thread's other tasks are first handed to another thread.
pub fn work_on<T>(steps: usize, work: impl FnOnce() -> T) -> T {
    if is_long(steps) { tokio::task::block_in_place(work) } else { work() }
}
