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
    /// The game has reached this version. An event that is only a few steps comes with it: the head that it follows,
    /// its time, and the event. Any other must be read from the database.
    Changed(Version, Option<(Head, Millis, Event)>),
    /// Who has the game open on the sending server, which follows the game from then on. With `asking`, it wants the
    /// others to answer in kind.
    Present {
        here: Presence,
        asking: bool,
    },
    Reacted(Team, Reaction),
}

impl Update {
    pub fn stored(after: Option<Head>, version: Version, at: Millis, event: &Event) -> Self {
        let is_steps = matches!(event, Event::Played(steps) | Event::BotPlayed(steps) if steps.len() <= CARRIED_STEPS);
        let carried = match after {
            Some(after) if is_steps => Some((after, at, event.clone())),
            _ => None,
        };
        Self::Changed(version, carried)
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
    /// Not owned by the task that reads it, so that a restart of that task loses nothing.
    queue: Mutex<mpsc::Receiver<Addressed>>,
}

impl Notifier {
    pub fn new(store: &Store) -> Self {
        let (outbox, queue) = mpsc::channel(QUEUE);
        let outbox = store.is_shared().then_some(outbox);
        let server = ServerId::random(&mut rand::rng());
        Self { server, followers: Followers::default(), outbox, queue: Mutex::new(queue) }
    }

    /// Sends to one server, or with `None` to all.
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
            let payloads = payloads(self.server, batch.drain(..));
            channel.send(&payloads).await.ok();
        }
    }
}

/// Packs the notices, in order, into payloads that fit. Each comes with the name of its channel, and holds an index, as
/// PostgreSQL would deliver equal ones only once.
fn payloads(server: ServerId, notices: impl Iterator<Item = Addressed>) -> Vec<(String, String)> {
    let mut lists: Vec<Addressed> = Vec::new();
    // For each recipient, the index of the list that is being filled.
    let mut open: HashMap<Option<ServerId>, usize> = HashMap::new();
    for (to, notice) in notices {
        match open.get(&to).and_then(|&index| lists.get_mut(index)) {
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
        let server = ServerId::random(&mut rand::rng());
        let game = GameId::random(&mut rand::rng());
        let notice = json(&Notice::Game(game, Update::Present { here: Presence::default(), asking: false }));
        let sent = payloads(server, (0..1000).map(|index| ((index % 2 == 0).then_some(server), notice.clone())));
        assert!(sent.iter().all(|(_, payload)| payload.len() < 8000));
        assert_eq!(sent.iter().collect::<HashSet<_>>().len(), sent.len());
        for channel in [None, Some(server)].map(channel_of) {
            let own = sent.iter().filter(|(to, _)| *to == channel);
            let heard = own.map(|(_, payload)| serde_json::from_str::<Notification>(payload).unwrap().notices.len());
            assert_eq!(heard.sum::<usize>(), 500);
        }
    }
}
