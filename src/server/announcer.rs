//! Deciding whether a turn gets a message, and trying until it is delivered.

use super::games::Games;
use super::push::{Delivery, Push, Turn};
use super::store::Store;
use super::tasks::Tasks;
use crate::table::{Digest, Pace, Problem, ProblemCode, SeatView};
use crate::ui;
use futures_util::future::join_all;
use std::time::Duration;
use tokio::{sync::Semaphore, time::sleep};

/// Time for a page that is reloading to come back, and for the other servers to say who is looking.
const GRACE: Duration = Duration::from_secs(1);
/// The pauses between tries, in seconds. They come to nearly two of the three days that a slow table waits.
const PAUSES: [u64; 10] = [1, 5, 30, 120, 600, 1800, 2 * HOUR, 6 * HOUR, 12 * HOUR, 24 * HOUR];
const HOUR: u64 = 3600;
/// The longest pause that a service can ask for.
const LONGEST_PAUSE: Duration = Duration::from_secs(24 * HOUR);
/// Limits how many turns may wait for another try. Beyond that, a message is tried once.
static RETRIES: Semaphore = Semaphore::const_new(8192);

#[derive(Clone, Copy)]
pub struct Announcer {
    pub games: &'static Games,
    pub store: &'static Store,
    pub push: &'static Push,
}

impl Announcer {
    pub fn start(self, tasks: &'static Tasks) {
        tasks.keep_running("push", move || self.run());
    }

    /// Errors are dropped here: the store has logged them, and each costs one message at most.
    async fn run(self) {
        self.push.public_key().await.ok();
        while let Some(turn) = self.games.turns.next().await {
            self.consider(turn).await.ok();
        }
    }

    /// Starts announcing `turn`, if its player is not looking and has asked for messages.
    async fn consider(self, turn: Turn) -> Result<(), Problem> {
        let game = self.games.cached(turn.game).await?;
        let Some(browser) = game.lock().unseen_turn() else { return Ok(()) };
        if !self.store.subscribers(browser).await?.is_empty() {
            game.lock().announce_presence(self.games.notifier, true);
            tokio::spawn(self.announce(turn, browser));
        }
        Ok(())
    }

    async fn announce(self, turn: Turn, browser: Digest) -> Result<(), Problem> {
        sleep(GRACE).await;
        if self.table_awaiting(turn, browser).await?.is_none() {
            return Ok(());
        }
        let is_first_to_announce = self.store.mark_announced(turn.game, turn.steps).await?;
        if !is_first_to_announce {
            return Ok(());
        }
        let mut settled = Vec::new();
        let mut pauses = PAUSES.into_iter().map(Duration::from_secs);
        loop {
            let asked = match self.deliver(turn, browser, &mut settled).await {
                Ok(Some(asked)) => asked,
                // A database that is away is worth another try too, but a game that is gone is not.
                Err(problem) if problem.code == ProblemCode::Database => Duration::ZERO,
                Ok(None) | Err(_) => return Ok(()),
            };
            let (Some(pause), Ok(_place)) = (pauses.next(), RETRIES.try_acquire()) else {
                tracing::warn!("a push message is given up");
                return Ok(());
            };
            sleep(asked.clamp(pause, LONGEST_PAUSE)).await;
        }
    }

    /// Sends to each of the browser's endpoints, but for those in `settled`, which need no further try. If any is worth
    /// another try, returns the longest pause that a service has asked for.
    async fn deliver(
        self,
        turn: Turn,
        browser: Digest,
        settled: &mut Vec<String>,
    ) -> Result<Option<Duration>, Problem> {
        let Some((seats, pace)) = self.table_awaiting(turn, browser).await? else { return Ok(None) };
        let mut subscribers = self.store.subscribers(browser).await?;
        subscribers.retain(|subscriber| !settled.contains(&subscriber.subscription.endpoint));
        let sent = subscribers.iter().map(|subscriber| {
            let message = ui::turn_message(&subscriber.subscription.language, turn.game, &seats, pace);
            self.push.send(subscriber, message)
        });
        let deliveries = join_all(sent.collect::<Vec<_>>()).await;

        let mut pause = None;
        for (subscriber, delivery) in subscribers.into_iter().zip(deliveries) {
            let endpoint = subscriber.subscription.endpoint;
            match delivery {
                Delivery::Failed { retry_after: Some(asked), .. } => pause = pause.max(Some(asked)),
                Delivery::Failed { .. } | Delivery::Sent => settled.push(endpoint),
                Delivery::Gone => {
                    self.store.unsubscribe(browser, &endpoint).await.ok();
                    settled.push(endpoint);
                }
            }
        }
        Ok(pause)
    }

    /// The table's seats and pace, unless the player knows of the turn: by looking, or by having begun it.
    async fn table_awaiting(self, turn: Turn, browser: Digest) -> Result<Option<(Vec<SeatView>, Pace)>, Problem> {
        let game = self.games.latest(turn.game).await?;
        let state = game.lock();
        let is_unknown = state.unseen_turn() == Some(browser) && state.table.step_count() == turn.steps;
        Ok(is_unknown.then(|| (state.table.seat_views(&[]), state.table.pace())))
    }
}
