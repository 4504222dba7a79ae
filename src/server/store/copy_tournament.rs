//! Copying one tournament, once its games have been copied.

use super::connect::Connection;
use super::either::either;
use super::tournament_rows::{TournamentRow, TournamentRows};
use super::transfer::forgive;
use crate::tournament::TournamentId;

/// Returns `false` for one that cannot be read. The indexes are worked out anew, so that damage to them is not copied.
pub async fn copy_tournament(
    source: &mut Connection,
    target: &mut Connection,
    id: TournamentId,
    is_damaged: bool,
) -> sqlx::Result<bool> {
    let read = either!(source, source => source.read_tournament(id).await);
    let stored = forgive(read, is_damaged)?;
    let Ok(Some(tournament)) = stored.replay(id) else { return Ok(false) };
    for event in stored.events {
        let row = if event.version == 1 {
            // The first row carries the title, the names and every entrant.
            let title = stored.title.clone();
            let names = stored.names.clone();
            TournamentRow { title, names, ..TournamentRow::new(event, &[], &tournament) }
        } else {
            TournamentRow::new(event, tournament.entrants(), &tournament)
        };
        either!(&mut *target, target => target.write_tournament(&row).await)?;
    }
    either!(target, target => target.adopt_games(id, &tournament.all_games()).await)?;
    Ok(true)
}
