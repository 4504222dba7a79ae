//! Hearing the other servers of one PostgreSQL database, by LISTEN.

use super::followers::ServerId;
use super::games::Games;
use super::notifier::{Notice, Notification, Notifier, Update, channel_of};
use super::store::Channel;
use super::tasks::Tasks;
use super::tournaments::Tournaments;
use crate::table::{GameId, News};
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Listener {
    pub games: &'static Games,
    pub tournaments: &'static Tournaments,
    pub notifier: &'static Notifier,
    pub channel: Channel,
}

impl Listener {
    pub fn start(self, tasks: &'static Tasks) {
        tasks.keep_running("listener", move || self.run());
        tasks.repeat("presence", 20, move || async move {
            self.notifier.followers.forget_the_silent();
            self.repeat_presence(false);
        });
    }

    async fn run(self) {
        loop {
            if let Err(error) = self.listen().await {
                tracing::warn!(%error, "cannot hear the other servers");
                tokio::time::sleep(Duration::from_millis(500)).await;
            }
        }
    }

    /// Returns when the connection is lost.
    async fn listen(self) -> sqlx::Result<()> {
        let channels = [channel_of(None), channel_of(Some(self.notifier.server))];
        let mut subscription = self.channel.subscribe(channels).await?;
        self.games.catch_up_watched().await;
        self.repeat_presence(true);
        self.notifier.send(None, &Notice::RollCall);
        while let Some(payload) = subscription.next().await? {
            let Ok(Notification { server, notices }) = serde_json::from_str(&payload) else { continue };
            if server == self.notifier.server {
                continue;
            }
            for notice in notices {
                match notice {
                    Notice::Game(game, update) => self.hear(server, game, update),
                    Notice::Tournament(id) if self.tournaments.screens.is_watched(id) => {
                        tokio::spawn(async move { drop(self.tournaments.attend(id).await) });
                    }
                    Notice::Tournament(_) => {}
                    Notice::RollCall => self.repeat_presence(false),
                }
            }
        }
        Ok(())
    }

    fn hear(self, server: ServerId, game: GameId, update: Update) {
        let is_new_follower = matches!(update, Update::Present { .. }) && self.notifier.followers.add(game, server);
        let Some(game) = self.games.cache.get(game) else { return };
        let mut state = game.lock();
        match update {
            // A game that no page has open catches up when it is next asked for.
            Update::Changed(version, _) if state.audience.is_empty() || state.table.version() >= version => {}
            Update::Changed(version, event) => {
                let is_applied = match event {
                    Some((after, at, event)) if after == state.table.head() => {
                        state.apply(self.notifier, [(version, at, event)]).is_ok()
                    }
                    _ => false,
                };
                if !is_applied {
                    let game = game.clone();
                    tokio::spawn(async move { drop(self.games.catch_up(&game).await) });
                }
            }
            Update::Present { here, asking } => {
                state.audience.set_remote(server, here);
                state.recount(self.notifier);
                if is_new_follower {
                    // That server has not been told of any change that came while its notice was on the way.
                    let update = Update::Changed(state.table.version(), None);
                    self.notifier.send(Some(server), &Notice::Game(game.id, update));
                }
                if asking && !state.audience.here().teams.is_empty() {
                    state.announce_presence(self.notifier, false);
                }
            }
            Update::Reacted(team, reaction) => state.audience.tell(|| News::Reacted { team, reaction }),
        }
    }

    /// Tells the other servers again who is here, and forgets what a dead one said.
    fn repeat_presence(self, asking: bool) {
        for game in self.games.cache.watched() {
            let mut state = game.lock();
            state.recount(self.notifier);
            state.announce_presence(self.notifier, asking);
        }
    }
}
