//! Deciding whether a turn gets a message.

use super::sender::{Delivery, Push};
use crate::server::games::{Games, LiveGame};
use crate::server::store::{Store, Subscriber};
use crate::server::tasks::Tasks;
use crate::table::{Digest, GameId, Problem};
use crate::ui;
use futures_util::future::join_all;
use std::{sync::Arc, time::Duration};

/// Time for a page that is reloading to come back, and for the other servers to say who is looking.
const GRACE: Duration = Duration::from_secs(1);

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

    /// The store logs its failures, and each costs one message at most.
    async fn run(self) {
        self.push.public_key().await.ok();
        while let Some((id, steps)) = self.games.turns.next().await {
            self.consider(id, steps).await.ok();
        }
    }

    async fn consider(self, id: GameId, steps: usize) -> Result<(), Problem> {
        let game = self.games.cached(id).await?;
        let Some(browser) = game.lock().unseen_turn() else { return Ok(()) };
        let subscribers = self.store.subscribers(browser).await?;
        if !subscribers.is_empty() {
            game.lock().announce_presence(self.games.notifier, true);
            tokio::spawn(self.announce(game, steps, browser, subscribers));
        }
        Ok(())
    }

    async fn announce(
        self,
        game: Arc<LiveGame>,
        steps: usize,
        browser: Digest,
        to: Vec<Subscriber>,
    ) -> Result<(), Problem> {
        tokio::time::sleep(GRACE).await;
        self.games.catch_up(&game).await?;
        let (seats, pace) = {
            let state = game.lock();
            // Someone who has begun their turn knows of it.
            if state.unseen_turn() != Some(browser) || state.table.step_count() != steps {
                return Ok(());
            }
            (state.table.seat_views(&[]), state.table.pace())
        };
        if !self.store.mark_announced(game.id, steps).await? {
            return Ok(());
        }
        let deliveries = to.iter().map(|subscriber| {
            let message = ui::turn_message(&subscriber.subscription.language, game.id, &seats, pace);
            self.push.send(subscriber, message)
        });
        for (subscriber, delivery) in to.iter().zip(join_all(deliveries.collect::<Vec<_>>()).await) {
            if delivery == Delivery::Gone {
                self.store.unsubscribe(browser, &subscriber.subscription.endpoint).await?;
            }
        }
        Ok(())
    }
}
