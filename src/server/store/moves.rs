//! The links that move all that a browser has to another. Only their hashes are stored.

use super::failure::Failure;
use super::pool::{Store, with_connection};
use crate::table::{Digest, Millis};

/// How far the use of a link has come.
pub enum Move {
    Due { from: Digest },
    Done,
}

impl Store {
    /// Stores a link, in place of any earlier one of this browser.
    pub async fn offer_move(&self, browser: Digest, link: Digest, expires: Millis) -> Result<(), Failure> {
        let sql = "INSERT INTO moves (browser, link, expires, taker, done) VALUES ($1, $2, $3, NULL, FALSE) \
                   ON CONFLICT (browser) DO UPDATE SET link = $2, expires = $3, taker = NULL, done = FALSE";
        with_connection!(self, writer, connection => {
            let query = sqlx::query(sql).bind(browser.as_str()).bind(link.as_str()).bind(expires as i64);
            query.execute(connection).await.map(drop)
        })
    }

    /// Gives the link to `taker`, unless it has expired, another browser has taken it, or `taker` made it.
    pub async fn begin_move(&self, link: Digest, taker: Digest, now: Millis) -> Result<Option<Move>, Failure> {
        let sql = "UPDATE moves SET taker = $2 WHERE link = $1 AND expires > $3 AND browser <> $2 \
                   AND (taker IS NULL OR taker = $2) RETURNING browser, done";
        let rows: Vec<(String, bool)> = with_connection!(self, writer, connection => {
            sqlx::query_as(sql).bind(link.as_str()).bind(taker.as_str()).bind(now as i64).fetch_all(connection).await
        })?;
        let Some((from, is_done)) = rows.first() else { return Ok(None) };
        let from = Digest::parse(from).ok_or(Failure::Damaged)?;
        Ok(Some(if *is_done { Move::Done } else { Move::Due { from } }))
    }

    pub async fn end_move(&self, link: Digest) -> Result<(), Failure> {
        let sql = "UPDATE moves SET done = TRUE WHERE link = $1";
        with_connection!(self, writer, connection => {
            sqlx::query(sql).bind(link.as_str()).execute(connection).await.map(drop)
        })
    }
}
