//! The schema's migrations, and which of them a database has had.

use super::connect::{Connection, Handle};
use super::either::either;
use super::failure::{DEADLINE, Failure, within};
use super::location::{Location, OpenError};

/// Each migration's name, and its text for SQLite and for PostgreSQL.
pub const MIGRATIONS: &[(&str, &str, &str)] = &[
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

/// Which tables a database has.
#[derive(Clone, Copy)]
pub struct Schema {
    /// How many migrations it has had.
    version: i64,
}

impl Schema {
    const CURRENT: Self = Self { version: MIGRATIONS.len() as i64 };

    /// Refuses a database that this release cannot read, and leaves it as it is.
    pub async fn of(connection: &mut Connection, location: &Location) -> Result<Self, OpenError> {
        match within(DEADLINE, Self::read(&mut connection.handle())).await {
            Ok(schema) if schema.version > Self::CURRENT.version => Err(OpenError::LaterRelease(location.to_string())),
            Ok(schema) => Ok(schema),
            // The games may still be readable, and each is checked as it is copied.
            Err(error) if Failure::of(&error) == Failure::Damaged => Ok(Self::by_its_tables(connection).await),
            Err(error) => Err(location.cannot_open(error)),
        }
    }

    /// Guesses the schema from the columns that exist, for when the list of migrations is damaged.
    async fn by_its_tables(connection: &mut Connection) -> Self {
        let signs = [
            (5, "SELECT tournament FROM games LIMIT 0"),
            (4, "SELECT earned FROM progress LIMIT 0"),
            (3, "SELECT listed FROM players LIMIT 0"),
        ];
        for (version, sql) in signs {
            if connection.run(sql).await.is_ok() {
                return Self { version };
            }
        }
        Self { version: 1 }
    }

    pub async fn read(handle: &mut Handle<'_>) -> sqlx::Result<Self> {
        let sql = "SELECT coalesce(max(version), 0) FROM _sqlx_migrations";
        let version = either!(handle, connection => sqlx::query_scalar(sql).fetch_one(&mut **connection).await)?;
        Ok(Self { version })
    }

    pub fn is_current(self) -> bool {
        self.version == Self::CURRENT.version
    }

    pub fn has_push(self) -> bool {
        self.version >= 2
    }

    pub fn has_names_apart(self) -> bool {
        self.version >= 3
    }

    pub fn has_progress(self) -> bool {
        self.version >= 4
    }

    pub fn has_tournaments(self) -> bool {
        self.version >= 5
    }
}
