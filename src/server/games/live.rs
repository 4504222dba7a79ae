//! One game in memory: its table, and the pages that have it open.

use super::audience::Audience;
use crate::server::mutex::lock;
use crate::server::notifier::{Notice, Notifier, Update};
use crate::server::store::check_next;
use crate::table::{Digest, Event, GameId, Millis, News, Table, Unreadable, Version};
use std::sync::{Mutex, MutexGuard};

/// The table is a copy of what the database holds: it may be behind, but is never ahead.
pub struct LiveGame {
    pub id: GameId,
    state: Mutex<GameState>,
}

pub struct GameState {
    pub table: Table,
    pub audience: Audience,
}

impl LiveGame {
    pub fn new(table: Table) -> Self {
        Self { id: table.id(), state: Mutex::new(GameState { table, audience: Audience::default() }) }
    }

    /// Held for microseconds, and never while waiting for the database.
    pub fn lock(&self) -> MutexGuard<'_, GameState> {
        lock(&self.state)
    }

    pub fn version(&self) -> Version {
        self.lock().table.version()
    }
}

impl GameState {
    /// Applies those of these stored events that are new, and tells the audience in one message.
    pub fn apply(
        &mut self,
        notifier: &Notifier,
        events: impl IntoIterator<Item = (Version, Millis, Event)>,
    ) -> Result<(), Unreadable> {
        let base = self.table.version();
        // Steps are sent to the pages as they are. After any other change, the pages are told to read the game again.
        let mut only_steps = true;
        for (version, at, event) in events.into_iter().filter(|&(version, ..)| version > base) {
            check_next(&self.table, version)?;
            only_steps &= match event {
                Event::Played(_) | Event::BotPlayed(_) => true,
                Event::Undone { .. } => !self.table.has_plans(),
                _ => false,
            };
            self.table.apply(event, at)?;
        }
        let version = self.table.version();
        // The steps alone do not say how a heat's game has ended.
        let ends_a_heats_game = version > base && self.table.is_in_a_heat() && self.table.has_ended();
        if !only_steps || ends_a_heats_game {
            self.audience.tell(|| News::Changed { version });
            self.recount(notifier);
        } else if version > base {
            self.audience.tell(|| News::Moved(self.table.moved(base)));
        }
        Ok(())
    }

    /// Works out who is there after a page has gone or a seat has changed hands, and tells the other servers.
    pub fn recount(&mut self, notifier: &Notifier) {
        let before = self.audience.here().clone();
        self.audience.recount(&self.table);
        if *self.audience.here() != before {
            self.announce_presence(notifier, false);
        }
    }

    /// With `asking`, the other servers answer with who is there.
    pub fn announce_presence(&self, notifier: &Notifier, asking: bool) {
        let update = Update::Present { here: self.audience.here().clone(), asking };
        notifier.send(None, &Notice::Game(self.table.id(), update));
    }

    /// The browser that the game waits for, unless it has the game on screen.
    pub fn unseen_turn(&self) -> Option<Digest> {
        let (team, browser) = self.table.awaited()?;
        if self.audience.is_looking(team) { None } else { Some(browser) }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use crate::table::{Digest, GameId, GameRequest, Person, Table};

    pub fn any_table() -> Table {
        let rng = &mut rand::rng();
        let seats = r#"[{"team": "pink", "player": "here"}, {"team": "brown", "player": "invite"}]"#;
        let request = GameRequest { seats: serde_json::from_str(seats).unwrap(), ..GameRequest::default() };
        let id = GameId::random(rng);
        let host = Person { browser: Digest::random(rng), link: Digest::random(rng) };
        Table::open(id, request.open(id, host, rng).unwrap(), 0).unwrap()
    }
}
