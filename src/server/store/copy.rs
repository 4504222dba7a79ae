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
use super::transfer::{CHUNK, GameReader, forgive};
use crate::progress::Progress;
use crate::table::GameId;
use futures_util::TryStreamExt;
use std::collections::BTreeSet;
use std::{fmt, time::Duration};

/// How long either database may take over one chunk of games.
const STEP: Duration = Duration::from_secs(120);
/// The most games that a message names.
const NAMED: usize = 20;

/// Every list of the games, from both ends, as a scan stops at the first damaged page.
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

/// It is displayed as a count of games and tournaments, and of those left out.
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
        write!(f, "{} game{}", self.games, if self.games == 1 { "" } else { "s" })?;
        if self.tournaments > 0 {
            write!(f, " and {} tournament{}", self.tournaments, if self.tournaments == 1 { "" } else { "s" })?;
        }
        if !self.is_whole() {
            write!(f, ", and left out {} that cannot be read", self.left_out.len())?;
        }
        if !self.left_out.is_empty() {
            let named: Vec<_> = self.left_out.iter().take(NAMED).map(GameId::as_str).collect();
            write!(f, ": {}{}", named.join(" "), if self.left_out.len() > NAMED { " …" } else { "" })?;
        }
        Ok(())
    }
}

/// Adds to `to` every game of `from` that can be read, as it is at one instant: all of them or none.
pub async fn copy(from: &Location, to: &Location) -> Result<Copied, CopyError> {
    Snapshot::open(from).await?.copy_to(to).await
}

pub(super) struct Snapshot(Connection, Schema);

impl Snapshot {
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let mut connection = Connection::to_read(location).await?;
        let schema = Schema::of(&mut connection, location).await?;
        Ok(Self(connection, schema))
    }

    pub async fn copy_to(mut self, location: &Location) -> Result<Copied, CopyError> {
        let mut target = Connection::to_write(location).await?;
        migrate(&mut target, location).await?;
        let copied = self.copy_games(&mut target).await;
        // Closing rolls back what was not committed.
        self.0.close().await;
        target.close().await;
        Ok(copied?)
    }

    async fn copy_games(&mut self, target: &mut Connection) -> sqlx::Result<Copied> {
        let snapshot = if self.0.is_sqlite() { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" };
        within(STEP, self.0.run(snapshot)).await?;
        let mut copied = Copied::default();
        if let Either::Sqlite(connection) = &mut self.0 {
            copied.has_damaged_pages = find_damage(connection).await?.is_some();
        }
        let lists = if copied.has_damaged_pages { &LISTS[..] } else { &LISTS[..1] };
        let ids = within(STEP, self.list(lists, copied.has_damaged_pages)).await?;
        within(STEP, target.run("BEGIN")).await?;
        let mut reader = GameReader::new(self.1, copied.has_damaged_pages);
        for ids in ids.chunks(CHUNK) {
            let games = within(STEP, reader.read(&mut self.0.handle(), ids)).await?;
            copied.left_out.extend(ids.iter().filter(|id| !games.contains_key(id)));
            let rows: Vec<_> = games.into_values().flatten().collect();
            within(STEP, async { either!(&mut *target, target => target.insert(&rows).await) }).await?;
        }
        if self.1.has_push() {
            within(STEP, self.copy_push(target, copied.has_damaged_pages)).await?;
            within(STEP, self.copy_times(target, copied.has_damaged_pages)).await?;
        }
        let mut after = self.1.has_progress().then(String::new);
        while let Some(browser) = after {
            after = within(STEP, self.copy_progress(target, &browser, copied.has_damaged_pages)).await?;
        }
        copied.games = ids.len() - copied.left_out.len();
        if self.1.has_tournaments() {
            let is_damaged = copied.has_damaged_pages;
            for id in within(STEP, self.list(&["SELECT id FROM tournaments"], is_damaged)).await? {
                if within(STEP, copy_tournament(&mut self.0, target, id, is_damaged)).await? {
                    copied.tournaments += 1;
                } else {
                    copied.left_out.push(id);
                }
            }
        }
        within(STEP, target.run("COMMIT")).await.map(|()| copied)
    }

    /// Merges in the progress of the next few browsers `after` that one, and gives the last. Moving links stay behind.
    async fn copy_progress(
        &mut self,
        target: &mut Connection,
        after: &str,
        is_damaged: bool,
    ) -> sqlx::Result<Option<String>> {
        let sql = "SELECT browser, earned, at FROM progress WHERE browser > $1 AND earned IS NOT NULL \
                   ORDER BY browser LIMIT 100";
        let rows: Vec<(String, String, i64)> =
            forgive(either!(&mut self.0, it => sqlx::query_as(sql).bind(after).fetch_all(it).await), is_damaged)?;
        for (browser, earned, at) in &rows {
            either!(&mut *target, it => merge_row!(it, browser, &Progress::read(earned), at));
        }
        // Damage can make the order go round.
        Ok(rows.last().map(|(browser, ..)| browser.clone()).filter(|last| last.as_str() > after))
    }

    /// Subscriptions work with one key only, so they go with it, and not into a database that has another.
    async fn copy_push(&mut self, target: &mut Connection, is_damaged: bool) -> sqlx::Result<()> {
        let sql = "SELECT secret FROM push_key WHERE EXISTS (SELECT 1 FROM subscriptions)";
        let source = &mut self.0;
        let secret: Option<String> =
            forgive(either!(&mut *source, it => sqlx::query_scalar(sql).fetch_optional(it).await), is_damaged)?;
        let Some(secret) = secret else { return Ok(()) };
        let sql = "INSERT INTO push_key (id, secret) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET secret = $1 \
                   WHERE push_key.secret = $1 OR NOT EXISTS (SELECT 1 FROM subscriptions)";
        if either!(&mut *target, it => sqlx::query(sql).bind(&secret).execute(it).await?.rows_affected()) == 0 {
            return Ok(());
        }
        let sql = "SELECT endpoint, browser, details, at FROM subscriptions";
        let rows: Vec<(String, String, String, i64)> =
            forgive(either!(source, it => sqlx::query_as(sql).fetch_all(it).await), is_damaged)?;
        let sql = "INSERT INTO subscriptions (endpoint, browser, details, at) VALUES ($1, $2, $3, $4) \
                   ON CONFLICT DO NOTHING";
        for (endpoint, browser, details, at) in rows {
            either!(&mut *target, it => {
                sqlx::query(sql).bind(endpoint).bind(browser).bind(details).bind(at).execute(it).await.map(drop)
            })?;
        }
        Ok(())
    }

    /// Which turns have been announced, and when a server was up.
    async fn copy_times(&mut self, target: &mut Connection, is_damaged: bool) -> sqlx::Result<()> {
        let sql = "SELECT game, steps FROM announced_turns";
        let turns: Vec<(String, i64)> =
            forgive(either!(&mut self.0, it => sqlx::query_as(sql).fetch_all(it).await), is_damaged)?;
        let sql = "INSERT INTO announced_turns (game, steps) SELECT id, $2 FROM games WHERE id = $1";
        for (game, steps) in turns {
            either!(&mut *target, it => sqlx::query(sql).bind(game).bind(steps).execute(it).await.map(drop))?;
        }
        let sql = "SELECT began, until FROM uptime";
        let spans: Vec<(i64, i64)> =
            forgive(either!(&mut self.0, it => sqlx::query_as(sql).fetch_all(it).await), is_damaged)?;
        let sql = "INSERT INTO uptime (began, until) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        for (began, until) in spans {
            either!(&mut *target, it => sqlx::query(sql).bind(began).bind(until).execute(it).await.map(drop))?;
        }
        Ok(())
    }

    async fn list(&mut self, lists: &[&'static str], is_damaged: bool) -> sqlx::Result<Vec<GameId>> {
        let mut ids = BTreeSet::new();
        for &sql in lists {
            let rows = either!(&mut self.0, source => sqlx::query_scalar::<_, String>(sql).fetch(source));
            let scanned = rows.try_for_each(|id| {
                ids.extend(GameId::parse(&id));
                std::future::ready(Ok(()))
            });
            forgive(scanned.await, is_damaged)?;
        }
        Ok(ids.into_iter().collect())
    }
}
