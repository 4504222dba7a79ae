//! Where a request's long computations run: off the async threads, a few at a time, with a bounded wait.

use super::limits::Client;
use super::{Caller, cores, lock};
use crate::table::{Code, Problem};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use tokio::sync::Semaphore;

/// The most jobs that run or wait.
const JOBS: usize = 128;
/// The most that one address has running or waiting: enough for a classroom.
const JOBS_EACH: usize = 40;

pub struct Workshop {
    door: Semaphore,
    benches: Semaphore,
    /// Each address waits in a line of its own for half the benches, so that its jobs never stand before everyone's.
    lines: Mutex<HashMap<Client, Arc<Semaphore>>>,
}

fn busy() -> Problem {
    Problem::new(Code::Busy, "the server has too much to think about; try again in a moment")
}

impl Workshop {
    pub fn new() -> Self {
        Self { door: Semaphore::new(JOBS), benches: Semaphore::new(cores()), lines: Mutex::default() }
    }

    pub async fn run<T: Send + 'static>(&'static self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
        let inside = self.door.try_acquire().map_err(|_| busy())?;
        let bench = self.benches.acquire().await.map_err(|_| busy())?;
        // The job keeps its place until it ends, even if whoever asked has hung up.
        let job = move || {
            let _place = (inside, bench);
            job()
        };
        tokio::task::spawn_blocking(job).await.map_err(|_| busy())
    }

    async fn run_for<T: Send + 'static>(
        &'static self,
        client: Client,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let turn = self.join_line(client)?.acquire_owned().await.map_err(|_| busy())?;
        self.run(move || {
            let _turn = turn;
            job()
        })
        .await
    }

    /// Each job holds its line, so the count of holders is the count of jobs.
    fn join_line(&self, client: Client) -> Result<Arc<Semaphore>, Problem> {
        let mut lines = lock(&self.lines);
        lines.retain(|_, line| Arc::strong_count(line) > 1);
        let line = lines.entry(client).or_insert_with(|| Arc::new(Semaphore::new(cores().div_ceil(2))));
        if Arc::strong_count(line) > JOBS_EACH {
            let message = format!("this address is already waiting for {JOBS_EACH} hints, reviews or puzzles");
            return Err(Problem::new(Code::TooManyRequests, message));
        }
        Ok(line.clone())
    }
}

impl Caller {
    pub(super) async fn compute<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.app.workshop.run_for(self.client, job).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::net::IpAddr;

    #[test]
    fn one_address_fills_its_own_line_and_nobody_elses() {
        let [greedy, other] = [1, 2].map(|last| Client::from(IpAddr::from([127, 0, 0, last])));
        let workshop = Workshop::new();
        let jobs: Vec<_> = (0..JOBS_EACH).map(|_| workshop.join_line(greedy).unwrap()).collect();
        assert_eq!(workshop.join_line(greedy).unwrap_err().code, Code::TooManyRequests);
        assert!(workshop.join_line(other).is_ok());
        drop(jobs);
        assert!(workshop.join_line(greedy).is_ok());
        assert_eq!(lock(&workshop.lines).len(), 1);
    }
}
