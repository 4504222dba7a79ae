//! Loading a game and changing it. People and bots commit through the one function here.
//!
//! No lock is held while an event is written: the database decides races, and the loser is judged again.

use super::room::{Inside, Room};
use super::store::{BotTurn, Write};
use super::{App, json, now};
use crate::table::{Code, Event, GameId, MAX_VERSION, Problem, Table, Unreadable, Version};
use std::sync::Arc;
use tokio::task::spawn_blocking;

/// How many races a request may lose before it is refused.
const ATTEMPTS: usize = 10;
/// A game stored in more bytes than this is replayed off the async threads.
const LONG_GAME: usize = 64 << 10;

pub fn no_such_game() -> Problem {
    Problem::new(Code::NoSuchGame, "there is no such game")
}

fn unreadable(game: GameId, cause: &Unreadable) -> Problem {
    tracing::error!(%game, %cause, "a stored game cannot be read");
    Problem::new(Code::Unreadable, "this game is stored in a form that this server cannot read")
}

/// The row for `event`, which makes `version` of `table`.
fn write(table: &Table, version: Version, event: &Event) -> Write {
    let outlook = table.outlook(event);
    let due = outlook.bot_to_act.then_some(BotTurn::Due { alone: !outlook.has_people });
    Write {
        game: table.id(),
        version,
        at: now(),
        event: json(event),
        browsers: outlook.browsers,
        bot_turn: due.or(table.bot_to_act().map(|_| BotTurn::Done)),
    }
}

impl App {
    /// A game as this server last knew it. That is enough to try a change, which the database will confirm.
    pub(super) async fn room(&'static self, id: GameId) -> Result<Arc<Room>, Problem> {
        match self.rooms.get(id) {
            Some(room) => Ok(room),
            None => self.load(id).await,
        }
    }

    /// A game with every change that has been acknowledged, by any server.
    pub(super) async fn fresh_room(&'static self, id: GameId) -> Result<Arc<Room>, Problem> {
        match self.rooms.get(id) {
            Some(room) => self.catch_up(&room).await.map(|()| room),
            None => self.load(id).await,
        }
    }

    async fn load(&'static self, id: GameId) -> Result<Arc<Room>, Problem> {
        let events = self.store.events(id, 1).await?;
        let room = match events.iter().map(|row| row.text.len()).sum() {
            0..=LONG_GAME => Room::replay(id, &events),
            _ => {
                spawn_blocking(move || Room::replay(id, &events)).await.unwrap_or_else(|e| Err(Unreadable::because(e)))
            }
        };
        let room = self.rooms.insert(room.map_err(|cause| unreadable(id, &cause))?.ok_or_else(no_such_game)?);
        self.bots.wake_for(&room.enter().table);
        Ok(room)
    }

    /// Reads what others have written.
    pub(super) async fn catch_up(&self, room: &Room) -> Result<(), Problem> {
        // The event that the room has already is read too, to learn whether the game is still there.
        let stored = self.store.events(room.id, room.version()).await?;
        let Some((_, later)) = stored.split_first() else {
            self.rooms.remove(room.id);
            return Err(no_such_game());
        };
        let events: Result<Vec<_>, _> = later.iter().map(|row| Ok((row.version, row.at, row.event()?))).collect();
        events.and_then(|events| room.enter().take_in(self, events)).map_err(|cause| unreadable(room.id, &cause))
    }

    /// Stores a new game and answers from it; or from the game that has this id already, as a rematch may.
    pub(super) async fn found<T>(
        &'static self,
        id: GameId,
        opening: Event,
        answer: impl FnOnce(&Inside) -> T,
    ) -> Result<T, Problem> {
        let table = Table::open(id, opening.clone(), now()).map_err(|cause| unreadable(id, &cause))?;
        let room = if self.appender.append(write(&table, 1, &opening)).await? {
            self.metrics.changes.inc();
            self.rooms.insert(Room::new(table))
        } else {
            self.fresh_room(id).await?
        };
        let inside = room.enter();
        self.bots.wake_for(&inside.table);
        Ok(answer(&inside))
    }

    /// Stores the event that `judge` grants, tells everyone, and answers from the game as that leaves it.
    pub(super) async fn commit<T>(
        &'static self,
        room: &Room,
        judge: impl Fn(&Table) -> Result<Option<Event>, Problem>,
        answer: impl FnOnce(&Inside) -> T,
    ) -> Result<T, Problem> {
        let mut is_fresh = false;
        for _ in 0..ATTEMPTS {
            let verdict = {
                let table = &room.enter().table;
                judge(table).and_then(|granted| granted.map(|event| next_write(table, event)).transpose())
            };
            match verdict {
                Ok(Some((write, event))) => {
                    let (version, at) = (write.version, write.at);
                    if self.appender.append(write).await? {
                        self.metrics.changes.inc();
                        self.relay.tell_change(room.id, version);
                        let mut inside = room.enter();
                        inside.take_in(self, [(version, at, event)]).map_err(|cause| unreadable(room.id, &cause))?;
                        self.bots.wake_for(&inside.table);
                        return Ok(answer(&inside));
                    }
                    self.catch_up(room).await?;
                }
                Ok(None) if is_fresh => return Ok(answer(&room.enter())),
                Err(refusal) if is_fresh => return Err(refusal),
                // Nothing was written, so the database has not confirmed that this is the latest version.
                Ok(None) => self.catch_up(room).await?,
                Err(refusal) => match self.catch_up(room).await {
                    Err(failure) if failure.code == Code::Database => return Err(refusal),
                    caught_up => caught_up?,
                },
            }
            is_fresh = true;
        }
        Err(Problem::new(Code::Busy, "this game is changing too fast; try again"))
    }
}

fn next_write(table: &Table, event: Event) -> Result<(Write, Event), Problem> {
    if table.version() >= MAX_VERSION {
        let message = format!("the game has reached the limit of {MAX_VERSION} changes; it can still be exported");
        return Err(Problem::new(Code::StepLimit, message));
    }
    Ok((write(table, table.version() + 1, &event), event))
}
