//! Erasing one game or tournament from outside a server.

use super::either::Either;
use super::file::empty_log;
use super::file::is_served;
use super::location::Location;
use super::pool::Store;
use crate::table::GameId;
use std::error::Error;

/// Returns what had this id, "game" or "tournament", or `None` if nothing did.
pub async fn erase(location: &Location, id: GameId) -> Result<Option<&'static str>, Box<dyn Error>> {
    let store = Store::open_beside(location).await?;
    let erased =
        if store.delete(id).await? { Some("game") } else { store.delete_tournament(id).await?.map(|_| "tournament") };
    // A running server wipes the traces from its file by itself. With none running, it is done here.
    if let (Location::Sqlite(path), Either::Sqlite(writer)) = (location, &store.writer)
        && !is_served(path)
    {
        store.sweep().await?;
        empty_log(&mut *writer.acquire().await?).await?;
    }
    store.close().await;
    Ok(erased)
}
