//! Which other servers have a page open on which game, so that a game's news goes to those alone.

use super::mutex::lock;
use crate::table::{GameId, Token};
use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// What a server is known by to the others, until it stops.
pub type ServerId = Token<8>;

/// How long another server's word on who is there holds. It repeats it more often than that.
pub const REMOTE_PRESENCE: Duration = Duration::from_secs(50);

/// It is kept apart from the cache of games, as a server must already know a game's followers when it first loads it.
#[derive(Default)]
pub struct Followers {
    /// For each game, the servers that follow it, and when each last said so.
    by_game: Mutex<HashMap<GameId, HashMap<ServerId, Instant>>>,
}

impl Followers {
    /// Says whether `server` is a new follower of `game`.
    pub fn add(&self, game: GameId, server: ServerId) -> bool {
        let mut games = lock(&self.by_game);
        let followers = games.entry(game).or_default();
        followers.insert(server, Instant::now()).is_none()
    }

    pub fn of(&self, game: GameId) -> Vec<ServerId> {
        let games = lock(&self.by_game);
        games.get(&game).map(|followers| followers.keys().copied().collect()).unwrap_or_default()
    }

    pub fn forget_the_silent(&self) {
        lock(&self.by_game).retain(|_, followers| {
            followers.retain(|_, heard| heard.elapsed() < REMOTE_PRESENCE);
            !followers.is_empty()
        });
    }
}
