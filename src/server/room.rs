//! One game in memory: its table, and the pages that have it open.

use super::audience::Audience;
use super::store::Stored;
use super::{App, lock};
use crate::table::{Event, GameId, Millis, News, Table, Unreadable, Version};
use std::sync::{Mutex, MutexGuard};

/// The table is a copy of what the database holds: it may be behind, but is never ahead.
pub struct Room {
    pub id: GameId,
    inside: Mutex<Inside>,
}

pub struct Inside {
    pub table: Table,
    pub audience: Audience,
}

impl Room {
    pub fn new(table: Table) -> Self {
        Self { id: table.id(), inside: Mutex::new(Inside { table, audience: Audience::default() }) }
    }

    /// The room that these events make, or `None` if there are none.
    pub fn replay(id: GameId, events: &[Stored]) -> Result<Option<Self>, Unreadable> {
        let Some(first) = events.first() else { return Ok(None) };
        let mut table = Table::open(id, first.event()?, first.at)?;
        for stored in &events[1..] {
            check_next(&table, stored.version)?;
            table.apply(stored.event()?, stored.at)?;
        }
        Ok(Some(Self::new(table)))
    }

    /// Held for microseconds, and never while waiting for the database.
    pub fn enter(&self) -> MutexGuard<'_, Inside> {
        lock(&self.inside)
    }

    pub fn version(&self) -> Version {
        self.enter().table.version()
    }
}

fn check_next(table: &Table, version: Version) -> Result<(), Unreadable> {
    let next = table.version() + 1;
    if version == next { Ok(()) } else { Err(Unreadable(format!("version {next} is missing"))) }
}

impl Inside {
    /// Applies those of these stored events that are new, and tells the audience in one message.
    pub(super) fn take_in(
        &mut self,
        app: &App,
        events: impl IntoIterator<Item = (Version, Millis, Event)>,
    ) -> Result<(), Unreadable> {
        let base = self.table.version();
        let mut only_steps = true;
        for (version, at, event) in events.into_iter().filter(|&(version, ..)| version > base) {
            check_next(&self.table, version)?;
            only_steps &= matches!(event, Event::Played(_) | Event::BotPlayed(_) | Event::Undone { .. });
            self.table.apply(event, at)?;
        }
        let version = self.table.version();
        if !only_steps {
            self.audience.tell(|| News::Changed { version });
            self.recount(app);
        } else if version > base {
            self.audience.tell(|| News::Moved(self.table.moved(base)));
        }
        Ok(())
    }

    /// Works out who is there after a page has gone or a seat has changed hands, and tells the other servers.
    pub(super) fn recount(&mut self, app: &App) {
        let before = self.audience.here().to_vec();
        self.audience.recount(&self.table);
        if self.audience.here() != before {
            app.relay.tell_presence(self, false);
        }
    }
}
