//! A tournament's rows: reading them all, and adding an event with all that goes with it.

use super::insert::{Insert, NewEvent};
use super::stored::{StoredEvent, read_names};
use crate::table::{Digest, GameId, Names, PlayerId, Unreadable};
use crate::tournament::{Entrant, Tournament, TournamentId};
use sqlx::{PgConnection, SqliteConnection};

#[derive(Default)]
pub struct StoredTournament {
    pub(super) title: Option<String>,
    pub(super) events: Vec<StoredEvent>,
    pub(super) names: Names,
}

/// One event of a tournament, and what it changes in the indexes.
pub struct TournamentRow {
    pub id: TournamentId,
    pub event: StoredEvent,
    /// Only version 1 has one.
    pub title: Option<String>,
    pub host: Digest,
    /// Whether a heat is under way, which a server must look after.
    pub is_due: bool,
    /// Those who have come or changed browsers, and with `None` those who have gone.
    pub entrants: Vec<(PlayerId, Option<Digest>)>,
    pub names: Names,
    /// The openings of a heat's games.
    pub games: Vec<NewEvent>,
}

impl StoredTournament {
    /// The tournament that these rows make, or `None` if there are none.
    pub fn replay(&self, id: TournamentId) -> Result<Option<Tournament>, Unreadable> {
        let read = |row: &StoredEvent| serde_json::from_str(&row.text).map_err(Unreadable::because);
        let Some((first, later)) = self.events.split_first() else { return Ok(None) };
        let mut tournament = Tournament::open(id, self.title.clone(), read(first)?)?;
        for row in later {
            tournament.apply(read(row)?, row.at)?;
            if tournament.version() != row.version {
                return Err(Unreadable(format!("version {} is missing", tournament.version())));
            }
        }
        tournament.take_names(self.names.clone());
        Ok(Some(tournament))
    }
}

impl TournamentRow {
    /// The row for `event`, from the entrants `before` it and the tournament `after` it.
    pub fn new(event: StoredEvent, before: &[Entrant], after: &Tournament) -> Self {
        let is_same = |one: &Entrant, other: &Entrant| one.player == other.player && one.browser == other.browser;
        let is_new = |entrant: &&Entrant| !before.iter().any(|known| is_same(known, entrant));
        let has_gone = |known: &&Entrant| after.entrants().iter().all(|entrant| entrant.player != known.player);
        let come = after.entrants().iter().filter(is_new).map(|entrant| (entrant.player, Some(entrant.browser)));
        let gone = before.iter().filter(has_gone).map(|entrant| (entrant.player, None));
        Self {
            id: after.id(),
            event,
            title: None,
            host: after.host(),
            is_due: after.is_running(),
            entrants: come.chain(gone).collect(),
            names: Names::new(),
            games: Vec::new(),
        }
    }
}

pub(super) trait TournamentRows {
    async fn read_tournament(&mut self, id: TournamentId) -> sqlx::Result<StoredTournament>;

    /// To be called within a transaction. It fails with `RowNotFound` where another event has come first.
    async fn write_tournament(&mut self, row: &TournamentRow) -> sqlx::Result<()>;

    /// Ties these games to the tournament, so that they are deleted with it.
    async fn adopt_games(&mut self, id: TournamentId, games: &[GameId]) -> sqlx::Result<()>;
}

macro_rules! impl_tournament_rows {
    ($connection:ty) => {
        impl TournamentRows for $connection {
            async fn read_tournament(&mut self, id: TournamentId) -> sqlx::Result<StoredTournament> {
                let sql = "SELECT title FROM tournaments WHERE id = $1";
                let found = sqlx::query_scalar(sql).bind(id.as_str()).fetch_optional(&mut *self).await?;
                let Some(title) = found else { return Ok(StoredTournament::default()) };

                let sql = "SELECT version, at, event FROM tournament_events WHERE tournament = $1 ORDER BY version";
                let events = sqlx::query_as(sql).bind(id.as_str()).fetch_all(&mut *self).await?;
                let events =
                    events.into_iter().map(|(version, at, text)| StoredEvent::new(version, at, text)).collect();

                // The names are read after the events, so that a name which one of them erased never comes back.
                let sql = "SELECT player, name FROM entrants JOIN names USING (player) WHERE tournament = $1";
                let names: Vec<(String, String)> = sqlx::query_as(sql).bind(id.as_str()).fetch_all(self).await?;
                Ok(StoredTournament { title, events, names: read_names(&names) })
            }

            async fn write_tournament(&mut self, row: &TournamentRow) -> sqlx::Result<()> {
                let id = row.id.as_str();
                let version = row.event.version as i64;
                let at = row.event.at as i64;

                // Only the first row has a title. Both statements name it, so that they take the same values.
                let sql = if version == 1 {
                    "INSERT INTO tournaments (id, version, at, host, due, title) VALUES ($1, $2, $3, $4, $5, $6)"
                } else {
                    "UPDATE tournaments SET version = $2, at = $3, host = $4, due = $5, title = coalesce($6, title) \
                     WHERE id = $1 AND version = $2 - 1"
                };
                let head = sqlx::query(sql).bind(id).bind(version).bind(at).bind(row.host.as_str()).bind(row.is_due);
                let written = head.bind(&row.title).execute(&mut *self).await?.rows_affected();
                if written == 0 {
                    return Err(sqlx::Error::RowNotFound);
                }
                let sql = "INSERT INTO tournament_events (tournament, version, at, event) VALUES ($1, $2, $3, $4)";
                sqlx::query(sql).bind(id).bind(version).bind(at).bind(&row.event.text).execute(&mut *self).await?;

                for (player, browser) in &row.entrants {
                    let query = match browser {
                        Some(browser) => {
                            let sql = "INSERT INTO entrants (tournament, player, browser) VALUES ($1, $2, $3) \
                                       ON CONFLICT (tournament, player) DO UPDATE SET browser = $3";
                            sqlx::query(sql).bind(id).bind(player.as_str()).bind(browser.as_str())
                        }
                        None => {
                            let sql = "DELETE FROM entrants WHERE tournament = $1 AND player = $2";
                            sqlx::query(sql).bind(id).bind(player.as_str())
                        }
                    };
                    query.execute(&mut *self).await?;
                }
                self.put_names(&row.names).await?;

                self.insert(&row.games).await?;
                let games: Vec<_> = row.games.iter().map(|opening| opening.game).collect();
                self.adopt_games(row.id, &games).await
            }

            async fn adopt_games(&mut self, id: TournamentId, games: &[GameId]) -> sqlx::Result<()> {
                for game in games {
                    let update = sqlx::query("UPDATE games SET tournament = $1 WHERE id = $2");
                    update.bind(id.as_str()).bind(game.as_str()).execute(&mut *self).await?;
                }
                Ok(())
            }
        }
    };
}

impl_tournament_rows!(SqliteConnection);
impl_tournament_rows!(PgConnection);
