//! How many connections may be open. At a limit, one that sits idle makes way, so idle ones can shut nobody out.

use super::client::Client;
use crate::server::mutex::lock;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;
use tokio::sync::Notify;

pub struct Connections {
    most: usize,
    /// For one client.
    most_each: usize,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    by_client: HashMap<Client, HashMap<u64, Arc<Activity>>>,
    count: usize,
    last_id: u64,
}

struct Activity {
    /// `None` during a request, and for a websocket.
    idle_since: Mutex<Option<Instant>>,
    evicted: Notify,
}

/// Counts as an open connection until it is dropped or evicted.
pub struct ConnectionPermit {
    connections: &'static Connections,
    client: Client,
    id: u64,
    activity: Arc<Activity>,
}

impl Connections {
    pub fn new(most: usize, most_each: usize) -> Self {
        Self { most, most_each, open: Mutex::default() }
    }

    /// `None` at a limit where no connection is idle.
    pub fn admit(&'static self, client: Client) -> Option<ConnectionPermit> {
        let mut open = lock(&self.open);
        if open.by_client.get(&client).is_some_and(|own| own.len() >= self.most_each) {
            open.evict_from(client)?;
        } else if open.count >= self.most {
            open.evict_from_any()?;
        }
        let activity = Arc::new(Activity { idle_since: Mutex::new(Some(Instant::now())), evicted: Notify::new() });
        open.count += 1;
        open.last_id += 1;
        let id = open.last_id;
        open.by_client.entry(client).or_default().insert(id, activity.clone());
        Some(ConnectionPermit { connections: self, client, id, activity })
    }

    pub fn count(&self) -> usize {
        lock(&self.open).count
    }
}

impl Open {
    /// Evicts an idle connection, from the client with the most connections among those that have one.
    fn evict_from_any(&mut self) -> Option<()> {
        let mut clients: Vec<_> = self.by_client.iter().map(|(&client, own)| (client, own.len())).collect();
        clients.sort_unstable_by_key(|&(_, count)| std::cmp::Reverse(count));
        clients.into_iter().find_map(|(client, _)| self.evict_from(client))
    }

    /// Evicts the connection of `client` that has been idle longest. `None` if none is idle.
    fn evict_from(&mut self, client: Client) -> Option<()> {
        let idle = self.by_client.get(&client)?.iter().filter_map(|(&id, activity)| {
            let since = (*lock(&activity.idle_since))?;
            Some((since, id))
        });
        let (_, id) = idle.min()?;
        self.remove(client, id)?.evicted.notify_one();
        Some(())
    }

    fn remove(&mut self, client: Client, id: u64) -> Option<Arc<Activity>> {
        let own = self.by_client.get_mut(&client)?;
        let activity = own.remove(&id)?;
        if own.is_empty() {
            self.by_client.remove(&client);
        }
        self.count -= 1;
        Some(activity)
    }
}

impl ConnectionPermit {
    pub fn set_idle(&self, is_idle: bool) {
        *lock(&self.activity.idle_since) = is_idle.then(Instant::now);
    }

    /// Returns when the connection is to be closed, to make room for another.
    pub async fn evicted(&self) {
        self.activity.evicted.notified().await;
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        lock(&self.connections.open).remove(self.client, self.id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use futures_util::FutureExt;

    #[test]
    fn an_idle_connection_of_the_address_with_most_makes_way_and_a_busy_one_never() {
        let connections: &Connections = Box::leak(Box::new(Connections::new(3, 2)));
        let admit = |last: u8| connections.admit(std::net::IpAddr::from([127, 0, 0, last]).into());
        let [modest, busy, idle] = [1, 2, 2].map(|last| admit(last).unwrap());
        busy.set_idle(false);
        let newcomer = admit(3).unwrap();
        assert_eq!([&modest, &busy, &idle].map(|one| one.evicted().now_or_never().is_some()), [false, false, true]);
        drop(idle);
        modest.set_idle(false);
        newcomer.set_idle(false);
        assert!(admit(4).is_none());
        assert_eq!(connections.count(), 3);
    }
}
