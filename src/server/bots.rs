//! Playing the bots' turns. The queues here are only a short cut: the database lists every game that waits for a bot.

use super::{App, cores, lock, now};
use crate::bot;
use crate::table::{Code, GameId, MAX_VERSION, Millis, Problem, Table};
use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use tokio::sync::Notify;

/// The most games in each queue. Those that do not fit are found again in the database.
const QUEUE: usize = 1024;
/// After this long, a bot's turn is taken to have been dropped by its server.
const OVERDUE: Millis = 3000;
/// Tables of bots alone share one worker, which rests this many times as long as it has worked.
const REST: u32 = 4;
/// The shortest such rest, which also spares the disk and the pages that watch.
const LEAST_REST: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Bots {
    with_people: Queue,
    alone: Queue,
}

#[derive(Default)]
struct Queue {
    games: Mutex<VecDeque<GameId>>,
    filled: Notify,
}

impl Queue {
    fn push(&self, game: GameId) {
        let mut games = lock(&self.games);
        if games.len() < QUEUE && !games.contains(&game) {
            games.push_back(game);
            self.filled.notify_one();
        }
    }

    async fn pop(&self) -> GameId {
        loop {
            if let Some(game) = lock(&self.games).pop_front() {
                return game;
            }
            self.filled.notified().await;
        }
    }
}

impl Bots {
    /// Queues the game if a bot is to act in it.
    pub fn wake_for(&self, table: &Table) {
        if table.bot_to_act().is_some() {
            self.queue(!table.has_people()).push(table.id());
        }
    }

    pub fn waiting(&self) -> usize {
        lock(&self.with_people.games).len() + lock(&self.alone.games).len()
    }

    fn queue(&self, alone: bool) -> &Queue {
        if alone { &self.alone } else { &self.with_people }
    }
}

impl App {
    pub(super) fn start_bots(&'static self) {
        for _ in 0..(cores() / 2).max(2) {
            self.spawn(async {
                loop {
                    self.bot_turn(self.bots.with_people.pop().await).await;
                }
            });
        }
        self.spawn(async {
            loop {
                let game = self.bots.alone.pop().await;
                let began = Instant::now();
                self.bot_turn(game).await;
                tokio::time::sleep((began.elapsed() * REST).max(LEAST_REST)).await;
            }
        });
        self.spawn(self.adopt_bot_turns(now()));
    }

    /// Takes on the turns that a full queue, a failed write or a dead server has left.
    pub(super) async fn adopt_overdue_bot_turns(&'static self) {
        self.adopt_bot_turns(now().saturating_sub(OVERDUE)).await;
    }

    async fn adopt_bot_turns(&self, before: Millis) {
        for (game, alone) in self.store.bot_turns(before, QUEUE as u32).await.unwrap_or_default() {
            self.bots.queue(alone).push(game);
        }
    }

    async fn bot_turn(&'static self, game: GameId) {
        match self.play_bot_turn(game).await {
            Err(problem) if problem.code == Code::Unreadable => {
                self.store.forget_bot_turn(game, MAX_VERSION).await.ok();
            }
            Err(problem) if matches!(problem.code, Code::AgainstTheRules | Code::NotYourTeam) => {
                tracing::error!(%problem, "a bot's plan was refused");
            }
            // A person or another server got there first, or the database failed and has the turn on its list.
            Ok(()) | Err(_) => {}
        }
    }

    async fn play_bot_turn(&'static self, game: GameId) -> Result<(), Problem> {
        let room = self.fresh_room(game).await?;
        let (level, position, version) = {
            let table = &room.enter().table;
            (table.bot_to_act(), *table.position(), table.version())
        };
        let Some(level) = level else { return Ok(self.store.forget_bot_turn(game, version).await?) };
        let plan = tokio::task::spawn_blocking(move || bot::plan(level, &position, &mut rand::rng()));
        let plan = plan.await.unwrap_or_default();
        let judge = |table: &Table| table.play_bot(version, &plan, &mut rand::rng()).map(Some);
        self.commit(&room, judge, |_| ()).await?;
        self.metrics.bot_turns.inc();
        Ok(())
    }
}
