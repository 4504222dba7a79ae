//! News between the servers of one PostgreSQL database, by LISTEN and NOTIFY. Any of it may be lost: a change is
//! only a cue to read the database, which is also polled.

use super::room::Inside;
use super::{App, Store, json};
use crate::rules::Team;
use crate::table::{GameId, News, Reaction, Token, Version};
use serde::{Deserialize, Serialize};
use sqlx::{PgPool, postgres::PgListener};
use std::time::Duration;
use tokio::sync::mpsc;

const CHANNEL: &str = "fairy_race";
/// The most notifications that wait to be sent.
const QUEUE: usize = 32_768;
/// A connection that has died in silence looks like a quiet one, so it is renewed after this long.
const SILENCE: Duration = Duration::from_secs(120);

pub type ServerId = Token<8>;

#[derive(Serialize, Deserialize)]
struct Notification {
    server: ServerId,
    game: GameId,
    rumour: Rumour,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Rumour {
    Changed(Version),
    /// The teams with a page on that server. With `asking`, it wants to hear the same from the others.
    Present {
        teams: Vec<Team>,
        asking: bool,
    },
    Reacted(Team, Reaction),
}

pub struct Relay {
    server: ServerId,
    outbox: Option<mpsc::Sender<String>>,
}

impl Relay {
    pub fn start(store: &Store) -> Self {
        let outbox = store.postgres().map(|pool| {
            let (outbox, queue) = mpsc::channel(QUEUE);
            tokio::spawn(notify(pool.clone(), queue));
            outbox
        });
        Self { server: ServerId::random(&mut rand::rng()), outbox }
    }

    pub fn tell_change(&self, game: GameId, version: Version) {
        self.tell(game, Rumour::Changed(version));
    }

    pub fn tell_presence(&self, inside: &Inside, asking: bool) {
        self.tell(inside.table.id(), Rumour::Present { teams: inside.audience.here().to_vec(), asking });
    }

    pub fn tell_reaction(&self, game: GameId, team: Team, reaction: Reaction) {
        self.tell(game, Rumour::Reacted(team, reaction));
    }

    fn tell(&self, game: GameId, rumour: Rumour) {
        if let Some(outbox) = &self.outbox {
            outbox.try_send(json(&Notification { server: self.server, game, rumour })).ok();
        }
    }
}

/// Apart from the writes: a transaction that notifies holds a database-wide lock while it syncs.
async fn notify(pool: PgPool, mut queue: mpsc::Receiver<String>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, QUEUE).await > 0 {
        let query = sqlx::query("SELECT pg_notify($1, unnest($2::text[]))").bind(CHANNEL).bind(&batch);
        if let Err(error) = query.execute(&pool).await {
            tracing::warn!(%error, "cannot notify the other servers");
        }
        batch.clear();
    }
}

impl App {
    pub(super) async fn hear_other_servers(&'static self) {
        let Some(pool) = self.store.postgres() else { return };
        loop {
            if let Err(error) = self.listen(pool).await {
                tracing::warn!(%error, "cannot hear the other servers");
                tokio::time::sleep(Duration::from_millis(500)).await;
            }
        }
    }

    /// Returns when the connection is lost.
    async fn listen(&'static self, pool: &PgPool) -> sqlx::Result<()> {
        let mut listener = PgListener::connect_with(pool).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        self.catch_up_watched().await;
        self.repeat_presence(true);
        while let Some(heard) = tokio::time::timeout(SILENCE, listener.try_recv()).await.unwrap_or(Ok(None))? {
            match serde_json::from_str::<Notification>(heard.payload()) {
                Ok(notification) if notification.server != self.relay.server => self.hear(notification),
                _ => {}
            }
        }
        Ok(())
    }

    fn hear(&'static self, Notification { server, game, rumour }: Notification) {
        let Some(room) = self.rooms.get(game) else { return };
        let mut inside = room.enter();
        match rumour {
            // A room that no page has open catches up when it is next asked for.
            Rumour::Changed(version) if inside.audience.is_empty() || inside.table.version() >= version => {}
            Rumour::Changed(_) => {
                let room = room.clone();
                self.spawn(async move { drop(self.catch_up(&room).await) });
            }
            Rumour::Present { teams, asking } => {
                inside.audience.hear(server, teams);
                inside.recount(self);
                if asking && !inside.audience.here().is_empty() {
                    self.relay.tell_presence(&inside, false);
                }
            }
            Rumour::Reacted(team, reaction) => inside.audience.tell(|| News::Reacted { team, reaction }),
        }
    }

    /// Tells the other servers again who is here, and forgets what a dead one said.
    pub(super) fn repeat_presence(&self, asking: bool) {
        if self.relay.outbox.is_some() {
            for room in self.rooms.watched() {
                let mut inside = room.enter();
                inside.recount(self);
                self.relay.tell_presence(&inside, asking);
            }
        }
    }
}
