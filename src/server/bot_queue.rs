//! The games that wait for one of this server's bots. It is only a short cut: the database lists them all.

use super::mutex::lock;
use crate::table::{GameId, Table};
use std::collections::VecDeque;
use std::sync::Mutex;
use tokio::sync::Notify;

/// The most games in each queue. Those that do not fit are found again in the database.
pub const CAPACITY: usize = 1024;

#[derive(Default)]
pub struct BotQueue {
    with_people: Queue,
    /// Tables of bots alone.
    alone: Queue,
}

#[derive(Default)]
struct Queue {
    games: Mutex<VecDeque<GameId>>,
    filled: Notify,
}

impl BotQueue {
    /// Queues the game if a bot is to act in it. A turn that is not queued is found in the database, a few seconds
    /// later.
    pub fn offer(&self, table: &Table) {
        if table.bot_to_act().is_some() && !table.wants_slow_bots() {
            self.push(table.id(), !table.has_people());
        }
    }

    pub fn push(&self, game: GameId, alone: bool) {
        let queue = self.queue(alone);
        let mut games = lock(&queue.games);
        if games.len() < CAPACITY && !games.contains(&game) {
            games.push_back(game);
            queue.filled.notify_one();
        }
    }

    pub async fn pop(&self, alone: bool) -> GameId {
        let queue = self.queue(alone);
        loop {
            if let Some(game) = lock(&queue.games).pop_front() {
                return game;
            }
            queue.filled.notified().await;
        }
    }

    pub fn waiting(&self) -> usize {
        lock(&self.with_people.games).len() + lock(&self.alone.games).len()
    }

    fn queue(&self, alone: bool) -> &Queue {
        if alone { &self.alone } else { &self.with_people }
    }
}
