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

/// Apart from the cache of games: a server must know a game's followers when it first loads that game.
#[derive(Default)]
pub struct Followers(Mutex<HashMap<GameId, Vec<(ServerId, Instant)>>>);

impl Followers {
    /// Says whether `server` is a new follower of `game`.
    pub fn add(&self, game: GameId, server: ServerId) -> bool {
        let mut games = lock(&self.0);
        let followers = games.entry(game).or_default();
        let known = followers.iter().position(|(known, _)| *known == server).map(|index| followers.swap_remove(index));
        followers.push((server, Instant::now()));
        known.is_none()
    }

    pub fn of(&self, game: GameId) -> Vec<ServerId> {
        lock(&self.0).get(&game).into_iter().flatten().map(|&(server, _)| server).collect()
    }

    pub fn forget_the_silent(&self) {
        lock(&self.0).retain(|_, followers| {
            followers.retain(|(_, heard)| heard.elapsed() < REMOTE_PRESENCE);
            !followers.is_empty()
        });
    }
}
