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
pub struct GameCache(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    games: HashMap<GameId, (Arc<LiveGame>, Instant)>,
    /// Bytes added since the last sweep.
    added: usize,
}

impl GameCache {
    pub fn get(&self, id: GameId) -> Option<Arc<LiveGame>> {
        let mut cache = lock(&self.0);
        let (game, used) = cache.games.get_mut(&id)?;
        *used = Instant::now();
        Some(game.clone())
    }

    /// The game that is now in the cache, which is another if two requests loaded the game at once.
    pub fn insert(&self, game: LiveGame) -> Arc<LiveGame> {
        let mut cache = lock(&self.0);
        cache.added += game.lock().table.bytes();
        let game = cache.games.entry(game.id).or_insert((Arc::new(game), Instant::now())).0.clone();
        if cache.added > BUDGET / 4 {
            cache.sweep();
        }
        game
    }

    /// Drops a game that no longer exists, and closes its sockets.
    pub fn remove(&self, id: GameId) {
        let removed = lock(&self.0).games.remove(&id);
        if let Some((game, _)) = removed {
            game.lock().audience.close_all();
        }
    }

    /// The games that a page has open.
    pub fn watched(&self) -> Vec<Arc<LiveGame>> {
        let held = |(game, _): &(Arc<LiveGame>, Instant)| (Arc::strong_count(game) > 1).then(|| game.clone());
        let mut games: Vec<_> = lock(&self.0).games.values().filter_map(held).collect();
        games.retain(|game| !game.lock().audience.is_empty());
        games
    }

    pub fn all(&self) -> Vec<Arc<LiveGame>> {
        lock(&self.0).games.values().map(|(game, _)| game.clone()).collect()
    }

    pub fn count(&self) -> usize {
        lock(&self.0).games.len()
    }

    pub fn sweep(&self) {
        lock(&self.0).sweep();
    }
}

impl Entries {
    /// Keeps the games in use, and of the others the latest used that fit the budget.
    fn sweep(&mut self) {
        let unused = self.games.values().filter(|(game, _)| Arc::strong_count(game) == 1);
        let mut unused: Vec<_> = unused.map(|(game, used)| (*used, game.id, game.lock().table.bytes())).collect();
        unused.sort_unstable();
        let (now, mut total) = (Instant::now(), 0);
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
        let (held, oldest) = (games.insert(LiveGame::new(any_table())), games.insert(LiveGame::new(any_table())).id);
        let fits = BUDGET / any_table().bytes();
        let newest = (0..2 * fits).fold(oldest, |_, _| games.insert(LiveGame::new(any_table())).id);
        assert!(games.count() < fits * 3 / 2);
        assert!(games.get(oldest).is_none() && games.get(newest).is_some());
        assert!(Arc::ptr_eq(&games.get(held.id).unwrap(), &held));
    }
}
