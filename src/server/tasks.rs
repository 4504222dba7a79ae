//! The server's background tasks: keeping them running, and stopping them.

use futures_util::FutureExt;
use std::panic::AssertUnwindSafe;
use std::time::Duration;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// The pause before a task is started again, so that one which fails at once does not take a core.
const RESTART: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Tasks {
    pub stopping: CancellationToken,
    /// The connections, requests and sockets that a shutdown waits for.
    pub clients: TaskTracker,
}

impl Tasks {
    /// Runs a task that the server needs until the shutdown begins.
    pub fn keep_running<F>(&'static self, name: &'static str, start: impl Fn() -> F + Send + 'static)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        tokio::spawn(self.stopping.run_until_cancelled(supervise(name, start)));
    }

    /// Runs a task that the last requests need too, until the process ends.
    pub fn keep_running_to_the_end<F>(&self, name: &'static str, start: impl Fn() -> F + Send + 'static)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        tokio::spawn(supervise(name, start));
    }

    /// Runs `chore` now, and again each time that it has rested for `seconds`.
    pub fn repeat<F>(&'static self, name: &'static str, seconds: u64, chore: impl Fn() -> F + Copy + Send + 'static)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        self.keep_running(name, move || async move {
            loop {
                chore().await;
                tokio::time::sleep(Duration::from_secs(seconds)).await;
            }
        });
    }

    /// Tells every task to stop, and gives the clients `grace` to finish.
    pub async fn stop(&self, grace: Duration) {
        self.stopping.cancel();
        self.clients.close();
        tokio::time::timeout(grace, self.clients.wait()).await.ok();
    }
}

/// Runs the task for ever: if it panics or returns, it is started again.
async fn supervise<F: Future<Output = ()>>(name: &'static str, start: impl Fn() -> F) {
    loop {
        let run = AssertUnwindSafe(start()).catch_unwind();
        let has_failed = run.await.is_err();
        tracing::error!(task = name, has_failed, "a task ended, and is started again");
        tokio::time::sleep(RESTART).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicU32, Ordering};
    use tokio::sync::mpsc;

    #[tokio::test]
    async fn a_task_that_panics_or_returns_is_started_again_until_the_shutdown() {
        let tasks: &Tasks = Box::leak(Box::default());
        let (sender, mut starts) = mpsc::unbounded_channel();
        let count = AtomicU32::new(0);
        tasks.keep_running("test", move || {
            let start = count.fetch_add(1, Ordering::Relaxed);
            sender.send(start).unwrap();
            async move {
                match start {
                    0 => panic!("on purpose"),
                    1 => {}
                    _ => std::future::pending().await,
                }
            }
        });
        for start in 0..3 {
            assert_eq!(starts.recv().await, Some(start));
        }
        tasks.stop(Duration::ZERO).await;
        assert_eq!(starts.recv().await, None);
    }
}
