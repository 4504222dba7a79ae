//! Erasing one game from outside a server.

use super::either::Either;
use super::file::is_served;
use super::journal::empty_log;
use super::location::Location;
use super::pool::Store;
use crate::table::GameId;
use std::error::Error;

/// Says whether there was such a game.
pub async fn erase(location: &Location, game: GameId) -> Result<bool, Box<dyn Error>> {
    let store = Store::open_beside(location).await?;
    let was_there = store.delete(game).await?;
    // A server sweeps its file by itself, between moves.
    if let (Location::Sqlite(path), Either::Sqlite(writer)) = (location, &store.writer)
        && !is_served(path)
    {
        store.sweep().await?;
        empty_log(&mut *writer.acquire().await?).await?;
    }
    store.close().await;
    Ok(was_there)
}
