//! Reading, changing and erasing a tournament.

use super::screens::Screens;
use crate::server::games::{Games, row_for};
use crate::server::limits::Account;
use crate::server::notifier::Notice;
use crate::server::store::{Store, StoredEvent, TournamentRow};
use crate::server::{json::json, system::now, uptime::Uptime};
use crate::table::{Clock, Digest, Names, Problem, ProblemCode, Table, Unreadable};
use crate::tournament::{Change, Event, Request, Settings, Tournament, TournamentId};
use std::hash::{BuildHasher, RandomState};
use tokio::sync::Mutex;

/// How many races against other servers a request may lose before it is refused.
pub(super) const ATTEMPTS: usize = 30;

/// How many locks the tournaments share, by the hash of their ids.
const QUEUES: usize = 256;

pub struct Tournaments {
    pub(super) store: &'static Store,
    pub(super) games: &'static Games,
    pub(super) uptime: &'static Uptime,
    pub(super) patience: u32,
    pub screens: Screens,
    /// One tournament's requests take turns, or a class that joins at once would race for each version.
    queues: [Mutex<()>; QUEUES],
    hasher: RandomState,
}

fn unreadable(tournament: TournamentId, cause: &Unreadable) -> Problem {
    tracing::error!(%tournament, %cause, "a stored tournament cannot be read");
    Problem::new(
        ProblemCode::Unreadable,
        "this tournament is damaged, or stored in a form that this server cannot read",
    )
}

pub(super) fn too_busy() -> Problem {
    Problem::new(ProblemCode::Busy, "this tournament is changing too fast; try again")
}

impl Tournaments {
    pub fn new(store: &'static Store, games: &'static Games, uptime: &'static Uptime, patience: u32) -> Self {
        let queues = std::array::from_fn(|_| Mutex::default());
        Self { store, games, uptime, patience, screens: Screens::default(), queues, hasher: RandomState::new() }
    }

    pub async fn load(&self, id: TournamentId) -> Result<Tournament, Problem> {
        let tournament = self.store.tournament(id).await?.replay(id).map_err(|cause| unreadable(id, &cause))?;
        tournament.ok_or_else(Problem::no_such_tournament)
    }

    pub(super) fn clock(&self, tournament: &Tournament) -> Clock {
        self.uptime.clock(tournament.running_since().unwrap_or_else(now), self.patience)
    }

    /// Stores a new tournament, unless there is one with this id already. It counts against the limit on new games.
    pub async fn create(
        &self,
        id: TournamentId,
        host: Digest,
        title: Option<String>,
        settings: Settings,
        account: Account<'_>,
    ) -> Result<(), Problem> {
        let opening = Event::Opened { host, settings };
        let event = StoredEvent { version: 1, at: now(), text: json(&opening) };
        let tournament = Tournament::open(id, None, opening).map_err(|cause| unreadable(id, &cause))?;
        let row = TournamentRow { title, ..TournamentRow::new(event, &[], &tournament) };
        self.append(&row, Some(account)).await?;
        Ok(())
    }

    /// Stores what the tournament grants, and gives the names that this has changed.
    pub async fn commit(
        &self,
        id: TournamentId,
        browser: Digest,
        request: &Request,
        account: Account<'_>,
    ) -> Result<Names, Problem> {
        let queue = self.hasher.hash_one(id) as usize % QUEUES;
        let _turn = self.queues[queue].lock().await;
        let payer = if request.is_unlimited() { None } else { Some(account) };
        for _ in 0..ATTEMPTS {
            let tournament = self.load(id).await?;
            let verdict = tournament.judge(browser, request, self.clock(&tournament), &mut rand::rng())?;
            let Some(change) = verdict else { return Ok(Names::new()) };
            let names = change.names.clone();
            if self.store_change(&tournament, change, payer).await? {
                return Ok(names);
            }
        }
        Err(too_busy())
    }

    /// Says whether it was stored, which it is not if the tournament has changed since it was read.
    pub(super) async fn store_change(
        &self,
        tournament: &Tournament,
        Change { event, names, games }: Change,
        account: Option<Account<'_>>,
    ) -> Result<bool, Problem> {
        let id = tournament.id();
        let stored = StoredEvent { version: tournament.version() + 1, at: now(), text: json(&event) };
        let mut after = tournament.clone();
        after.apply(event, stored.at).map_err(|cause| unreadable(id, &cause))?;
        let opening_row = |(game, opening): (_, crate::table::Event)| {
            let table = Table::open(game, opening.clone(), stored.at).map_err(|cause| unreadable(id, &cause))?;
            Ok(row_for(&table, 1, stored.at, &opening))
        };
        let games = games.into_iter().map(opening_row).collect::<Result<_, Problem>>()?;
        let row = TournamentRow { names, games, ..TournamentRow::new(stored, tournament.entrants(), &after) };
        self.append(&row, account).await
    }

    async fn append(&self, row: &TournamentRow, account: Option<Account<'_>>) -> Result<bool, Problem> {
        let opening_bytes: usize = row.games.iter().map(|opening| opening.event.len()).sum();
        let bytes = row.event.text.len() + opening_bytes;
        let is_new = row.event.version == 1;
        let charge = account.map(|account| account.charge(bytes, is_new)).transpose()?;
        let is_stored = self.store.append_to_tournament(row).await?;
        if is_stored {
            if let Some(charge) = charge {
                charge.pay();
            }
            self.games.notifier.send(None, &Notice::Tournament(row.id));
        }
        Ok(is_stored)
    }

    /// Erases it with its games and every name, and closes their sockets on every server.
    pub async fn delete(&self, id: TournamentId) -> Result<(), Problem> {
        for game in self.store.delete_tournament(id).await?.unwrap_or_default() {
            self.games.let_go(game);
        }
        self.screens.close(id);
        self.games.notifier.send(None, &Notice::Tournament(id));
        Ok(())
    }
}
