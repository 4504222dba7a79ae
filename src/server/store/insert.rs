//! The statements that add events, and keep the indexes in step with them.

use crate::table::{GameId, Head, Millis, Names, People, Version};
use sqlx::{PgConnection, QueryBuilder, SqliteConnection};

/// The most rows in one statement.
const ROWS: usize = 64;
/// A statement is padded with empty rows to a multiple of this. Each size is prepared once and kept, so few are wanted.
const SIZE_STEP: usize = 4;

/// One event, and what it changes in the indexes.
pub struct NewEvent {
    pub game: GameId,
    /// The version that it makes. Version 1 creates the game.
    pub version: Version,
    pub at: Millis,
    pub event: String,
    /// The event that it was judged after. It is stored only if the database has that one.
    pub after: Option<Head>,
    /// The game's people, if this event changes them.
    pub people: Option<People>,
    pub names: Names,
    pub bot_turn: Option<BotTurn>,
}

impl NewEvent {
    /// An event that changes no index, and is stored whatever event comes before it.
    pub(super) fn bare(game: GameId, version: Version, at: Millis, event: String) -> Self {
        Self { game, version, at, event, after: None, people: None, names: Names::new(), bot_turn: None }
    }
}

/// A change to the list of games that wait for a bot. `alone` means that no person is at the table.
#[derive(Clone, Copy)]
pub enum BotTurn {
    Due { alone: bool },
    Done,
}

pub(super) trait Insert {
    /// To be called within a transaction. It fails with `RowNotFound` where an event follows another history.
    async fn insert(&mut self, rows: &[NewEvent]) -> sqlx::Result<()>;

    /// Updates the people, names and bot's turn that go with an event. `insert` calls it for each.
    async fn index(&mut self, row: &NewEvent) -> sqlx::Result<()>;

    async fn put_names(&mut self, names: &Names) -> sqlx::Result<()>;

    async fn index_people(&mut self, game: &str, people: &People) -> sqlx::Result<()>;
}

macro_rules! impl_insert {
    ($connection:ty) => {
        impl Insert for $connection {
            async fn insert(&mut self, rows: &[NewEvent]) -> sqlx::Result<()> {
                for row in rows.iter().filter(|row| row.version == 1) {
                    let insert = sqlx::query("INSERT INTO games (id, created) VALUES ($1, $2)");
                    insert.bind(row.game.as_str()).bind(row.at as i64).execute(&mut *self).await?;
                }
                for chunk in rows.chunks(ROWS) {
                    // Columns 1 to 4 are the event. Columns 5 and 6 are the version and time of the one that it
                    // follows.
                    let mut insert = QueryBuilder::new(
                        "INSERT INTO events (game, version, at, event) SELECT column1, column2, column3, column4 FROM (",
                    );
                    let filled = (0..chunk.len().next_multiple_of(SIZE_STEP)).map(|index| chunk.get(index));
                    insert.push_values(filled, |mut values, row| {
                        let after = row.and_then(|row| row.after);
                        values.push_bind(row.map(|row| row.game.as_str()));
                        values.push_bind(row.map(|row| row.version as i64));
                        values.push_bind(row.map(|row| row.at as i64));
                        values.push_bind(row.map(|row| row.event.as_str()));
                        values.push_bind(after.map(|head| head.version as i64));
                        values.push_bind(after.map(|head| head.at as i64));
                    });
                    insert.push(
                        ") AS made WHERE column1 IS NOT NULL AND (column5 IS NULL \
                         OR column6 = (SELECT at FROM events WHERE game = column1 AND version = column5))",
                    );
                    let inserted = insert.build().execute(&mut *self).await?.rows_affected();
                    if inserted < chunk.len() as u64 {
                        return Err(sqlx::Error::RowNotFound);
                    }
                }
                for row in rows {
                    self.index(row).await?;
                }
                Ok(())
            }

            async fn index(&mut self, row: &NewEvent) -> sqlx::Result<()> {
                let game = row.game.as_str();
                if let Some(people) = &row.people {
                    if row.version > 1 {
                        // Deleting a player's last row would delete their name, so only those who leave lose theirs.
                        let staying: Vec<_> = people.players.iter().map(|player| player.as_str()).collect();
                        let sql = "DELETE FROM appearances WHERE game = $1 AND $2 NOT LIKE '%' || player || '%'";
                        sqlx::query(sql).bind(game).bind(staying.join(" ")).execute(&mut *self).await?;
                        sqlx::query("DELETE FROM players WHERE game = $1").bind(game).execute(&mut *self).await?;
                    }
                    self.index_people(game, people).await?;
                }
                self.put_names(&row.names).await?;
                let query = match row.bot_turn {
                    None => return Ok(()),
                    Some(BotTurn::Done) => sqlx::query("DELETE FROM bot_turns WHERE game = $1").bind(game),
                    Some(BotTurn::Due { alone }) => {
                        let sql = "INSERT INTO bot_turns (game, version, alone, since) VALUES ($1, $2, $3, $4) \
                                   ON CONFLICT (game) DO UPDATE SET version = $2, alone = $3, since = $4";
                        sqlx::query(sql).bind(game).bind(row.version as i64).bind(alone).bind(row.at as i64)
                    }
                };
                query.execute(&mut *self).await.map(drop)
            }

            async fn put_names(&mut self, names: &Names) -> sqlx::Result<()> {
                for (player, name) in names {
                    let query = match name {
                        None => sqlx::query("DELETE FROM names WHERE player = $1").bind(player.as_str()),
                        Some(name) => {
                            let sql = "INSERT INTO names (player, name) VALUES ($1, $2) \
                                       ON CONFLICT (player) DO UPDATE SET name = $2 WHERE names.name <> $2";
                            sqlx::query(sql).bind(player.as_str()).bind(name.as_str())
                        }
                    };
                    query.execute(&mut *self).await?;
                }
                Ok(())
            }

            async fn index_people(&mut self, game: &str, people: &People) -> sqlx::Result<()> {
                if !people.browsers.is_empty() {
                    let mut insert = QueryBuilder::new("INSERT INTO players (game, browser, listed) ");
                    insert.push_values(&people.browsers, |mut values, (browser, is_listed)| {
                        values.push_bind(game).push_bind(browser.as_str()).push_bind(is_listed);
                    });
                    insert.build().execute(&mut *self).await?;
                }
                let mut insert = QueryBuilder::new("INSERT INTO appearances (game, player) ");
                insert.push_values(&people.players, |mut values, player| {
                    values.push_bind(game).push_bind(player.as_str());
                });
                insert.push(" ON CONFLICT DO NOTHING").build().execute(&mut *self).await.map(drop)
            }
        }
    };
}

impl_insert!(SqliteConnection);
impl_insert!(PgConnection);
