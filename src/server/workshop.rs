//! Where a request's long computations run: off the async threads, a few at a time, with a bounded wait.

use super::cores;
use crate::table::{Code, Problem};
use tokio::sync::Semaphore;

/// The most jobs that run or wait.
const JOBS: usize = 128;

pub struct Workshop {
    door: Semaphore,
    benches: Semaphore,
}

impl Workshop {
    pub fn new() -> Self {
        Self { door: Semaphore::new(JOBS), benches: Semaphore::new(cores()) }
    }

    pub async fn run<T: Send + 'static>(&'static self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
        let busy = || Problem::new(Code::Busy, "the server has too much to think about; try again in a moment");
        let inside = self.door.try_acquire().map_err(|_| busy())?;
        let bench = self.benches.acquire().await.map_err(|_| busy())?;
        // The job keeps its place until it ends, even if whoever asked has hung up.
        let job = move || {
            let _place = (inside, bench);
            job()
        };
        tokio::task::spawn_blocking(job).await.map_err(|_| busy())
    }
}
