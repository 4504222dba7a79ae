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
    let number_at = |offset: usize| {
        let bytes = page.get(offset..offset + 2)?.try_into().ok()?;
        Some(usize::from(u16::from_be_bytes(bytes)))
    };
    // The first byte is the page's kind: an interior page of an index or a table, or a leaf of either.
    let header_length = match page.first()? {
        2 | 5 => 12,
        10 | 13 => 8,
        _ => return None,
    };
    let cell_count = number_at(3)?;
    let first_cell = number_at(5)?;
    // The header is followed by a pointer of two bytes for each cell. The cells are at the page's end.
    let unused = header_length + 2 * cell_count..first_cell;
    let has_traces = page.get(unused.clone())?.iter().any(|&byte| byte != 0);
    has_traces.then_some(unused)
}

impl Store {
    /// Does nothing unless something has been erased since the last time.
    pub async fn sweep(&self) -> Result<(), Failure> {
        let (Either::Sqlite(readers), Either::Sqlite(writer)) = (&self.readers, &self.writer) else { return Ok(()) };
        // A file with auto-vacuum, or with 2^25 pages or more, is left alone: there, a page of another kind could begin
        // with the same byte as a page of rows.
        let sql = "SELECT made, page_count FROM erasures, pragma_page_count, pragma_auto_vacuum \
                   WHERE made > swept AND auto_vacuum = 0 AND page_count < 1 << 25";
        let due = sqlx::query_as::<_, (i64, i64)>(sql).fetch_optional(readers);
        let Some((erasures, pages)) = self.attempt(DEADLINE, due).await? else { return Ok(()) };
        if self.is_damaged() {
            return Ok(());
        }
        // Page 1 holds the file's header and the schema.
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

/// Fills the traces in these pages with zeros. Each is read again, as a move may have changed it.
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
