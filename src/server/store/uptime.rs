//! The spans of time in which a server was up.

use super::failure::Failure;
use super::pool::{Store, with_connection};
use crate::table::Millis;
use std::ops::Range;

impl Store {
    /// In the order in which they began.
    pub async fn uptime(&self) -> Result<Vec<Range<Millis>>, Failure> {
        let rows: Vec<(i64, i64)> = with_connection!(self, readers, connection => {
            sqlx::query_as("SELECT began, until FROM uptime ORDER BY began").fetch_all(connection).await
        })?;
        Ok(rows.into_iter().map(|(began, until)| began as Millis..until as Millis).collect())
    }

    /// Adds or lengthens `span`, and forgets those that ended before `oldest`.
    pub async fn note_uptime(&self, span: Range<Millis>, oldest: Millis) -> Result<(), Failure> {
        let sql = "INSERT INTO uptime (began, until) VALUES ($1, $2) ON CONFLICT (began) DO UPDATE SET until = $2";
        with_connection!(self, writer, connection => {
            sqlx::query(sql).bind(span.start as i64).bind(span.end as i64).execute(&mut *connection).await?;
            sqlx::query("DELETE FROM uptime WHERE until < $1").bind(oldest as i64).execute(connection).await.map(drop)
        })
    }
}
