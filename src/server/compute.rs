//! Where a request's long computations run: off the async threads, a few at a time, with a bounded wait.

use super::limits::Client;
use super::mutex::lock;
use crate::table::{Problem, ProblemCode};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

/// The most jobs that run or wait for a worker.
const JOBS: usize = 128;
/// The most that one address has running or waiting: enough for a classroom.
const JOBS_EACH: usize = 40;
/// How long a job waits for a worker.
const WAIT: Duration = Duration::from_secs(30);

/// The workers for one kind of job. Each kind has a pool of its own, so that none waits behind another.
pub struct ComputePool {
    /// What its jobs are called in a refusal.
    jobs: &'static str,
    /// One permit for each job that runs or waits for a worker.
    places: Semaphore,
    workers: Semaphore,
    /// How many places one address may hold. Its other jobs wait in its own queue, and so hold up nobody else's.
    share: usize,
    queues: Mutex<HashMap<Client, Arc<Semaphore>>>,
}

/// One worker, which is free again when this is dropped.
pub struct Worker {
    _share: OwnedSemaphorePermit,
    _place: SemaphorePermit<'static>,
    _worker: SemaphorePermit<'static>,
}

fn busy<E>(_: E) -> Problem {
    Problem::new(ProblemCode::Busy, "the server has too much to think about; try again in a moment")
}

impl ComputePool {
    pub fn new(jobs: &'static str, workers: usize) -> Self {
        Self {
            jobs,
            places: Semaphore::new(JOBS),
            workers: Semaphore::new(workers),
            share: workers.div_ceil(2),
            queues: Mutex::default(),
        }
    }

    /// Runs `job` once a worker is free. If this is dropped while it waits, it gives up its place.
    /// A job that has begun keeps its worker to its end.
    pub async fn run<T: Send + 'static>(
        &'static self,
        client: Client,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let worker = self.worker(client).await?;
        let job = move || {
            let _worker = worker;
            job()
        };
        tokio::task::spawn_blocking(job).await.map_err(busy)
    }

    pub async fn worker(&'static self, client: Client) -> Result<Worker, Problem> {
        let wait = async {
            let share = self.join_queue(client)?.acquire_owned().await.map_err(busy)?;
            let place = self.places.try_acquire().map_err(busy)?;
            let worker = self.workers.acquire().await.map_err(busy)?;
            Ok(Worker { _share: share, _place: place, _worker: worker })
        };
        tokio::time::timeout(WAIT, wait).await.map_err(busy)?
    }

    /// How many jobs run or wait.
    pub fn load(&self) -> usize {
        lock(&self.queues).values().map(|queue| Arc::strong_count(queue) - 1).sum()
    }

    /// The queue of `client`. The map holds one `Arc` of it and each job another, so `strong_count` counts the jobs.
    fn join_queue(&self, client: Client) -> Result<Arc<Semaphore>, Problem> {
        let mut queues = lock(&self.queues);
        queues.retain(|_, queue| Arc::strong_count(queue) > 1);
        let queue = queues.entry(client).or_insert_with(|| Arc::new(Semaphore::new(self.share)));
        if Arc::strong_count(queue) > JOBS_EACH {
            let message = format!("this address is already waiting for {JOBS_EACH} {}", self.jobs);
            return Err(Problem::new(ProblemCode::TooManyRequests, message));
        }
        Ok(queue.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use futures_util::FutureExt;
    use std::net::IpAddr;

    #[tokio::test]
    async fn one_address_fills_its_own_queue_and_nobody_elses_until_it_gives_up() {
        let [greedy, other] = [1, 2].map(|last| Client::from(IpAddr::from([127, 0, 0, last])));
        let pool: &ComputePool = Box::leak(Box::new(ComputePool::new("jobs", 2)));
        let _running = pool.worker(greedy).await.unwrap();
        let mut waiting: Vec<_> = (1..JOBS_EACH).map(|_| Box::pin(pool.worker(greedy))).collect();
        assert!(waiting.iter_mut().all(|job| job.now_or_never().is_none()));
        assert_eq!(pool.worker(greedy).await.err().unwrap().code, ProblemCode::TooManyRequests);
        assert!(pool.worker(other).await.is_ok());
        drop(waiting);
        assert_eq!(pool.load(), 1);
    }
}
