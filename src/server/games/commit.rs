//! Loading a game and changing it. People and bots commit through the one function here.
//!
//! No lock is held while an event is written: the database decides races, and the loser is judged again.

use super::cache::GameCache;
use super::live::{GameState, LiveGame};
use crate::server::bot_queue::BotQueue;
use crate::server::json::json;
use crate::server::limits::Account;
use crate::server::notifier::{Notifier, Update};
use crate::server::push::Turns;
use crate::server::store::{Appender, BotTurn, Failure, NewEvent, Store, replay};
use crate::server::system::now;
use crate::table::{Event, GameId, MAX_VERSION, Problem, ProblemCode, Table, Unreadable, Version};
use std::sync::Arc;
use tokio::task::spawn_blocking;

/// How many races a request may lose before it is refused.
const ATTEMPTS: usize = 10;
/// A game stored in more bytes than this is replayed off the async threads.
const LONG_GAME: usize = 64 << 10;
/// How many games one query asks about.
const POLLED: usize = 500;

pub struct Games {
    pub cache: GameCache,
    pub notifier: &'static Notifier,
    pub turns: &'static Turns,
    store: &'static Store,
    appender: &'static Appender,
    bot_queue: &'static BotQueue,
}

pub fn no_such_game() -> Problem {
    Problem::new(ProblemCode::NoSuchGame, "there is no such game")
}

fn unreadable(game: GameId, cause: &Unreadable) -> Problem {
    tracing::error!(%game, %cause, "a stored game cannot be read");
    Problem::new(ProblemCode::Unreadable, "this game is damaged, or stored in a form that this server cannot read")
}

/// The row for `event`, which makes `version` of `table`.
fn row_for(table: &Table, version: Version, event: &Event) -> NewEvent {
    let outlook = table.outlook(event);
    let due = outlook.bot_to_act.then_some(BotTurn::Due { alone: !outlook.has_people });
    NewEvent {
        game: table.id(),
        version,
        at: now(),
        event: json(event),
        browsers: outlook.browsers,
        bot_turn: due.or(table.bot_to_act().map(|_| BotTurn::Done)),
    }
}

impl Games {
    pub fn new(
        store: &'static Store,
        appender: &'static Appender,
        notifier: &'static Notifier,
        bot_queue: &'static BotQueue,
        turns: &'static Turns,
    ) -> Self {
        Self { cache: GameCache::default(), notifier, turns, store, appender, bot_queue }
    }

    /// A game as this server last knew it. That is enough to try a change, which the database will confirm.
    pub async fn cached(&self, id: GameId) -> Result<Arc<LiveGame>, Problem> {
        match self.cache.get(id) {
            Some(game) => Ok(game),
            // Boxed, as is all that a move seldom needs: its future is copied several times.
            None => Box::pin(self.load(id)).await,
        }
    }

    /// A game with every change that has been acknowledged, by any server.
    pub async fn latest(&self, id: GameId) -> Result<Arc<LiveGame>, Problem> {
        match self.cache.get(id) {
            Some(game) => self.catch_up(&game).await.map(|()| game),
            None => self.load(id).await,
        }
    }

    async fn load(&self, id: GameId) -> Result<Arc<LiveGame>, Problem> {
        let events = self.store.events(id, 1).await.map_err(|failure| match failure {
            Failure::Damaged => unreadable(id, &Unreadable::because(failure)),
            failure => failure.into(),
        })?;
        let table = match events.iter().map(|row| row.text.len()).sum() {
            0..=LONG_GAME => replay(id, &events),
            _ => spawn_blocking(move || replay(id, &events)).await.unwrap_or_else(|e| Err(Unreadable::because(e))),
        };
        let table = table.map_err(|cause| unreadable(id, &cause))?.ok_or_else(no_such_game)?;
        let game = self.cache.insert(LiveGame::new(table));
        self.bot_queue.offer(&game.lock().table);
        Ok(game)
    }

    /// Reads what others have written.
    pub async fn catch_up(&self, game: &LiveGame) -> Result<(), Problem> {
        // The event that is known already is read too, to learn whether the game is still there.
        let stored = self.store.events(game.id, game.version()).await?;
        let Some((_, later)) = stored.split_first() else {
            self.cache.remove(game.id);
            return Err(no_such_game());
        };
        let events: Result<Vec<_>, _> = later.iter().map(|row| Ok((row.version, row.at, row.event()?))).collect();
        events.and_then(|events| game.lock().apply(self.notifier, events)).map_err(|cause| unreadable(game.id, &cause))
    }

    /// Brings to the open pages whatever was written without this server hearing of it.
    pub async fn catch_up_watched(&self) {
        for games in self.cache.watched().chunks(POLLED) {
            let known: Vec<_> = games.iter().map(|game| (game.id, game.version())).collect();
            let Ok(changed) = self.store.changed(&known).await else { return };
            for game in games.iter().filter(|game| changed.contains(&game.id)) {
                self.catch_up(game).await.ok();
            }
        }
    }

    /// Stores a new game and answers from it; or from the game that has this id already, as a rematch may.
    pub async fn create<T>(
        &self,
        id: GameId,
        opening: Event,
        account: Account<'_>,
        answer: impl FnOnce(&GameState) -> T,
    ) -> Result<T, Problem> {
        let table = Table::open(id, opening.clone(), now()).map_err(|cause| unreadable(id, &cause))?;
        let game = if self.append(row_for(&table, 1, &opening), Some(account)).await? {
            self.cache.insert(LiveGame::new(table))
        } else {
            self.latest(id).await?
        };
        let state = game.lock();
        self.bot_queue.offer(&state.table);
        Ok(answer(&state))
    }

    /// Stores the event that `judge` grants, tells everyone, and answers from the game as that leaves it. A bot
    /// has no account.
    pub async fn commit<T>(
        &self,
        game: &LiveGame,
        account: Option<Account<'_>>,
        judge: impl Fn(&Table) -> Result<Option<Event>, Problem>,
        answer: impl FnOnce(&GameState) -> T,
    ) -> Result<T, Problem> {
        let catch_up = || Box::pin(self.catch_up(game));
        let mut is_fresh = false;
        for _ in 0..ATTEMPTS {
            let (verdict, awaited) = {
                let table = &game.lock().table;
                let verdict = judge(table).and_then(|granted| granted.map(|event| next_row(table, event)).transpose());
                (verdict, table.awaited().map(|(_, browser)| browser))
            };
            match verdict {
                Ok(Some((row, event))) => {
                    let (version, at) = (row.version, row.at);
                    if self.append(row, account).await? {
                        // Under the lock, so that a server which starts to follow hears of this or of its outcome.
                        let mut state = game.lock();
                        self.notifier.tell_followers(game.id, || Update::stored(version, at, &event));
                        state
                            .apply(self.notifier, [(version, at, event)])
                            .map_err(|cause| unreadable(game.id, &cause))?;
                        self.bot_queue.offer(&state.table);
                        if state.unseen_turn().is_some_and(|browser| Some(browser) != awaited) {
                            self.turns.announce(&state.table);
                        }
                        return Ok(answer(&state));
                    }
                    catch_up().await?;
                }
                Ok(None) if is_fresh => return Ok(answer(&game.lock())),
                Err(refusal) if is_fresh => return Err(refusal),
                // Nothing was written, so the database has not confirmed that this is the latest version.
                Ok(None) => catch_up().await?,
                Err(refusal) => match catch_up().await {
                    Err(failure) if failure.code == ProblemCode::Database => return Err(refusal),
                    caught_up => caught_up?,
                },
            }
            is_fresh = true;
        }
        Err(Problem::new(ProblemCode::Busy, "this game is changing too fast; try again"))
    }

    /// Whether the row was stored. Only then is it paid for.
    async fn append(&self, row: NewEvent, account: Option<Account<'_>>) -> Result<bool, Problem> {
        let charge = account.map(|account| account.charge(row.event.len(), row.version == 1)).transpose()?;
        let is_stored = self.appender.append(row).await?;
        if is_stored && let Some(charge) = charge {
            charge.pay();
        }
        Ok(is_stored)
    }
}

fn next_row(table: &Table, event: Event) -> Result<(NewEvent, Event), Problem> {
    if table.version() >= MAX_VERSION {
        let message = format!("the game has reached the limit of {MAX_VERSION} changes; it can still be exported");
        return Err(Problem::new(ProblemCode::StepLimit, message));
    }
    Ok((row_for(table, table.version() + 1, &event), event))
}
