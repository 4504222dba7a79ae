//! Each browser's progress.
//!
//! When a browser is forgotten, its row stays for a while with `earned` set to NULL. Such a row refuses all progress,
//! so that a request which was already under way cannot bring any back.

use super::failure::Failure;
use super::pool::{Store, with_connection};
use crate::progress::Progress;
use crate::table::{Digest, Millis};
use sqlx::Connection;

/// How long the row of a forgotten browser stays: longer than any request can be under way.
const FORGOTTEN_FOR: Millis = 10 * 60 * 1000;

/// Merges `$progress` into the row of `$browser`, within a transaction. Gives `false` for a forgotten browser.
macro_rules! merge_row {
    ($connection:expr, $browser:expr, $progress:expr, $at:expr) => {{
        // The row is read by a write that changes nothing, which locks it against any other server until the commit.
        let hold = "INSERT INTO progress (browser, earned, at) VALUES ($1, '', $2) \
                    ON CONFLICT (browser) DO UPDATE SET at = progress.at RETURNING earned";
        let earned: Option<String> =
            sqlx::query_scalar(hold).bind($browser).bind($at).fetch_one(&mut *$connection).await?;
        if let Some(earned) = &earned {
            let mut merged = $crate::progress::Progress::read(earned);
            merged.merge($progress);
            let update = sqlx::query("UPDATE progress SET earned = $2, at = $3 WHERE browser = $1");
            update.bind($browser).bind(merged.write()).bind($at).execute(&mut *$connection).await?;
        }
        earned.is_some()
    }};
}
pub(super) use merge_row;

impl Store {
    pub async fn progress(&self, browser: Digest) -> Result<Progress, Failure> {
        let sql = "SELECT earned FROM progress WHERE browser = $1 AND earned IS NOT NULL";
        let earned: Option<String> = with_connection!(self, readers, connection => {
            sqlx::query_scalar(sql).bind(browser.as_str()).fetch_optional(connection).await
        })?;
        Ok(Progress::read(&earned.unwrap_or_default()))
    }

    /// Merges `progress` with what is stored. Returns `false`, and stores nothing, for a forgotten browser.
    pub async fn add_progress(&self, browser: Digest, progress: &Progress, at: Millis) -> Result<bool, Failure> {
        with_connection!(self, writer, connection => {
            let mut transaction = connection.begin_with(self.begin()).await?;
            let is_taken = merge_row!(transaction, browser.as_str(), progress, at as i64);
            transaction.commit().await?;
            Ok(is_taken)
        })
    }

    pub async fn delete_progress(&self, browser: Digest) -> Result<(), Failure> {
        let sql = "DELETE FROM progress WHERE browser = $1 AND earned IS NOT NULL";
        with_connection!(self, writer, connection => {
            sqlx::query(sql).bind(browser.as_str()).execute(connection).await.map(drop)
        })
    }

    /// Erases a browser's progress and its links to a new phone, and marks it as forgotten.
    pub async fn forget_progress(&self, browser: Digest, at: Millis) -> Result<(), Failure> {
        let erase = "INSERT INTO progress (browser, earned, at) VALUES ($1, NULL, $2) \
                     ON CONFLICT (browser) DO UPDATE SET earned = NULL, at = $2";
        let unlink = "DELETE FROM moves WHERE browser = $1 OR taker = $1";
        with_connection!(self, writer, connection => {
            sqlx::query(erase).bind(browser.as_str()).bind(at as i64).execute(&mut *connection).await?;
            sqlx::query(unlink).bind(browser.as_str()).execute(connection).await.map(drop)
        })
    }

    /// Deletes the empty rows of forgotten browsers, and the moving links, that are past their time.
    pub async fn tidy_progress(&self, now: Millis) -> Result<(), Failure> {
        let statements = [
            ("DELETE FROM progress WHERE earned IS NULL AND at < $1", now.saturating_sub(FORGOTTEN_FOR)),
            ("DELETE FROM moves WHERE expires < $1", now),
        ];
        with_connection!(self, writer, connection => {
            for (sql, before) in statements {
                sqlx::query(sql).bind(before as i64).execute(&mut *connection).await?;
            }
            Ok(())
        })
    }
}
