//! The unsent games that release 0.2.0 left in a browser.

use super::context::Device;
use super::game::{DeviceGame, Ticket, secret, viewer};
use super::shelf::{Kept, Moved};
use crate::table::{Event, GameId, Millis, ProblemCode, Source, Table, Unreadable, Upgrade, Version, View};
use rand::Rng;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct OldEntry {
    game: Option<OldGame>,
    /// It begins with the game's own id if the server has that game.
    replaces: Vec<String>,
    is_removed: bool,
    /// The id of the rematch that was made here.
    rematch: Option<GameId>,
}

#[derive(Deserialize)]
struct OldGame {
    /// How many versions came before its first event.
    base: Version,
    played_at: Millis,
    events: Vec<Value>,
}

impl OldGame {
    /// The whole game, and the events after its opening.
    fn replay(&self, id: GameId) -> Result<(View, Vec<Event>), Unreadable> {
        let mut texts: Vec<_> = self.events.iter().map(Value::to_string).collect();
        let names = Upgrade::default().game(id, &mut texts)?;
        let events: Result<Vec<Event>, _> = texts.iter().map(|text| serde_json::from_str(text)).collect();
        let mut events = events.map_err(Unreadable::because)?;
        let mut table = Table::open(id, events.remove(0), 0)?;
        events.iter().try_for_each(|event| table.apply(event.clone(), 0))?;
        table.set_names(names);
        let mut view = table.view(viewer(0), None);
        view.version += self.base;
        view.notes.iter_mut().for_each(|note| note.version += self.base);
        Ok((view, events))
    }
}

impl<R: Rng> Device<'_, R> {
    /// Rewrites the entries of release 0.2.0. A game that began here gets a new id, derived from a secret as the server
    /// now requires, and its old address leads there.
    pub(super) fn upgrade(&mut self) {
        let old = self.shelf.all::<OldEntry>();
        let readable = old.iter().filter_map(|(id, entry)| {
            let game = entry.game.as_ref()?;
            Some((*id, entry, game, game.replay(*id).ok()?))
        });
        let mut games: Vec<_> = readable.collect();
        // A rematch takes its id from the game before it, so earlier games go first. They have fewer wins behind them.
        games.sort_by_key(|(.., (view, _))| view.wins.iter().map(|&wins| u64::from(wins)).sum::<u64>());

        let mut new_ids = BTreeMap::new();
        for (id, entry, game, (mut view, events)) in games {
            let previous = old.iter().find(|(_, other)| other.rematch == Some(id)).map(|&(previous, _)| previous);
            let ticket = if entry.replaces.first().is_some_and(|first| first == id.as_str()) {
                Ticket { first: events.iter().find_map(Event::act), ..Ticket::from_server(game.base + 1, self.rng) }
            } else {
                let source = match previous {
                    Some(previous) => Source::RematchOf(*new_ids.get(&previous).unwrap_or(&previous)),
                    None => Source::Secret(secret(self.rng)),
                };
                Ticket::begun_here(source, self.rng)
            };
            let new_id = ticket.source.as_ref().map_or(id, Source::id);
            new_ids.insert(id, new_id);
            view.id = new_id.to_string();
            self.shelf.put(id, Kept { moved: Some(Moved { id: new_id }), ..Kept::default() });
            // One that was removed from the list stays here alone, until its player deletes it.
            let refusal = entry.is_removed.then_some(ProblemCode::NoSuchGame);
            self.shelf.put(new_id, Kept { refusal, ..Kept::holding(DeviceGame::new(ticket, view, game.played_at)) });
        }
    }
}
