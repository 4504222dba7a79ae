//! Deleting what has expired, and copying a whole database.

use super::append::is_conflict;
use super::open::create_private;
use super::{Location, Pool, Store, either};
use crate::table::{GameId, Millis, Version};
use futures_util::TryStreamExt;
use sqlx::QueryBuilder;
use std::{error::Error, fs, path::Path};

/// Copies a table between two transactions, and gives the number of its rows.
macro_rules! copy_table {
    ($from:ident, $to:ident, $table:literal, ($($column:ident: $type:ty),+)) => {{
        let columns = [$(stringify!($column)),+].join(", ");
        let mut select = QueryBuilder::new(format!("SELECT {columns} FROM {}", $table));
        let mut chunks = select.build_query_as::<($($type,)+)>().fetch(&mut *$from).try_chunks(1000);
        let mut count = 0;
        while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
            count += rows.len();
            let mut insert = QueryBuilder::new(format!("INSERT INTO {} ({columns}) ", $table));
            insert.push_values(rows, |mut row, ($($column,)+)| { $(row.push_bind($column);)+ });
            insert.build().execute(&mut *$to).await?;
        }
        count
    }};
}

impl Store {
    /// Deletes a few of the games that have not changed since `before`, so that no move waits long for the writer.
    pub async fn delete_idle(&self, before: Millis) -> sqlx::Result<Vec<GameId>> {
        // The search can be long, so a reader makes it; the writer then checks each game again.
        // The last event rules most games out cheaply. Clocks can go back, so the writer's test follows it: a game
        // that is found but never deleted would be found for ever.
        let search = "SELECT id FROM games WHERE created < $1 \
                      AND (SELECT at FROM events WHERE game = id ORDER BY version DESC LIMIT 1) < $1 \
                      AND NOT EXISTS (SELECT 1 FROM events WHERE game = id AND at >= $1) LIMIT 1000";
        let delete =
            "DELETE FROM games WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM events WHERE game = $1 AND at >= $2)";
        let ids: Vec<String> =
            either!(&self.readers, pool => sqlx::query_scalar(search).bind(before as i64).fetch_all(pool).await)?;
        for id in &ids {
            either!(&self.writer, pool => {
                sqlx::query(delete).bind(id).bind(before as i64).execute(pool).await.map(drop)
            })?;
        }
        Ok(ids.iter().filter_map(|id| GameId::parse(id)).collect())
    }

    /// Stops offering a bot's turn that cannot be played, unless the game has moved past `version`.
    pub async fn forget_bot_turn(&self, game: GameId, version: Version) -> sqlx::Result<()> {
        let sql = "DELETE FROM bot_turns WHERE game = $1 AND version <= $2";
        either!(&self.writer, pool => {
            sqlx::query(sql).bind(game.as_str()).bind(version as i64).execute(pool).await.map(drop)
        })
    }

    /// Adds every game, as it is at one instant, to `target`: all of them or none. Gives their number.
    pub async fn copy_into(&self, target: &Self) -> Result<usize, String> {
        self.copy_tables(target).await.map_err(|error| match error {
            error if is_conflict(&error) => "the target already holds some of these games; nothing was copied".into(),
            error => format!("{error}; nothing was copied"),
        })
    }

    async fn copy_tables(&self, target: &Self) -> sqlx::Result<usize> {
        let snapshot =
            if self.postgres().is_some() { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" } else { "BEGIN" };
        either!(&self.readers, source => either!(&target.writer, target => {
            let (mut from, mut to) = (source.begin_with(snapshot).await?, target.begin().await?);
            let games = copy_table!(from, to, "games", (id: String, created: i64));
            copy_table!(from, to, "events", (game: String, version: i64, at: i64, event: String));
            copy_table!(from, to, "players", (game: String, browser: String));
            copy_table!(from, to, "bot_turns", (game: String, version: i64, alone: bool, since: i64));
            to.commit().await.map(|()| games)
        }))
    }

    /// Writes every game, as it is at one instant, to a new SQLite file, which appears only once it is whole.
    pub async fn back_up(&self, file: &Path) -> Result<(), Box<dyn Error>> {
        if file.exists() {
            return Err("it exists already; name a new file".into());
        }
        let partial = file.with_added_extension(format!("{}.partial", std::process::id()));
        create_private(&partial)?;
        let written = self.write_file(&partial).await;
        let moved = written.and_then(|()| Ok(fs::rename(&partial, file)?));
        if moved.is_err() {
            fs::remove_file(&partial).ok();
        }
        moved
    }

    async fn write_file(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        if let Pool::Sqlite(pool) = &self.readers {
            sqlx::query("VACUUM INTO $1").bind(path.to_str().ok_or("its name is not UTF-8")?).execute(pool).await?;
        } else {
            let target = Self::open(&Location::Sqlite(path.into())).await?;
            let copied = self.copy_into(&target).await;
            // The file must hold everything by itself, with nothing left in the log beside it.
            either!(&target.readers, pool => pool.close().await);
            target.set_journal("PRAGMA journal_mode = DELETE").await?;
            target.close().await;
            copied?;
        }
        Ok(fs::File::options().write(true).open(path)?.sync_all()?)
    }
}
