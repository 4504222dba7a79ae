//! The cache of games. A room that nobody is using can be dropped at any time: the database has everything.

use super::lock;
use super::room::Room;
use crate::table::GameId;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// How much memory the rooms that nobody is using may take, in bytes.
const BUDGET: usize = 32 << 20;
/// How long such a room is kept.
const IDLE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Rooms(Mutex<Cache>);

#[derive(Default)]
struct Cache {
    rooms: HashMap<GameId, (Arc<Room>, Instant)>,
    /// Bytes added since the last sweep.
    added: usize,
}

impl Rooms {
    pub fn get(&self, id: GameId) -> Option<Arc<Room>> {
        let mut cache = lock(&self.0);
        let (room, used) = cache.rooms.get_mut(&id)?;
        *used = Instant::now();
        Some(room.clone())
    }

    /// The room that is now in the cache, which is another if two requests loaded the game at once.
    pub fn insert(&self, room: Room) -> Arc<Room> {
        let mut cache = lock(&self.0);
        cache.added += room.enter().table.bytes();
        let room = cache.rooms.entry(room.id).or_insert((Arc::new(room), Instant::now())).0.clone();
        if cache.added > BUDGET / 4 {
            cache.sweep();
        }
        room
    }

    /// Drops a game that no longer exists, and closes its sockets.
    pub fn remove(&self, id: GameId) {
        let removed = lock(&self.0).rooms.remove(&id);
        if let Some((room, _)) = removed {
            room.enter().audience.dismiss();
        }
    }

    /// The rooms that a page has open.
    pub fn watched(&self) -> Vec<Arc<Room>> {
        let held = |(room, _): &(Arc<Room>, Instant)| (Arc::strong_count(room) > 1).then(|| room.clone());
        let mut rooms: Vec<_> = lock(&self.0).rooms.values().filter_map(held).collect();
        rooms.retain(|room| !room.enter().audience.is_empty());
        rooms
    }

    pub fn count(&self) -> usize {
        lock(&self.0).rooms.len()
    }

    pub fn sweep(&self) {
        lock(&self.0).sweep();
    }
}

impl Cache {
    /// Keeps the rooms in use, and of the others the latest used that fit the budget.
    fn sweep(&mut self) {
        let unused = self.rooms.values().filter(|(room, _)| Arc::strong_count(room) == 1);
        let mut unused: Vec<_> = unused.map(|(room, used)| (*used, room.id, room.enter().table.bytes())).collect();
        unused.sort_unstable();
        let (now, mut total) = (Instant::now(), 0);
        for (used, id, bytes) in unused.into_iter().rev() {
            total += bytes;
            if total > BUDGET || now - used > IDLE {
                self.rooms.remove(&id);
            }
        }
        self.added = 0;
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::table::{Digest, Person, Plan, Table};

    pub fn any_table() -> Table {
        let rng = &mut rand::rng();
        let seats = r#"[{"team": "pink", "player": "here"}, {"team": "brown", "player": "invite"}]"#;
        let plan = Plan { seats: serde_json::from_str(seats).unwrap(), ..Plan::default() };
        let (id, host) = (GameId::random(rng), Person { browser: Digest::random(rng), link: Digest::random(rng) });
        Table::open(id, plan.open(id, host, rng).unwrap(), 0).unwrap()
    }

    #[test]
    fn the_cache_keeps_to_its_budget_and_keeps_what_is_in_use() {
        let rooms = Rooms::default();
        let (held, oldest) = (rooms.insert(Room::new(any_table())), rooms.insert(Room::new(any_table())).id);
        let fits = BUDGET / any_table().bytes();
        let newest = (0..2 * fits).fold(oldest, |_, _| rooms.insert(Room::new(any_table())).id);
        assert!(rooms.count() < fits * 3 / 2);
        assert!(rooms.get(oldest).is_none() && rooms.get(newest).is_some());
        assert!(Arc::ptr_eq(&rooms.get(held.id).unwrap(), &held));
    }
}
