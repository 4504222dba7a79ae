//! Telling the other servers of one PostgreSQL database what happens here, by NOTIFY. Any of it may be lost, as the
//! database is also polled.

use super::followers::{Followers, ServerId};
use super::json::json;
use super::store::{Channel, Store};
use crate::rules::Team;
use crate::table::{Event, GameId, Head, Millis, Reaction, Version};
use crate::tournament::TournamentId;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use tokio::sync::{Mutex, mpsc};

/// The most notices that wait to be sent.
const QUEUE: usize = 32_768;
/// The most bytes of notices in a payload, which PostgreSQL limits to 8,000.
const PAYLOAD: usize = 7_800;
/// The most steps that travel with their notice. Any more are read from the database.
const CARRIED_STEPS: usize = 64;

/// One payload.
#[derive(Deserialize)]
pub struct Notification {
    pub server: ServerId,
    pub notices: Vec<Notice>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Game(GameId, Update),
    /// It has changed, or been erased.
    Tournament(TournamentId),
    /// That server has just begun to listen, and wants to hear of every game that has a page open.
    RollCall,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Update {
    /// With the stored event and the one before it, where it is only steps.
    Changed(Version, Option<(Head, Millis, Event)>),
    /// With `asking`, that server wants to hear the same from the others. It follows the game from then on.
    Present {
        here: Presence,
        asking: bool,
    },
    Reacted(Team, Reaction),
}

impl Update {
    pub fn stored(after: Option<Head>, version: Version, at: Millis, event: &Event) -> Self {
        let is_steps = matches!(event, Event::Played(steps) | Event::BotPlayed(steps) if steps.len() <= CARRIED_STEPS);
        Self::Changed(version, after.filter(|_| is_steps).map(|after| (after, at, event.clone())))
    }
}

/// The teams with a page on one server, and those of them that have it on screen.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    pub teams: Vec<Team>,
    pub looking: Vec<Team>,
}

/// A notice as JSON, for one server or else for all.
type Addressed = (Option<ServerId>, String);

/// The channel that `server` listens to, or the one that all do.
pub fn channel_of(server: Option<ServerId>) -> String {
    server.map_or_else(|| "fairy_race".into(), |server| format!("fairy_race_{server}"))
}

pub struct Notifier {
    pub server: ServerId,
    pub followers: Followers,
    /// `None` with SQLite, which has no other server.
    outbox: Option<mpsc::Sender<Addressed>>,
    /// Kept here, so that it outlives a task that fails.
    queue: Mutex<mpsc::Receiver<Addressed>>,
}

impl Notifier {
    pub fn new(store: &Store) -> Self {
        let (outbox, queue) = mpsc::channel(QUEUE);
        let (server, outbox) = (ServerId::random(&mut rand::rng()), store.is_shared().then_some(outbox));
        Self { server, followers: Followers::default(), outbox, queue: Mutex::new(queue) }
    }

    /// To one server, or else to all.
    pub fn send(&self, to: Option<ServerId>, notice: &Notice) {
        if let Some(outbox) = &self.outbox {
            outbox.try_send((to, json(notice))).ok();
        }
    }

    pub fn tell_followers(&self, game: GameId, update: impl Fn() -> Update) {
        for server in self.followers.of(game) {
            self.send(Some(server), &Notice::Game(game, update()));
        }
    }

    /// The sending task. It is apart from the writes: a transaction that notifies holds a database-wide lock while it
    /// syncs.
    pub async fn run(&self, channel: Channel) {
        let mut queue = self.queue.lock().await;
        let mut batch = Vec::new();
        while queue.recv_many(&mut batch, QUEUE).await > 0 {
            // The store logs a failure.
            channel.send(&payloads(self.server, batch.drain(..))).await.ok();
        }
    }
}

/// Channels, and their payloads in order. Each has an index, as PostgreSQL would fold equal ones into the first.
fn payloads(server: ServerId, notices: impl Iterator<Item = Addressed>) -> Vec<(String, String)> {
    let (mut lists, mut open) = (Vec::<Addressed>::new(), HashMap::new());
    for (to, notice) in notices {
        match open.get(&to).and_then(|&index: &usize| lists.get_mut(index)) {
            Some((_, list)) if list.len() + notice.len() < PAYLOAD => list.extend([",", &notice]),
            _ => {
                open.insert(to, lists.len());
                lists.push((to, notice));
            }
        }
    }
    let payload = |(index, (to, list))| {
        (channel_of(to), format!(r#"{{"server":"{server}","index":{index},"notices":[{list}]}}"#))
    };
    lists.into_iter().enumerate().map(payload).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn equal_notices_all_arrive_in_payloads_that_differ_and_fit() {
        let (server, game) = (ServerId::random(&mut rand::rng()), GameId::random(&mut rand::rng()));
        let notice = json(&Notice::Game(game, Update::Present { here: Presence::default(), asking: false }));
        let sent = payloads(server, (0..1000).map(|index| ((index % 2 == 0).then_some(server), notice.clone())));
        assert!(
            sent.iter().all(|(_, payload)| payload.len() < 8000)
                && sent.iter().collect::<HashSet<_>>().len() == sent.len()
        );
        for channel in [None, Some(server)].map(channel_of) {
            let own = sent.iter().filter(|(to, _)| *to == channel);
            let heard = own.map(|(_, payload)| serde_json::from_str::<Notification>(payload).unwrap().notices.len());
            assert_eq!(heard.sum::<usize>(), 500);
        }
    }
}
