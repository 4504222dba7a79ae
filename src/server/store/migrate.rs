//! Bringing a database's schema up to date.

use super::connect::{Connection, Handle};
use super::either::{Either, either};
use super::failure::within;
use super::location::{Location, OpenError};
use super::pooler::refuse_pooling_by_transaction;
use super::schema::{MIGRATIONS, Schema};
use super::upgrade::take_names_out;
use sqlx::migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator};
use sqlx::{Connection as _, Executor, SqlStr, SqliteConnection};
use std::time::Duration;

/// How long a migration may take, be it this server's or one that it waits for.
const MIGRATION: Duration = Duration::from_secs(3600);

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

/// A file from before migration 3 has names in its free space too, which only writing it anew gets rid of.
async fn rewrite_once(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    let sql = "SELECT needs_rewrite FROM erasures";
    let needs_rewrite: bool = sqlx::query_scalar(sql).fetch_one(&mut *connection).await?;
    if needs_rewrite {
        // The copy is as large as the database, which need not fit in memory.
        connection.execute("PRAGMA temp_store = FILE; VACUUM; UPDATE erasures SET needs_rewrite = FALSE").await?;
        // The log is now as large as the database. It is emptied before play begins, or moves would wait for that.
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
    }
    Ok(())
}
