//! Playing the bots' turns.

use super::bot_queue::{self, BotQueue};
use super::games::Games;
use super::metrics::Metrics;
use super::store::Store;
use super::system::{cores, now};
use super::tasks::Tasks;
use crate::bot;
use crate::table::{GameId, MAX_VERSION, Millis, Problem, ProblemCode, Table};
use std::time::{Duration, Instant};

/// After this long, a bot's turn is taken to have been dropped by its server.
const OVERDUE: Millis = 3000;
/// Tables of bots alone share one worker, which rests this many times as long as it has worked.
const REST: u32 = 4;
/// The shortest such rest, which also spares the disk and the pages that watch.
const LEAST_REST: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct BotDriver {
    pub games: &'static Games,
    pub queue: &'static BotQueue,
    pub store: &'static Store,
    pub metrics: &'static Metrics,
}

impl BotDriver {
    pub fn start(self, tasks: &'static Tasks) {
        let workers = (cores() / 2).max(2);
        for _ in 0..workers {
            tasks.keep_running("bots", move || self.play_with_people());
        }
        tasks.keep_running("bots alone", move || self.play_alone());
        tokio::spawn(self.queue_stored_turns(now()));
        tasks.repeat("overdue bots", 2, move || self.queue_stored_turns(now().saturating_sub(OVERDUE)));
    }

    async fn play_with_people(self) {
        loop {
            let game = self.queue.pop(false).await;
            self.take_turn(game).await;
        }
    }

    async fn play_alone(self) {
        loop {
            let game = self.queue.pop(true).await;
            let began = Instant::now();
            self.take_turn(game).await;
            let rest = (began.elapsed() * REST).max(LEAST_REST);
            tokio::time::sleep(rest).await;
        }
    }

    /// Queues the turns that have waited since `before`: a full queue, a failed write or a dead server has left them.
    async fn queue_stored_turns(self, before: Millis) {
        let turns = self.store.bot_turns(before, bot_queue::CAPACITY as u32).await;
        for (game, alone) in turns.unwrap_or_default() {
            self.queue.push(game, alone);
        }
    }

    async fn take_turn(self, game: GameId) {
        match self.try_turn(game).await {
            Err(problem) if problem.code == ProblemCode::Unreadable => {
                self.store.forget_bot_turn(game, MAX_VERSION).await.ok();
            }
            Err(problem) if matches!(problem.code, ProblemCode::AgainstTheRules | ProblemCode::NotYourTeam) => {
                tracing::error!(%problem, "a bot's plan was refused");
            }
            // Otherwise a person or another server got there first, or the database failed. A turn that is still due
            // stays on the database's list, and is queued again.
            Ok(()) | Err(_) => {}
        }
    }

    async fn try_turn(self, id: GameId) -> Result<(), Problem> {
        let game = self.games.latest(id).await?;
        let (level, position, version) = {
            let table = &game.lock().table;
            (table.bot_to_act(), *table.position(), table.version())
        };
        let Some(level) = level else {
            self.store.forget_bot_turn(id, version).await?;
            return Ok(());
        };
        let planning = tokio::task::spawn_blocking(move || bot::plan(level, &position, &mut rand::rng()));
        let steps = planning.await.unwrap_or_default();
        let judge = |table: &Table| table.play_bot(version, &steps, &mut rand::rng()).map(Some);
        self.games.commit(&game, None, judge, |_| ()).await?;
        self.metrics.bot_turns.inc();
        Ok(())
    }
}
