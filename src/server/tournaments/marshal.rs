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
        // For what is written without this server hearing of it.
        tasks.repeat("tournament screens", 5, move || {
            stream::iter(self.screens.watched())
                .for_each_concurrent(AT_ONCE, move |id| async move { _ = self.attend(id).await })
        });
    }

    /// A pause may last for ever, and needs nobody once every table has it.
    async fn attend_or_rest(&self, id: TournamentId) {
        let version = match self.attend(id).await {
            Ok(snapshot) if snapshot.tournament.is_paused() => snapshot.tournament.version(),
            // Its version cannot be read, so this stands for any.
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
            // Each is left to finish: a change must not be dropped between the disk and its audience.
            join_all(directed.collect::<Vec<_>>()).await.into_iter().collect::<Result<(), _>>()?;
            snapshot.races = races(&games);
            match snapshot.tournament.upkeep(&snapshot.races, snapshot.clock) {
                Some(event) => _ = self.store_change(&snapshot.tournament, event.into(), None).await?,
                None => return Ok(self.screens.show(snapshot)),
            }
        }
        Err(too_busy())
    }

    /// The same for a reader, who is still answered when nothing can be written.
    pub async fn read(&self, id: TournamentId) -> Result<Arc<Snapshot>, Problem> {
        match self.attend(id).await {
            Err(problem) if problem.code.is_transient() => Ok(Arc::new(self.look(id).await?.0)),
            attended => attended,
        }
    }

    /// With the games of the heat under way.
    async fn look(&self, id: TournamentId) -> Result<(Snapshot, Vec<Option<Arc<LiveGame>>>), Problem> {
        let taken = Instant::now();
        let tournament = self.load(id).await.inspect_err(|problem| {
            if problem.code == ProblemCode::NoSuchTournament {
                self.screens.close(id);
            }
        })?;
        let games = self.games.latest_of(&tournament.games_under_way()).await?;
        Ok((Snapshot { taken, clock: self.clock(&tournament), tournament, races: races(&games) }, games))
    }

    async fn direct(&self, tournament: &Tournament, game: &LiveGame) -> Result<(), Problem> {
        let looking = game.lock().audience.lately_looking();
        let next =
            |table: &Table| tournament.direct(table, &looking, self.uptime.clock(table.waiting_since(), self.patience));
        while next(&game.lock().table).is_some() {
            self.games.commit(game, None, |table| Ok(next(table)), |_| ()).await?;
        }
        Ok(())
    }
}

fn races(games: &[Option<Arc<LiveGame>>]) -> Vec<Race> {
    games.iter().map(|game| game.as_ref().map_or_else(Race::gone, |game| Race::of(&game.lock().table))).collect()
}
