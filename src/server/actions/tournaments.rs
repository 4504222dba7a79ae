//! Making, reading and running a tournament.

use super::games::if_possible;
use crate::record::Name;
use crate::server::{caller::Caller, qr, system::now, tournaments::Snapshot};
use crate::table::{Digest, JoinCode, Millis, Problem, ProblemCode, SeatLink, Token, read_name};
use crate::tournament::{Listed, Request, SettingsRequest, TournamentId, TournamentView, read_title};
use std::sync::Arc;

/// For how long after its last change a tournament is at the top of its players' home pages.
const RECENT: Millis = 3 * 60 * 60 * 1000;

fn read_id(text: &str) -> Result<TournamentId, Problem> {
    TournamentId::parse(text).ok_or_else(Problem::no_such_tournament)
}

fn link_digest(key: &str) -> Digest {
    Digest::derive("host's link", &[key])
}

fn required_name(text: &str) -> Result<Name, Problem> {
    read_name(Some(text))?.ok_or_else(|| Problem::new(ProblemCode::BadName, "a player in a tournament needs a name"))
}

impl Caller {
    pub async fn create_tournament(
        &self,
        name: Option<&str>,
        settings: SettingsRequest,
        key: Option<String>,
    ) -> Result<TournamentView, Problem> {
        let title = read_title(name)?;
        let settings = settings.read()?;
        // The same key may also have made a game. The id is derived a second time, so that the two differ.
        let from_key = key.map(|key| TournamentId::derive("tournament", &[self.game_id(&key).as_str()]));
        let id = from_key.unwrap_or_else(|| TournamentId::random(&mut rand::rng()));
        self.app.tournaments.create(id, self.browser, title, settings, self.account()).await?;
        self.tournament(id.as_str()).await
    }

    pub async fn tournament(&self, id: &str) -> Result<TournamentView, Problem> {
        Ok(self.snapshot(id).await?.view(self.browser))
    }

    pub(in crate::server) async fn snapshot(&self, id: &str) -> Result<Arc<Snapshot>, Problem> {
        self.app.tournaments.read(read_id(id)?).await
    }

    /// Makes a change, and answers once the tournament's tables have been told of it.
    pub async fn ask_tournament(&self, id: &str, request: Request) -> Result<TournamentView, Problem> {
        let id = read_id(id)?;
        if matches!(request, Request::Start(_) | Request::Finish) {
            // The last table may have only just finished.
            self.app.tournaments.attend(id).await?;
        }
        let snapshot = self.change_tournament(id, self.browser, &request).await?;
        Ok(snapshot.view(self.browser))
    }

    async fn change_tournament(
        &self,
        id: TournamentId,
        browser: Digest,
        request: &Request,
    ) -> Result<Arc<Snapshot>, Problem> {
        let names = self.app.tournaments.commit(id, browser, request, self.account()).await?;
        self.spread_names(id, &names).await?;
        self.app.tournaments.attend(id).await
    }

    pub async fn join_tournament(&self, id: &str, name: &str) -> Result<TournamentView, Problem> {
        self.ask_tournament(id, Request::Join(required_name(name)?)).await
    }

    pub async fn rename_entrant(&self, id: &str, player: u32, name: &str) -> Result<TournamentView, Problem> {
        self.ask_tournament(id, Request::Rename(player, required_name(name)?)).await
    }

    pub async fn host_link(&self, id: &str) -> Result<SeatLink, Problem> {
        let key = Token::<26>::random(&mut rand::rng());
        let view = self.ask_tournament(id, Request::Link(link_digest(key.as_str()))).await?;
        let link = self.site.shared(&format!("/t/{}#host={key}", view.id));
        Ok(SeatLink { qr: qr::data_url(&link)?, link })
    }

    pub async fn claim_tournament(&self, id: &str, key: &str) -> Result<TournamentView, Problem> {
        self.ask_tournament(id, Request::Claim(link_digest(key))).await
    }

    /// The caller's tournaments, for the home page. On a failure there are none, so that the page still opens.
    pub(in crate::server) async fn tournaments(&self) -> Vec<Listed> {
        let recent = now().saturating_sub(RECENT);
        self.app.store.listed_tournaments(self.browser, recent).await.unwrap_or_default()
    }

    pub(super) async fn tournament_with_code(&self, code: JoinCode) -> Result<Option<TournamentId>, Problem> {
        let ids = self.app.store.tournaments_beginning(&code.id_prefix()).await?;
        Ok(ids.into_iter().find(|&id| JoinCode::of(id) == code))
    }

    /// Says whether there was such a tournament.
    pub(super) async fn delete_tournament(&self, id: TournamentId) -> Result<bool, Problem> {
        match self.app.tournaments.load(id).await {
            Err(problem) if problem.code == ProblemCode::NoSuchTournament => return Ok(false),
            loaded => loaded?.check_host(self.browser)?,
        }
        self.app.tournaments.delete(id).await?;
        Ok(true)
    }

    /// Takes the caller out of every tournament. One that it hosts is deleted: nobody else could erase its players'
    /// names.
    pub(super) async fn leave_tournaments(&self) -> Result<(), Problem> {
        for id in self.app.store.every_tournament_of(self.browser).await? {
            let is_deleted = if_possible(self.delete_tournament(id).await)?;
            if !is_deleted {
                let left = self.change_tournament(id, self.browser, &Request::Forget).await;
                if_possible(left.map(drop))?;
            }
        }
        Ok(())
    }

    pub(super) async fn take_tournaments(&self, from: Digest) -> Result<(), Problem> {
        for id in self.app.store.every_tournament_of(from).await? {
            let moved = self.change_tournament(id, from, &Request::Transfer(self.browser)).await;
            if_possible(moved.map(drop))?;
        }
        Ok(())
    }
}
