//! The schema, and bringing a database's up to date.

use super::connect::{Connection, Handle};
use super::either::{Either, either};
use super::failure::{DEADLINE, Failure, within};
use super::location::{Location, OpenError};
use super::pooler::refuse_pooling_by_transaction;
use super::sweep::rewrite_once;
use super::upgrade::take_names_out;
use sqlx::migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator};
use sqlx::{Connection as _, SqlStr};
use std::time::Duration;

/// Each migration's name, and its text for SQLite and for PostgreSQL.
const MIGRATIONS: &[(&str, &str, &str)] = &[
    (
        "games",
        include_str!("../../../migrations/sqlite/1_games.sql"),
        include_str!("../../../migrations/postgres/1_games.sql"),
    ),
    (
        "absence",
        include_str!("../../../migrations/sqlite/2_absence.sql"),
        include_str!("../../../migrations/postgres/2_absence.sql"),
    ),
    (
        "names",
        include_str!("../../../migrations/sqlite/3_names.sql"),
        include_str!("../../../migrations/postgres/3_names.sql"),
    ),
    (
        "progress",
        include_str!("../../../migrations/sqlite/4_progress.sql"),
        include_str!("../../../migrations/postgres/4_progress.sql"),
    ),
    (
        "tournaments",
        include_str!("../../../migrations/sqlite/5_tournaments.sql"),
        include_str!("../../../migrations/postgres/5_tournaments.sql"),
    ),
];

/// How long a migration may take, be it this server's or one that it waits for.
const MIGRATION: Duration = Duration::from_secs(3600);

/// How many migrations a database has had.
#[derive(Clone, Copy)]
pub struct Schema(i64);

impl Schema {
    const CURRENT: Self = Self(MIGRATIONS.len() as i64);

    /// Refuses a database that this release cannot read, and leaves it as it is.
    pub async fn of(connection: &mut Connection, location: &Location) -> Result<Self, OpenError> {
        match within(DEADLINE, Self::read(&mut connection.handle())).await {
            Ok(schema) if schema.0 > Self::CURRENT.0 => Err(OpenError::LaterRelease(location.to_string())),
            Ok(schema) => Ok(schema),
            // The games may still be readable, and each is checked as it is copied.
            Err(error) if Failure::of(&error) == Failure::Damaged => Ok(Self::by_its_tables(connection).await),
            Err(error) => Err(location.cannot_open(error)),
        }
    }

    async fn by_its_tables(connection: &mut Connection) -> Self {
        let signs = [
            (5, "SELECT tournament FROM games LIMIT 0"),
            (4, "SELECT earned FROM progress LIMIT 0"),
            (3, "SELECT listed FROM players LIMIT 0"),
        ];
        for (schema, sql) in signs {
            if connection.run(sql).await.is_ok() {
                return Self(schema);
            }
        }
        Self(1)
    }

    async fn read(handle: &mut Handle<'_>) -> sqlx::Result<Self> {
        let sql = "SELECT coalesce(max(version), 0) FROM _sqlx_migrations";
        either!(handle, connection => sqlx::query_scalar(sql).fetch_one(&mut **connection).await).map(Self)
    }

    pub fn is_current(self) -> bool {
        self.0 == Self::CURRENT.0
    }

    pub fn has_push(self) -> bool {
        self.0 >= 2
    }

    pub fn has_names_apart(self) -> bool {
        self.0 >= 3
    }

    pub fn has_progress(self) -> bool {
        self.0 >= 4
    }

    pub fn has_tournaments(self) -> bool {
        self.0 >= 5
    }
}

pub async fn migrate(connection: &mut Connection, location: &Location) -> Result<(), OpenError> {
    refuse_pooling_by_transaction(connection, location).await?;
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sqlite, postgres))| {
        let sql = if connection.is_sqlite() { sqlite } else { postgres };
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    let migrated = within(MIGRATION, async { Ok(run(&migrator, connection).await) });
    match migrated.await.map_err(|error| location.cannot_open(error))? {
        Ok(()) => {}
        Err(MigrateError::VersionMissing(_)) => return Err(OpenError::LaterRelease(location.to_string())),
        Err(MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _)) => {
            return Err(location.cannot_open(error));
        }
        Err(error) => return Err(location.cannot_open(error)),
    }
    if let Either::Sqlite(connection) = connection
        && let Err(error) = rewrite_once(connection).await
    {
        tracing::warn!(%error, "cannot rewrite the file, where erased names may remain; the next start tries again");
    }
    Ok(())
}

/// The tables and the stored events change together, or not at all.
async fn run(migrator: &Migrator, connection: &mut Connection) -> Result<(), MigrateError> {
    either!(&mut *connection, connection => {
        // Held until the commit, which another server must wait for.
        connection.lock().await?;
        connection.ensure_migrations_table(&migrator.table_name).await?;
        let mut transaction = connection.begin().await?;
        let before = Schema::read(&mut Handle::from(&mut *transaction)).await?;
        migrator.run(&mut *transaction).await?;
        if !before.has_names_apart() {
            take_names_out(&mut Handle::from(&mut *transaction), before).await?;
        }
        transaction.commit().await?;
        connection.unlock().await
    })
}
