//! The part of migration 3 that SQL cannot do: taking the names out of the stored events.

use super::connect::Handle;
use super::either::either;
use super::insert::{Insert, NewEvent};
use super::schema::Schema;
use super::stored::read_ids;
use super::transfer::{CHUNK, GameReader};

/// To be called within the migration's transaction. A game that cannot be read is left as it is.
pub async fn take_names_out(handle: &mut Handle<'_>, before: Schema) -> sqlx::Result<()> {
    let sql = "SELECT id FROM games ORDER BY id";
    let ids: Vec<String> =
        either!(&mut *handle, connection => sqlx::query_scalar(sql).fetch_all(&mut **connection).await)?;
    let ids = read_ids(&ids);
    if !ids.is_empty() {
        tracing::info!(games = ids.len(), "migrating the database");
    }
    let mut reader = GameReader::new(before, false);
    for ids in ids.chunks(CHUNK) {
        for rows in reader.read(handle, ids).await?.into_values() {
            rewrite(handle, &rows).await?;
        }
    }
    Ok(())
}

async fn rewrite(handle: &mut Handle<'_>, rows: &[NewEvent]) -> sqlx::Result<()> {
    let Some(last) = rows.last() else { return Ok(()) };
    let game = last.game.as_str();
    either!(handle, connection => {
        // Only the events that have seats have changed.
        for row in rows.iter().filter(|row| row.event.contains("\"seats\"")) {
            let sql = "UPDATE events SET event = $3 WHERE game = $1 AND version = $2";
            sqlx::query(sql).bind(game).bind(row.version as i64).bind(&row.event).execute(&mut **connection).await?;
        }
        // What follows a missing version is part of no history, and may hold names.
        let sql = "DELETE FROM events WHERE game = $1 AND version > $2";
        sqlx::query(sql).bind(game).bind(last.version as i64).execute(&mut **connection).await?;
        sqlx::query("DELETE FROM players WHERE game = $1").bind(game).execute(&mut **connection).await?;
        connection.index(last).await
    })
}
