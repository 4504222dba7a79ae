//! Rows as they are read back: ids, names and events, and the table that the events make.

use crate::table::{Event, GameId, Head, Millis, Names, PlayerId, Table, Unreadable, Version};

/// A row of `events`.
pub struct StoredEvent {
    pub version: Version,
    pub at: Millis,
    pub text: String,
}

impl StoredEvent {
    pub(super) fn new(version: i64, at: i64, text: String) -> Self {
        Self { version: version as Version, at: at as Millis, text }
    }

    pub fn head(&self) -> Head {
        Head { version: self.version, at: self.at }
    }

    pub fn event(&self) -> Result<Event, Unreadable> {
        serde_json::from_str(&self.text).map_err(Unreadable::because)
    }
}

/// Reads rows of `names`, each a player's id and their name. A row with a damaged id is left out.
pub(super) fn read_names(rows: &[(String, String)]) -> Names {
    let read = |(player, name): &(String, String)| Some((PlayerId::parse(player)?, name.parse().ok()));
    rows.iter().filter_map(read).collect()
}

/// Reads a column of ids, of games or of tournaments. A damaged one is left out.
pub(super) fn read_ids(column: &[String]) -> Vec<GameId> {
    column.iter().filter_map(|id| GameId::parse(id)).collect()
}

/// The table that a game's events make, or `None` if there are none. It stops short of a missing version.
pub fn replay(id: GameId, events: &[StoredEvent]) -> Result<Option<Table>, Unreadable> {
    let Some(first) = events.first() else { return Ok(None) };
    if first.version != 1 {
        return Err(Unreadable::because("version 1 is missing"));
    }
    let mut table = Table::open(id, first.event()?, first.at)?;
    for stored in &events[1..] {
        if check_next(&table, stored.version).is_err() {
            break;
        }
        table.apply(stored.event()?, stored.at)?;
    }
    Ok(Some(table))
}

/// Fails unless `version` is the one that comes next in `table`.
pub fn check_next(table: &Table, version: Version) -> Result<(), Unreadable> {
    let next = table.version() + 1;
    if version == next { Ok(()) } else { Err(Unreadable(format!("version {next} is missing"))) }
}
