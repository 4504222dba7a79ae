//! The cache of games. One that nobody is using can be dropped at any time: the database has everything.

use super::live::LiveGame;
use crate::server::mutex::lock;
use crate::table::GameId;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// How much memory the games that nobody is using may take, in bytes.
const BUDGET: usize = 32 << 20;
/// How long such a game is kept.
const IDLE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct GameCache {
    entries: Mutex<Entries>,
}

#[derive(Default)]
struct Entries {
    games: HashMap<GameId, Entry>,
    /// Bytes added since the last sweep.
    added: usize,
}

struct Entry {
    game: Arc<LiveGame>,
    last_used: Instant,
}

impl Entry {
    /// Whether anything but the cache holds the game: a request, a socket or a bot.
    fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.game) > 1
    }
}

impl GameCache {
    pub fn get(&self, id: GameId) -> Option<Arc<LiveGame>> {
        let mut cache = lock(&self.entries);
        let entry = cache.games.get_mut(&id)?;
        entry.last_used = Instant::now();
        Some(entry.game.clone())
    }

    /// Adds `game`, and returns the cache's copy. If two requests have loaded the same game at once, both get the
    /// first.
    pub fn insert(&self, game: LiveGame) -> Arc<LiveGame> {
        let mut cache = lock(&self.entries);
        cache.added += game.lock().table.bytes();
        let entry = cache.games.entry(game.id).or_insert(Entry { game: Arc::new(game), last_used: Instant::now() });
        let game = entry.game.clone();
        if cache.added > BUDGET / 4 {
            cache.sweep();
        }
        game
    }

    /// Drops a game that no longer exists, and closes its sockets.
    pub fn remove(&self, id: GameId) {
        let removed = lock(&self.entries).games.remove(&id);
        if let Some(entry) = removed {
            entry.game.lock().audience.close_all();
        }
    }

    /// The games that a page has open.
    pub fn watched(&self) -> Vec<Arc<LiveGame>> {
        let in_use = |entry: &Entry| entry.is_in_use().then(|| entry.game.clone());
        let mut games: Vec<_> = lock(&self.entries).games.values().filter_map(in_use).collect();
        games.retain(|game| !game.lock().audience.is_empty());
        games
    }

    pub fn all(&self) -> Vec<Arc<LiveGame>> {
        lock(&self.entries).games.values().map(|entry| entry.game.clone()).collect()
    }

    pub fn count(&self) -> usize {
        lock(&self.entries).games.len()
    }

    pub fn sweep(&self) {
        lock(&self.entries).sweep();
    }
}

impl Entries {
    /// Keeps the games in use, and of the others the latest used that fit the budget.
    fn sweep(&mut self) {
        let unused = self.games.values().filter(|entry| !entry.is_in_use());
        let describe = |Entry { game, last_used }: &Entry| (*last_used, game.id, game.lock().table.bytes());
        let mut unused: Vec<_> = unused.map(describe).collect();
        unused.sort_unstable();
        let now = Instant::now();
        let mut total = 0;
        for (used, id, bytes) in unused.into_iter().rev() {
            total += bytes;
            if total > BUDGET || now - used > IDLE {
                self.games.remove(&id);
            }
        }
        self.added = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::games::live::tests::any_table;

    #[test]
    fn the_cache_keeps_to_its_budget_and_keeps_what_is_in_use() {
        let games = GameCache::default();
        let insert = || games.insert(LiveGame::new(any_table()));
        let held = insert();
        let oldest = insert().id;
        let fits = BUDGET / any_table().bytes();
        for _ in 1..2 * fits {
            insert();
        }
        let newest = insert().id;
        assert!(games.count() < fits * 3 / 2);
        assert!(games.get(oldest).is_none());
        assert!(games.get(newest).is_some());
        assert!(Arc::ptr_eq(&games.get(held.id).unwrap(), &held));
    }
}
