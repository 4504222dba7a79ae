//! Reading whole games out of a database of any release, as the rows that store them today.

use super::connect::Handle;
use super::either::either;
use super::failure::Failure;
use super::insert::{BotTurn, NewEvent};
use super::schema::Schema;
use super::stored::{StoredEvent, read_names, replay};
use crate::table::{GameId, Upgrade};
use sqlx::{FromRow, postgres::PgRow, sqlite::SqliteRow};
use std::collections::BTreeMap;

/// How many games are read and written at a time.
pub const CHUNK: usize = 100;

/// What a row of either database can be read as.
pub trait Row: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin {}

impl<T> Row for T where T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin {}

pub struct GameReader {
    schema: Schema,
    is_damaged: bool,
    upgrade: Upgrade,
}

/// The rows of one game.
#[derive(Default)]
struct Stored {
    events: Vec<StoredEvent>,
    /// Each a player's id and their name.
    names: Vec<(String, String)>,
    /// The browsers that have it in their lists.
    listed: Vec<String>,
}

impl GameReader {
    pub fn new(schema: Schema, is_damaged: bool) -> Self {
        Self { schema, is_damaged, upgrade: Upgrade::default() }
    }

    /// Those of these games that can be replayed. `ids` are in order, with none between them left out.
    pub async fn read(
        &mut self,
        source: &mut Handle<'_>,
        ids: &[GameId],
    ) -> sqlx::Result<BTreeMap<GameId, Vec<NewEvent>>> {
        let mut games = BTreeMap::<String, Stored>::new();
        // With damage, each is read by itself, so that it costs no other.
        let at_once = if self.is_damaged { 1 } else { CHUNK };
        for ids in ids.chunks(at_once) {
            let sql = "SELECT game, version, at, event FROM events WHERE game BETWEEN $1 AND $2 ORDER BY game, version";
            for (game, version, at, text) in self.rows(source, sql, ids).await? {
                games.entry(game).or_default().events.push(StoredEvent::new(version, at, text));
            }
            if self.schema.has_names_apart() {
                let names = "SELECT game, player, name FROM appearances JOIN names USING (player) \
                             WHERE game BETWEEN $1 AND $2";
                for (game, player, name) in self.rows(source, names, ids).await? {
                    games.entry(game).or_default().names.push((player, name));
                }
            }
            let sql = if self.schema.has_names_apart() {
                "SELECT game, browser FROM players WHERE game BETWEEN $1 AND $2 AND listed"
            } else {
                "SELECT game, browser FROM players WHERE game BETWEEN $1 AND $2"
            };
            for (game, browser) in self.rows(source, sql, ids).await? {
                games.entry(game).or_default().listed.push(browser);
            }
        }
        let readable = ids.iter().filter_map(|&id| {
            let stored = games.remove(id.as_str())?;
            Some((id, self.rows_of(id, stored)?))
        });
        Ok(readable.collect())
    }

    /// Runs `sql` with the first and the last of `ids` as its parameters.
    async fn rows<T: Row>(&self, source: &mut Handle<'_>, sql: &'static str, ids: &[GameId]) -> sqlx::Result<Vec<T>> {
        let first = ids[0].as_str();
        let last = ids[ids.len() - 1].as_str();
        let rows = either!(source, source => sqlx::query_as(sql).bind(first).bind(last).fetch_all(&mut **source).await);
        forgive(rows, self.is_damaged)
    }

    /// The rows to store for a game, or `None` if it cannot be replayed. The indexes are worked out anew, so that
    /// damage to them is not copied.
    fn rows_of(&mut self, game: GameId, stored: Stored) -> Option<Vec<NewEvent>> {
        let Stored { mut events, names, listed } = stored;
        let mut names = read_names(&names);
        if !self.schema.has_names_apart() {
            // In those releases each event made exactly one version, so a version that is skipped is one that is lost.
            let before_gap = (1..).zip(&events).take_while(|(version, event)| event.version == *version).count();
            events.truncate(before_gap);
            let mut texts: Vec<_> = events.iter_mut().map(|event| std::mem::take(&mut event.text)).collect();
            names = self.upgrade.game(game, &mut texts).ok()?;
            for (event, text) in events.iter_mut().zip(texts) {
                event.text = text;
            }
        }
        let table = replay(game, &events).ok()??;
        let mut people = table.people();
        for (browser, is_listed) in &mut people.browsers {
            // Damage may have hidden the row, and a game too many in a list is the lesser harm.
            *is_listed &= self.is_damaged || listed.iter().any(|known| known == browser.as_str());
        }
        events.retain(|event| event.version <= table.head().version);
        let row = |StoredEvent { version, at, text }| NewEvent::bare(game, version, at, text);
        let mut rows: Vec<_> = events.into_iter().map(row).collect();
        let last = rows.last_mut()?;
        last.people = Some(people);
        last.names = names;
        last.bot_turn = table.bot_to_act().map(|_| BotTurn::Due { alone: !table.has_people() });
        Some(rows)
    }
}

/// In a file that is known to be damaged, what cannot be read is empty.
pub fn forgive<T: Default>(outcome: sqlx::Result<T>, is_damaged: bool) -> sqlx::Result<T> {
    match outcome {
        Err(error) if is_damaged && matches!(Failure::of(&error), Failure::Damaged | Failure::Disk) => Ok(T::default()),
        outcome => outcome,
    }
}
