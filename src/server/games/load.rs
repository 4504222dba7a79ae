//! Reading a game from the database, and keeping up with what others write to it.

use super::commit::{Games, unreadable};
use super::live::LiveGame;
use crate::server::store::{Failure, StoredEvent, replay};
use crate::table::{GameId, Problem, ProblemCode, Table, Unreadable};
use std::sync::Arc;
use tokio::task::spawn_blocking;

/// A game stored in more bytes than this is replayed off the async threads.
const LONG_GAME: usize = 64 << 10;
/// How many games one query asks about.
const POLLED: usize = 500;

impl Games {
    /// A game as this server last knew it. That is enough to try a change, which the database will confirm.
    pub async fn cached(&self, id: GameId) -> Result<Arc<LiveGame>, Problem> {
        match self.cache.get(id) {
            Some(game) => Ok(game),
            // A move seldom needs this. Boxed, it does not swell the move's future, which is copied several times.
            None => Box::pin(self.load(id)).await,
        }
    }

    /// A game with every change that has been acknowledged, by any server.
    pub async fn latest(&self, id: GameId) -> Result<Arc<LiveGame>, Problem> {
        match self.cache.get(id) {
            Some(game) => {
                self.catch_up(&game).await?;
                Ok(game)
            }
            None => self.load(id).await,
        }
    }

    /// As `latest` for several games, in one query where none has changed. One that is gone or damaged is `None`.
    pub async fn latest_of(&self, ids: &[GameId]) -> Result<Vec<Option<Arc<LiveGame>>>, Problem> {
        let cached = ids.iter().filter_map(|&id| self.cache.get(id));
        let known: Vec<_> = cached.map(|game| (game.id, game.lock().table.head())).collect();
        let changed = if known.is_empty() { Vec::new() } else { self.store.changed(&known).await? };
        let mut games = Vec::new();
        for &id in ids {
            let found = if changed.contains(&id) { self.latest(id).await } else { self.cached(id).await };
            let game = match found {
                Ok(game) => Some(game),
                Err(problem) if matches!(problem.code, ProblemCode::NoSuchGame | ProblemCode::Unreadable) => None,
                Err(problem) => return Err(problem),
            };
            games.push(game);
        }
        Ok(games)
    }

    async fn load(&self, id: GameId) -> Result<Arc<LiveGame>, Problem> {
        let table = self.read_table(id).await?;
        let game = self.cache.insert(LiveGame::new(table));
        self.bot_queue.offer(&game.lock().table);
        Ok(game)
    }

    async fn read_table(&self, id: GameId) -> Result<Table, Problem> {
        let failed = |failure| match failure {
            Failure::Damaged => unreadable(id, &Unreadable::because(failure)),
            failure => failure.into(),
        };
        let events = self.store.events(id, 1).await.map_err(failed)?;
        let last = events.last().map(StoredEvent::head);
        let bytes: usize = events.iter().map(|row| row.text.len()).sum();
        let replayed = if bytes <= LONG_GAME {
            replay(id, &events)
        } else {
            let replaying = spawn_blocking(move || replay(id, &events));
            replaying.await.unwrap_or_else(|error| Err(Unreadable::because(error)))
        };
        let table = replayed.map_err(|cause| unreadable(id, &cause))?;
        let mut table = table.ok_or_else(Problem::no_such_game)?;
        if last != Some(table.head()) {
            let missing = table.version() + 1;
            tracing::warn!(game = %id, missing, "a version of a game is missing; it goes on from the one before");
            self.store.drop_after_gap(id, missing).await.map_err(failed)?;
        }
        table.set_names(self.store.names(id).await.map_err(failed)?);
        Ok(table)
    }

    /// Reads what others have written.
    pub async fn catch_up(&self, game: &LiveGame) -> Result<(), Problem> {
        // The event that is known already is read too, to learn whether the database still has this history.
        let head = game.lock().table.head();
        let stored = self.store.events(game.id, head.version).await?;
        let later = match stored.split_first() {
            Some((known, later)) if known.head() == head => later,
            _ => return Box::pin(self.start_over(game)).await,
        };
        let events: Result<Vec<_>, _> = later.iter().map(|row| Ok((row.version, row.at, row.event()?))).collect();
        let events = events.map_err(|cause| unreadable(game.id, &cause))?;
        // The names are read after the events, and applied under the same lock, so that an erased one never comes back.
        let has_names = events.iter().any(|(_, _, event)| event.names().is_some());
        let names = if has_names { Some(self.store.names(game.id).await?) } else { None };
        let mut state = game.lock();
        let known = state.table.version();
        state.apply(self.notifier, events).map_err(|cause| unreadable(game.id, &cause))?;
        if let Some(names) = names
            && state.table.version() > known
        {
            state.table.set_names(names);
        }
        Ok(())
    }

    /// Reloads a game that the database has lost, wholly or in part. Its pages are made to reconnect, and so read it
    /// again.
    async fn start_over(&self, game: &LiveGame) -> Result<(), Problem> {
        let table = self.read_table(game.id).await.inspect_err(|problem| {
            if problem.code == ProblemCode::NoSuchGame {
                self.cache.remove(game.id);
            }
        })?;
        let mut state = game.lock();
        state.table = table;
        state.audience.close_all();
        self.bot_queue.offer(&state.table);
        Ok(())
    }

    /// Brings to the open pages whatever was written without this server hearing of it.
    pub async fn catch_up_watched(&self) {
        for games in self.cache.watched().chunks(POLLED) {
            let known: Vec<_> = games.iter().map(|game| (game.id, game.lock().table.head())).collect();
            let Ok(changed) = self.store.changed(&known).await else { return };
            for game in games.iter().filter(|game| changed.contains(&game.id)) {
                self.catch_up(game).await.ok();
            }
        }
    }
}
