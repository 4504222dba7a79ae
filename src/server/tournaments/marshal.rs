//! Looking after heats: passing on the host's word, seating stand-ins, calling time and taking the results.
//!
//! Each request does a round of this before it answers. A task does one every second for each heat under way, which
//! also finishes whatever a server that was killed had begun.

use super::commit::{ATTEMPTS, Tournaments, too_busy};
use super::screens::Snapshot;
use crate::server::games::LiveGame;
use crate::server::tasks::Tasks;
use crate::table::{Problem, ProblemCode, Table};
use crate::tournament::{MAX_CHANGES, Race, Tournament, TournamentId};
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use std::sync::Arc;
use std::time::Instant;

/// How many tournaments a task looks after at a time, so that moves still find a connection to the database.
const AT_ONCE: usize = 2;

impl Tournaments {
    pub fn start(&'static self, tasks: &'static Tasks) {
        // The store logs a failure, and the next round makes up for it.
        tasks.repeat("heats", 1, move || async move {
            let due = self.store.due_tournaments().await.unwrap_or_default();
            stream::iter(due).for_each_concurrent(AT_ONCE, |id| self.attend_or_rest(id)).await;
        });
        // The open pages are refreshed too, in case another server's notice was lost.
        tasks.repeat("tournament screens", 5, move || async move {
            let attend = |id| async move { drop(self.attend(id).await) };
            stream::iter(self.screens.watched()).for_each_concurrent(AT_ONCE, attend).await;
        });
    }

    /// Attends to a tournament. One that is paused or unreadable may stay so for ever, so it then leaves the task's
    /// list.
    async fn attend_or_rest(&self, id: TournamentId) {
        let version = match self.attend(id).await {
            Ok(snapshot) if snapshot.tournament.is_paused() => snapshot.tournament.version(),
            // Its version cannot be read, so one higher than any is given.
            Err(problem) if problem.code == ProblemCode::Unreadable => 2 * MAX_CHANGES,
            _ => return,
        };
        self.store.rest_tournament(id, version).await.ok();
    }

    /// Does all that is due, and shows the open pages how things then stand.
    pub async fn attend(&self, id: TournamentId) -> Result<Arc<Snapshot>, Problem> {
        for _ in 0..ATTEMPTS {
            let (mut snapshot, games) = self.look(id).await?;
            let directed = games.iter().flatten().map(|game| self.direct(&snapshot.tournament, game));
            // All run to their end, even if one fails: dropped halfway, a change could be stored and no page told.
            for outcome in join_all(directed.collect::<Vec<_>>()).await {
                outcome?;
            }
            snapshot.races = races(&games);
            let Some(event) = snapshot.tournament.upkeep(&snapshot.races, snapshot.clock) else {
                return Ok(self.screens.show(snapshot));
            };
            // Whether this event is stored or another came first, the next round reads the outcome.
            self.store_change(&snapshot.tournament, event.into(), None).await?;
        }
        Err(too_busy())
    }

    /// As `attend`, but it still answers when nothing can be written.
    pub async fn read(&self, id: TournamentId) -> Result<Arc<Snapshot>, Problem> {
        match self.attend(id).await {
            Err(problem) if problem.code.is_transient() => {
                let (snapshot, _) = self.look(id).await?;
                Ok(Arc::new(snapshot))
            }
            attended => attended,
        }
    }

    /// Reads the tournament, and the games of the heat under way. A game that is gone or damaged is `None`.
    async fn look(&self, id: TournamentId) -> Result<(Snapshot, Vec<Option<Arc<LiveGame>>>), Problem> {
        let taken = Instant::now();
        let tournament = self.load(id).await.inspect_err(|problem| {
            if problem.code == ProblemCode::NoSuchTournament {
                self.screens.close(id);
            }
        })?;
        let games = self.games.latest_of(&tournament.games_under_way()).await?;
        let snapshot = Snapshot { taken, clock: self.clock(&tournament), tournament, races: races(&games) };
        Ok((snapshot, games))
    }

    /// Stores in `game` all that it has yet to be told: a pause, a stop, a seat that has moved, a stand-in.
    async fn direct(&self, tournament: &Tournament, game: &LiveGame) -> Result<(), Problem> {
        let looking = game.lock().audience.lately_looking();
        let next = |table: &Table| {
            let clock = self.uptime.clock(table.waiting_since(), self.patience);
            tournament.direct(table, &looking, clock)
        };
        while next(&game.lock().table).is_some() {
            self.games.commit(game, None, |table| Ok(next(table)), |_| ()).await?;
        }
        Ok(())
    }
}

fn races(games: &[Option<Arc<LiveGame>>]) -> Vec<Race> {
    let race = |game: &Option<Arc<LiveGame>>| match game {
        Some(game) => Race::of(&game.lock().table),
        None => Race::gone(),
    };
    games.iter().map(race).collect()
}
