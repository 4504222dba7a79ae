//! Sending a very long game costs as much as hundreds of moves, so those who ask for one take turns.

use super::compute::ComputePool;
use super::limits::Client;
use crate::table::Problem;
use std::time::Duration;

/// An answer with more steps than this is long. Few games come near it.
const STEPS: usize = 3000;
/// The time that each of its steps keeps the next long answer waiting.
const PACE: Duration = Duration::from_micros(10);

pub struct LongGames(pub ComputePool);

impl LongGames {
    pub fn new() -> Self {
        Self(ComputePool::new("long games", 1))
    }

    /// Returns when a long answer of this many steps may be made.
    pub async fn await_turn(&'static self, client: Client, steps: usize) -> Result<(), Problem> {
        let turn = self.0.worker(client).await?;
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

/// Does `work` on this many steps; if they are many, with this thread's other tasks moved to another.
pub fn work_on<T>(steps: usize, work: impl FnOnce() -> T) -> T {
    if is_long(steps) { tokio::task::block_in_place(work) } else { work() }
}
