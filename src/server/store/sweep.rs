//! Wiping from an SQLite file the last traces of what has been erased.
//!
//! `secure_delete` overwrites a row, but not the copies that SQLite left in the unused middle of a page when it moved
//! that row to another. `VACUUM` would drop them, and stop every move for as long as it takes to write the whole file.
//! So those pages are found by reading, and wiped a few at a time. The layout is that of
//! <https://sqlite.org/fileformat2.html#b_tree_pages>.

use super::either::Either;
use super::failure::{DEADLINE, Failure};
use super::pool::{Lease, Store};
use sqlx::{Connection, SqliteConnection, SqlitePool};
use std::ops::Range;

/// How many pages are read at a time, and at most written in one transaction.
const PAGES: i64 = 128;

/// The unused middle of a page of rows, if anything is left in it.
fn traces_in(page: &[u8]) -> Option<Range<usize>> {
    let number = |at: usize| Some(usize::from(u16::from_be_bytes(page.get(at..at + 2)?.try_into().ok()?)));
    let header = match page.first()? {
        2 | 5 => 12,
        10 | 13 => 8,
        _ => return None,
    };
    let unused = header + 2 * number(3)?..number(5)?;
    page.get(unused.clone())?.iter().any(|&byte| byte != 0).then_some(unused)
}

impl Store {
    /// Does nothing unless something has been erased since the last time.
    pub async fn sweep(&self) -> Result<(), Failure> {
        let (Either::Sqlite(readers), Either::Sqlite(writer)) = (&self.readers, &self.writer) else { return Ok(()) };
        // In other files, pages of another kind could begin as a page of rows does.
        let sql = "SELECT made, page_count FROM erasures, pragma_page_count, pragma_auto_vacuum \
                   WHERE made > swept AND auto_vacuum = 0 AND page_count < 1 << 25";
        let due = self.attempt(DEADLINE, sqlx::query_as::<_, (i64, i64)>(sql).fetch_optional(readers)).await?;
        let Some((erasures, pages)) = due.filter(|_| !self.is_damaged()) else { return Ok(()) };
        for first in (2..=pages).step_by(PAGES as usize) {
            self.attempt(DEADLINE, sweep_pages(readers, writer, first)).await?;
        }
        let done = sqlx::query("UPDATE erasures SET swept = $1").bind(erasures).execute(writer);
        self.attempt(DEADLINE, done).await.map(drop)
    }
}

async fn sweep_pages(readers: &SqlitePool, writer: &SqlitePool, first: i64) -> sqlx::Result<()> {
    let sql = "WITH RECURSIVE wanted (number) AS (SELECT $1 UNION ALL SELECT number + 1 FROM wanted WHERE number < $2) \
               SELECT pgno, data FROM wanted CROSS JOIN sqlite_dbpage WHERE pgno = number";
    let pages: Vec<(i64, Vec<u8>)> = sqlx::query_as(sql).bind(first).bind(first + PAGES - 1).fetch_all(readers).await?;
    let stained: Vec<_> =
        pages.into_iter().filter(|(_, page)| traces_in(page).is_some()).map(|(number, _)| number).collect();
    if stained.is_empty() {
        return Ok(());
    }
    let mut lease = Lease::new(writer.acquire().await?);
    wipe(lease.connection(), &stained).await.inspect_err(|error| lease.note(error))
}

/// Each page is read again, as a move may have changed it.
async fn wipe(connection: &mut SqliteConnection, numbers: &[i64]) -> sqlx::Result<()> {
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    for &number in numbers {
        let read = sqlx::query_scalar("SELECT data FROM sqlite_dbpage WHERE pgno = $1").bind(number);
        let mut page: Vec<u8> = read.fetch_one(&mut *transaction).await?;
        if let Some(traces) = traces_in(&page) {
            page[traces].fill(0);
            let write = sqlx::query("UPDATE sqlite_dbpage SET data = $2 WHERE pgno = $1").bind(number).bind(page);
            write.execute(&mut *transaction).await?;
        }
    }
    transaction.commit().await
}
