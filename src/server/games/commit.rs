//! Changing a game. People and bots commit through the one function here.
//!
//! No lock is held while an event is written: the database decides races, and the loser is judged again.

use super::cache::GameCache;
use super::live::{GameState, LiveGame};
use crate::server::bot_queue::BotQueue;
use crate::server::json::json;
use crate::server::limits::Account;
use crate::server::notifier::{Notifier, Update};
use crate::server::push::Turns;
use crate::server::store::{Appender, BotTurn, NewEvent, Store};
use crate::server::system::now;
use crate::table::{Event, GameId, MAX_VERSION, Millis, Problem, ProblemCode, Table, Unreadable, Version};

/// How many races a request may lose before it is refused.
const ATTEMPTS: usize = 10;

pub struct Games {
    pub cache: GameCache,
    pub notifier: &'static Notifier,
    pub turns: &'static Turns,
    pub(super) store: &'static Store,
    appender: &'static Appender,
    pub(super) bot_queue: &'static BotQueue,
}

/// The row for `event`, which makes `version` of `table`.
pub fn row_for(table: &Table, version: Version, at: Millis, event: &Event) -> NewEvent {
    let outlook = table.outlook(event);
    let bot_turn = if outlook.bot_to_act {
        Some(BotTurn::Due { alone: !outlook.has_people })
    } else if table.bot_to_act().is_some() {
        Some(BotTurn::Done)
    } else {
        None
    };
    NewEvent {
        game: table.id(),
        version,
        at,
        event: json(event),
        after: (version > 1).then(|| table.head()),
        people: outlook.people,
        names: event.names().cloned().unwrap_or_default(),
        bot_turn,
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

    /// Stores a new game and answers from it; or from the game that has this id already, as a rematch may.
    pub async fn create<T>(
        &self,
        id: GameId,
        opening: Event,
        account: Account<'_>,
        answer: impl FnOnce(&GameState) -> T,
    ) -> Result<T, Problem> {
        let mut table = Table::open(id, opening.clone(), now()).map_err(|cause| unreadable(id, &cause))?;
        let row = row_for(&table, 1, table.head().at, &opening);
        let is_new = self.append(row, Some(account)).await?;
        let game = if is_new {
            // A game that had this id, and was erased by another program, may still be in memory.
            self.cache.remove(id);
            // A rematch refers to players who have their names already.
            if table.is_rematch() {
                table.set_names(self.store.names(id).await?);
            }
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
        // Whether the table has been compared with the database during this call.
        let mut is_fresh = false;
        for _ in 0..ATTEMPTS {
            let verdict;
            let awaited_before;
            {
                let table = &game.lock().table;
                verdict = match judge(table) {
                    Ok(Some(event)) => next_row(table, event).map(Some),
                    Ok(None) => Ok(None),
                    Err(refusal) => Err(refusal),
                };
                awaited_before = table.awaited().map(|(_, browser)| browser);
            }
            match verdict {
                Ok(Some((row, event))) => {
                    let NewEvent { version, at, after, .. } = row;
                    // No limit may stand in the way of erasing.
                    let payer = if event.is_erasure() { None } else { account };
                    if self.append(row, payer).await? {
                        if event.names().is_some() {
                            // The database has the last word on names, which other games share.
                            catch_up().await?;
                        }
                        // The followers are told under the lock. A server that starts to follow meanwhile then hears
                        // either of this event, or of a version that has it.
                        let mut state = game.lock();
                        self.notifier.tell_followers(game.id, || Update::stored(after, version, at, &event));
                        let applied = state.apply(self.notifier, [(version, at, event)]);
                        applied.map_err(|cause| unreadable(game.id, &cause))?;
                        self.bot_queue.offer(&state.table);
                        if state.unseen_turn().is_some_and(|browser| Some(browser) != awaited_before) {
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

    /// Erases a game, and closes its pages' sockets on every server.
    pub async fn delete(&self, id: GameId) -> Result<(), Problem> {
        self.store.delete(id).await?;
        self.let_go(id);
        Ok(())
    }

    /// Drops a game that the database no longer has, and closes its pages' sockets on every server.
    pub fn let_go(&self, id: GameId) {
        self.cache.remove(id);
        self.notifier.tell_followers(id, || Update::Changed(Version::MAX, None));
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

pub(super) fn unreadable(game: GameId, cause: &Unreadable) -> Problem {
    tracing::error!(%game, %cause, "a stored game cannot be read");
    Problem::new(ProblemCode::Unreadable, "this game is damaged, or stored in a form that this server cannot read")
}

/// The row that adds `event` to `table`. The event is handed back with it.
fn next_row(table: &Table, event: Event) -> Result<(NewEvent, Event), Problem> {
    if table.version() >= MAX_VERSION && !event.is_erasure() {
        let message = format!("the game has reached the limit of {MAX_VERSION} changes; it can still be exported");
        return Err(Problem::new(ProblemCode::StepLimit, message));
    }
    // These events reach every game of a player. They take no new date, which would put off the expiry of an old game.
    let is_upkeep = matches!(event, Event::Renamed { .. } | Event::Unlinked(_) | Event::Transferred { .. });
    // Histories are told apart by their events' times, so a random fraction of a second is added.
    let at = if is_upkeep { table.head().at + rand::random_range(1..1000) } else { now() };
    Ok((row_for(table, table.version() + 1, at, &event), event))
}
