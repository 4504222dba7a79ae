//! Copying a database. Each game is replayed on its way, so that a copy holds only games that open.

use super::connect::{Connection, find_damage};
use super::copy_tournament::copy_tournament;
use super::either::{Either, either};
use super::failure::{Failure, within};
use super::insert::Insert;
use super::location::{Location, OpenError};
use super::migrate::migrate;
use super::progress::merge_row;
use super::schema::Schema;
use super::transfer::{CHUNK, GameReader, Row, forgive};
use crate::progress::Progress;
use crate::table::GameId;
use futures_util::TryStreamExt;
use std::collections::BTreeSet;
use std::{fmt, time::Duration};

/// How long either database may take over one chunk of games.
const STEP: Duration = Duration::from_secs(120);
/// The most games that a message names.
const NAMED: usize = 20;

/// The ways to list the games. The first is enough in a sound database. A scan stops at the first damaged page, so in a
/// damaged one every table and index is read, from both ends.
const LISTS: [&str; 7] = [
    "SELECT id FROM games ORDER BY id",
    "SELECT id FROM games ORDER BY id DESC",
    "SELECT game FROM players ORDER BY game",
    "SELECT game FROM players ORDER BY game DESC",
    "SELECT game FROM players ORDER BY browser",
    "SELECT game FROM events WHERE version = 1 ORDER BY game",
    "SELECT game FROM events WHERE version = 1 ORDER BY game DESC",
];

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("the target already holds some of these games; nothing was copied")]
    Conflict,
    #[error("{0}; nothing was copied")]
    Failed(sqlx::Error),
}

impl From<sqlx::Error> for CopyError {
    fn from(error: sqlx::Error) -> Self {
        if Failure::of(&error) == Failure::Conflict { Self::Conflict } else { Self::Failed(error) }
    }
}

/// What a copy has done. It is displayed as a count of games and tournaments, and of those left out.
#[derive(Default)]
pub struct Copied {
    games: usize,
    tournaments: usize,
    /// Those that cannot be read.
    left_out: Vec<GameId>,
    has_damaged_pages: bool,
}

impl Copied {
    pub fn is_whole(&self) -> bool {
        self.left_out.is_empty() && !self.has_damaged_pages
    }
}

impl fmt::Display for Copied {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count| if count == 1 { "" } else { "s" };
        write!(f, "{} game{}", self.games, plural(self.games))?;
        if self.tournaments > 0 {
            write!(f, " and {} tournament{}", self.tournaments, plural(self.tournaments))?;
        }
        if !self.is_whole() {
            write!(f, ", and left out {} that cannot be read", self.left_out.len())?;
        }
        if !self.left_out.is_empty() {
            let named: Vec<_> = self.left_out.iter().take(NAMED).map(GameId::as_str).collect();
            let more = if self.left_out.len() > NAMED { " …" } else { "" };
            write!(f, ": {}{more}", named.join(" "))?;
        }
        Ok(())
    }
}

/// Adds to `to` every game of `from` that can be read, as it is at one instant: all of them or none.
pub async fn copy(from: &Location, to: &Location) -> Result<Copied, CopyError> {
    Snapshot::open(from).await?.copy_to(to).await
}

/// The database that is copied, read as it is at one instant.
pub(super) struct Snapshot {
    source: Connection,
    schema: Schema,
    /// Whether SQLite has found damaged pages. What cannot be read is then left out, and is no error.
    is_damaged: bool,
}

impl Snapshot {
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let mut connection = Connection::to_read(location).await?;
        let schema = Schema::of(&mut connection, location).await?;
        Ok(Self { source: connection, schema, is_damaged: false })
    }

    pub async fn copy_to(mut self, location: &Location) -> Result<Copied, CopyError> {
        let mut target = Connection::to_write(location).await?;
        migrate(&mut target, location).await?;
        let copied = self.copy_all(&mut target).await;
        // Closing rolls back what was not committed.
        self.source.close().await;
        target.close().await;
        Ok(copied?)
    }

    async fn copy_all(&mut self, target: &mut Connection) -> sqlx::Result<Copied> {
        let begin = if self.source.is_sqlite() { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" };
        within(STEP, self.source.run(begin)).await?;
        if let Either::Sqlite(connection) = &mut self.source {
            self.is_damaged = find_damage(connection).await?.is_some();
        }
        let lists = if self.is_damaged { &LISTS[..] } else { &LISTS[..1] };
        let games = within(STEP, self.list(lists)).await?;

        within(STEP, target.run("BEGIN")).await?;
        let mut copied = Copied { has_damaged_pages: self.is_damaged, ..Copied::default() };
        self.copy_games(target, &games, &mut copied).await?;
        if self.schema.has_push() {
            within(STEP, self.copy_push(target)).await?;
            within(STEP, self.copy_times(target)).await?;
        }
        if self.schema.has_progress() {
            let mut after = String::new();
            while let Some(last) = within(STEP, self.copy_progress(target, &after)).await? {
                after = last;
            }
        }
        if self.schema.has_tournaments() {
            self.copy_tournaments(target, &mut copied).await?;
        }
        within(STEP, target.run("COMMIT")).await?;
        Ok(copied)
    }

    async fn copy_games(&mut self, target: &mut Connection, ids: &[GameId], copied: &mut Copied) -> sqlx::Result<()> {
        let mut reader = GameReader::new(self.schema, self.is_damaged);
        for ids in ids.chunks(CHUNK) {
            let games = within(STEP, reader.read(&mut self.source.handle(), ids)).await?;
            copied.games += games.len();
            copied.left_out.extend(ids.iter().filter(|id| !games.contains_key(id)));
            let rows: Vec<_> = games.into_values().flatten().collect();
            let inserted = async { either!(&mut *target, target => target.insert(&rows).await) };
            within(STEP, inserted).await?;
        }
        Ok(())
    }

    async fn copy_tournaments(&mut self, target: &mut Connection, copied: &mut Copied) -> sqlx::Result<()> {
        let ids = within(STEP, self.list(&["SELECT id FROM tournaments"])).await?;
        for id in ids {
            let is_copied = within(STEP, copy_tournament(&mut self.source, target, id, self.is_damaged)).await?;
            if is_copied {
                copied.tournaments += 1;
            } else {
                copied.left_out.push(id);
            }
        }
        Ok(())
    }

    /// Merges in the progress of the next few browsers `after` that one, and returns the last of them, or `None` at the
    /// end. The links that move a browser to a new phone are not copied.
    async fn copy_progress(&mut self, target: &mut Connection, after: &str) -> sqlx::Result<Option<String>> {
        let sql = "SELECT browser, earned, at FROM progress WHERE browser > $1 AND earned IS NOT NULL \
                   ORDER BY browser LIMIT 100";
        let read = either!(&mut self.source, source => sqlx::query_as(sql).bind(after).fetch_all(source).await);
        let rows: Vec<(String, String, i64)> = forgive(read, self.is_damaged)?;
        for (browser, earned, at) in &rows {
            either!(&mut *target, target => merge_row!(target, browser, &Progress::read(earned), at));
        }
        let last = rows.last().map(|(browser, ..)| browser.clone());
        // A damaged index can give rows out of order, and the caller would then loop for ever.
        Ok(last.filter(|last| last.as_str() > after))
    }

    /// Copies the push key and its subscriptions. A subscription works with that key alone, so nothing is copied to a
    /// database that has subscriptions under another.
    async fn copy_push(&mut self, target: &mut Connection) -> sqlx::Result<()> {
        let sql = "SELECT secret FROM push_key WHERE EXISTS (SELECT 1 FROM subscriptions)";
        let read = either!(&mut self.source, source => sqlx::query_scalar(sql).fetch_optional(source).await);
        let secret: Option<String> = forgive(read, self.is_damaged)?;
        let Some(secret) = secret else { return Ok(()) };
        let sql = "INSERT INTO push_key (id, secret) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET secret = $1 \
                   WHERE push_key.secret = $1 OR NOT EXISTS (SELECT 1 FROM subscriptions)";
        let keys_written = either!(&mut *target, target => {
            sqlx::query(sql).bind(&secret).execute(target).await?.rows_affected()
        });
        if keys_written == 0 {
            return Ok(());
        }
        let sql = "SELECT endpoint, browser, details, at FROM subscriptions";
        let rows: Vec<(String, String, String, i64)> = self.rows(sql).await?;
        let sql = "INSERT INTO subscriptions (endpoint, browser, details, at) VALUES ($1, $2, $3, $4) \
                   ON CONFLICT DO NOTHING";
        for (endpoint, browser, details, at) in rows {
            either!(&mut *target, target => {
                sqlx::query(sql).bind(endpoint).bind(browser).bind(details).bind(at).execute(target).await.map(drop)
            })?;
        }
        Ok(())
    }

    /// Copies which turns have been announced, and when a server was up.
    async fn copy_times(&mut self, target: &mut Connection) -> sqlx::Result<()> {
        let sql = "SELECT game, steps FROM announced_turns";
        let turns: Vec<(String, i64)> = self.rows(sql).await?;
        let sql = "INSERT INTO announced_turns (game, steps) SELECT id, $2 FROM games WHERE id = $1";
        for (game, steps) in turns {
            either!(&mut *target, target => sqlx::query(sql).bind(game).bind(steps).execute(target).await.map(drop))?;
        }
        let sql = "SELECT began, until FROM uptime";
        let spans: Vec<(i64, i64)> = self.rows(sql).await?;
        let sql = "INSERT INTO uptime (began, until) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        for (began, until) in spans {
            either!(&mut *target, target => sqlx::query(sql).bind(began).bind(until).execute(target).await.map(drop))?;
        }
        Ok(())
    }

    async fn rows<T: Row>(&mut self, sql: &'static str) -> sqlx::Result<Vec<T>> {
        let read = either!(&mut self.source, source => sqlx::query_as(sql).fetch_all(source).await);
        forgive(read, self.is_damaged)
    }

    /// The ids that any of these queries finds, in order. A query that meets damage still gives those before it.
    async fn list(&mut self, lists: &[&'static str]) -> sqlx::Result<Vec<GameId>> {
        let mut ids = BTreeSet::new();
        for &sql in lists {
            let rows = either!(&mut self.source, source => sqlx::query_scalar::<_, String>(sql).fetch(source));
            let scanned = rows.try_for_each(|id| {
                ids.extend(GameId::parse(&id));
                std::future::ready(Ok(()))
            });
            forgive(scanned.await, self.is_damaged)?;
        }
        Ok(ids.into_iter().collect())
    }
}
