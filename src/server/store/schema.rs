//! The schema, and bringing a database's up to date.

use super::connect::Connection;
use super::either::either;
use super::failure::{DEADLINE, Failure, within};
use super::location::{Location, OpenError};
use super::pooler::refuse_pooling_by_transaction;
use sqlx::SqlStr;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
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
];

/// How long a migration may take, be it this server's or one that it waits for.
const MIGRATION: Duration = Duration::from_secs(600);

pub async fn migrate(connection: &mut Connection, location: &Location) -> Result<(), OpenError> {
    refuse_pooling_by_transaction(connection, location).await?;
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sqlite, postgres))| {
        let sql = if connection.is_sqlite() { sqlite } else { postgres };
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    let migrated = within(MIGRATION, async { Ok(either!(connection, connection => migrator.run(connection).await)) });
    match migrated.await.map_err(|error| location.cannot_open(error))? {
        Ok(()) => Ok(()),
        Err(MigrateError::VersionMissing(_)) => Err(OpenError::LaterRelease(location.to_string())),
        Err(MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _)) => {
            Err(location.cannot_open(error))
        }
        Err(error) => Err(location.cannot_open(error)),
    }
}

/// Refuses a database that this release cannot read, and leaves its schema as it is.
pub async fn check_release(connection: &mut Connection, location: &Location) -> Result<(), OpenError> {
    let sql = "SELECT max(version) FROM _sqlx_migrations";
    let latest = async { either!(connection, connection => sqlx::query_scalar(sql).fetch_one(connection).await) };
    match within::<i64>(DEADLINE, latest).await {
        Ok(latest) if latest > MIGRATIONS.len() as i64 => Err(OpenError::LaterRelease(location.to_string())),
        // The games may still be readable, and each is checked as it is copied.
        Err(error) if Failure::of(&error) != Failure::Damaged => Err(location.cannot_open(error)),
        _ => Ok(()),
    }
}
