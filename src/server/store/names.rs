//! Players' names, and finding and deleting all that is stored of a game or a browser.

use super::failure::Failure;
use super::pool::{Store, with_connection};
use super::stored::{read_ids, read_names};
use crate::server::json::json;
use crate::table::{Digest, GameId, Names, PlayerId};

impl Store {
    /// The names of a game's players.
    pub async fn names(&self, game: GameId) -> Result<Names, Failure> {
        let sql = "SELECT player, name FROM appearances JOIN names USING (player) WHERE game = $1";
        let rows: Result<Vec<(String, String)>, _> = with_connection!(self, readers, connection => {
            sqlx::query_as(sql).bind(game.as_str()).fetch_all(connection).await
        });
        match rows {
            Ok(rows) => Ok(read_names(&rows)),
            // Damage to the names need not cost the game.
            Err(Failure::Damaged) => Ok(Names::new()),
            Err(failure) => Err(failure),
        }
    }

    /// The names of these players. For PostgreSQL alone.
    pub async fn names_of(&self, players: &[PlayerId]) -> Result<Names, Failure> {
        let sql = "SELECT player, name FROM names WHERE player IN (SELECT json_array_elements_text($1::json))";
        let players = json(&players);
        let rows: Vec<(String, String)> = with_connection!(self, readers, connection => {
            sqlx::query_as(sql).bind(&players).fetch_all(connection).await
        })?;
        Ok(read_names(&rows))
    }

    /// The games in which any of these players has a part.
    pub async fn games_with(&self, players: &[PlayerId]) -> Result<Vec<GameId>, Failure> {
        let mut games = Vec::new();
        for player in players {
            games.extend(self.ids("SELECT game FROM appearances WHERE player = $1", player.as_str()).await?);
        }
        games.sort();
        games.dedup();
        Ok(games)
    }

    /// The games of a browser, with those that it has taken off its list.
    pub async fn every_game_of(&self, browser: Digest) -> Result<Vec<GameId>, Failure> {
        self.ids("SELECT game FROM players WHERE browser = $1", browser.as_str()).await
    }

    pub async fn unlisted_games_of(&self, browser: Digest) -> Result<Vec<GameId>, Failure> {
        self.ids("SELECT game FROM players WHERE browser = $1 AND NOT listed", browser.as_str()).await
    }

    /// The ids that `sql` finds, with `key` as its one parameter.
    pub(super) async fn ids(&self, sql: &'static str, key: &str) -> Result<Vec<GameId>, Failure> {
        let ids: Vec<String> = with_connection!(self, readers, connection => {
            sqlx::query_scalar(sql).bind(key).fetch_all(connection).await
        })?;
        Ok(read_ids(&ids))
    }

    /// Says whether there was such a game. The schema deletes its events, and the names that no other game needs.
    pub async fn delete(&self, game: GameId) -> Result<bool, Failure> {
        with_connection!(self, writer, connection => {
            let delete = sqlx::query("DELETE FROM games WHERE id = $1").bind(game.as_str());
            delete.execute(connection).await.map(|done| done.rows_affected() > 0)
        })
    }

    /// Deletes the names that only this game needs.
    pub async fn drop_names(&self, game: GameId) -> Result<(), Failure> {
        with_connection!(self, writer, connection => {
            sqlx::query("DELETE FROM appearances WHERE game = $1").bind(game.as_str()).execute(connection).await.map(drop)
        })
    }

    /// Deletes what is left of a browser once it has left its games.
    pub async fn forget(&self, browser: Digest) -> Result<(), Failure> {
        let statements = [
            "DELETE FROM subscriptions WHERE browser = $1",
            "DELETE FROM players WHERE browser = $1",
            // These two find rows only for a tournament that cannot be read, and that the browser so could not leave.
            "DELETE FROM tournaments WHERE host = $1",
            "DELETE FROM entrants WHERE browser = $1",
        ];
        with_connection!(self, writer, connection => {
            for sql in statements {
                sqlx::query(sql).bind(browser.as_str()).execute(&mut *connection).await?;
            }
            Ok(())
        })
    }
}
