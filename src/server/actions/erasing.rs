//! Changing and erasing names, deleting a game or a tournament, and forgetting a browser.

use super::games::{if_any, read_id};
use crate::rules::Team;
use crate::server::games::{GameState, LiveGame};
use crate::server::{caller::Caller, mutex::lock, system::now};
use crate::table::{self, Event, GameId, Names, Problem, ProblemCode, Table, View};
use std::sync::Mutex;

impl Caller {
    pub async fn rename(&self, id: &str, team: Team, name: Option<&str>) -> Result<View, Problem> {
        match table::read_name(name)? {
            Some(name) => self.change_names(id, |table| table.rename(self.browser, team, name.clone())).await,
            None => self.change_names(id, |table| table.erase_name(self.browser, team)).await,
        }
    }

    pub async fn delete(&self, id: &str) -> Result<(), Problem> {
        let Some(game) = if_any(self.read(id).await)? else {
            let was_tournament = self.delete_tournament(read_id(id)?).await?;
            return if was_tournament { Ok(()) } else { Err(Problem::no_such_game()) };
        };
        game.lock().table.check_may_delete(self.browser)?;
        self.app.games.delete(game.id).await
    }

    /// Erases all that is stored of the caller. If that is cut short, asking again finishes it: a game stays on the
    /// browser's list until it has been dealt with.
    pub async fn forget(&self) -> Result<(), Problem> {
        if self.came_with_cookie {
            self.app.store.forget_progress(self.browser, now()).await?;
        }
        self.leave_tournaments().await?;
        for id in self.app.store.every_game_of(self.browser).await? {
            match if_any(self.forget_in(id).await) {
                // There is no telling which of its names are this browser's.
                Err(problem) if problem.code == ProblemCode::Unreadable => self.app.store.drop_names(id).await?,
                Err(problem) => return Err(problem),
                Ok(_) => {}
            }
        }
        Ok(self.app.store.forget(self.browser).await?)
    }

    async fn forget_in(&self, id: GameId) -> Result<(), Problem> {
        let game = self.app.games.latest(id).await?;
        self.commit_names(&game, |table| Ok(table.erase_names_of(self.browser)), |_| ()).await?;
        if game.lock().table.belongs_to(self.browser) {
            return self.app.games.delete(id).await;
        }
        self.app.games.commit(&game, None, |table| Ok(table.forget(self.browser)), |_| ()).await
    }

    /// Makes a change that may rename players.
    pub(super) async fn change_names(
        &self,
        id: &str,
        judge: impl Fn(&Table) -> Result<Option<Event>, Problem>,
    ) -> Result<View, Problem> {
        let game = self.app.games.cached(read_id(id)?).await?;
        self.await_turn_to_send(&game, None).await?;
        self.commit_names(&game, judge, |state| self.view(state, None)).await
    }

    /// Commits what `judge` grants, then brings the names in it to their players' other games.
    async fn commit_names<T>(
        &self,
        game: &LiveGame,
        judge: impl Fn(&Table) -> Result<Option<Event>, Problem>,
        answer: impl FnOnce(&GameState) -> T,
    ) -> Result<T, Problem> {
        let granted = Mutex::new(Names::new());
        let noting = |table: &Table| {
            let event = judge(table)?;
            *lock(&granted) = event.as_ref().and_then(Event::names).cloned().unwrap_or_default();
            Ok(event)
        };
        let answer = self.app.games.commit(game, Some(self.account()), noting, answer).await?;
        let names = std::mem::take(&mut *lock(&granted));
        self.spread_names(game.id, &names).await?;
        Ok(answer)
    }

    /// Brings names that have been changed in `id` to the other games of their players.
    pub(super) async fn spread_names(&self, id: GameId, names: &Names) -> Result<(), Problem> {
        self.announce_names(id, names).await.inspect_err(|_| {
            // The names are stored already, so asking again would change nothing. At least this server forgets the old.
            for game in self.app.games.cache.all() {
                game.lock().table.take_names(names.clone());
            }
        })
    }

    /// Has every other game of these players read their names again.
    async fn announce_names(&self, id: GameId, names: &Names) -> Result<(), Problem> {
        let players: Vec<_> = names.iter().map(|&(player, _)| player).collect();
        let games = self.app.store.games_with(&players).await?;
        for other in games.into_iter().filter(|&other| other != id) {
            // Each event counts against the limit on storage, or renaming would be a way round it. None is refused.
            if let Ok(charge) = self.account().charge(0, false) {
                charge.pay();
            }
            self.change_if_possible(other, |_| Some(Event::Renamed { names: Names::new() })).await?;
        }
        Ok(())
    }
}
