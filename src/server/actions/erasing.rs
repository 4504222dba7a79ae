//! Changing and erasing names, deleting a game, and forgetting a browser.

use crate::rules::Team;
use crate::server::{caller::Caller, mutex::lock};
use crate::table::{self, Event, GameId, Problem, ProblemCode, Table, View};
use std::sync::Mutex;

impl Caller {
    pub async fn rename(&self, id: &str, team: Team, name: Option<&str>) -> Result<View, Problem> {
        match table::read_name(name)? {
            Some(name) => self.change_names(id, |table| table.rename(self.browser, team, name.clone())).await,
            None => self.change_names(id, |table| table.erase_name(self.browser, team)).await,
        }
    }

    pub async fn delete(&self, id: &str) -> Result<(), Problem> {
        let game = self.read(id).await?;
        game.lock().table.check_may_delete(self.browser)?;
        self.app.games.delete(game.id).await
    }

    /// A request that is cut short can be sent again: a game is listed for the browser until it is done with.
    pub async fn forget(&self) -> Result<(), Problem> {
        for id in self.app.store.every_game_of(self.browser).await? {
            match self.forget_in(id).await {
                Err(problem) if matches!(problem.code, ProblemCode::NoSuchGame | ProblemCode::Unreadable) => {}
                done => done?,
            }
        }
        Ok(self.app.store.forget(self.browser).await?)
    }

    async fn forget_in(&self, id: GameId) -> Result<(), Problem> {
        let view = self.change_names(id.as_str(), |table| Ok(table.erase_names_of(self.browser))).await?;
        if view.own {
            return self.app.games.delete(id).await;
        }
        self.change(id.as_str(), None, |table| Ok(table.forget(self.browser))).await.map(drop)
    }

    /// Makes a change that may rename players, and has their other games take it in too.
    pub(super) async fn change_names(
        &self,
        id: &str,
        judge: impl Fn(&Table) -> Result<Option<Event>, Problem>,
    ) -> Result<View, Problem> {
        let renamed = Mutex::new(Vec::new());
        let noting = |table: &Table| {
            let granted = judge(table)?;
            let names = granted.iter().filter_map(Event::names).flatten();
            *lock(&renamed) = names.map(|&(player, _)| player).collect();
            Ok(granted)
        };
        let view = self.change(id, None, noting).await?;
        let players = std::mem::take(&mut *lock(&renamed));
        self.tell_other_games(id, &players, Event::Renamed { names: Vec::new() }).await?;
        Ok(view)
    }

    /// Adds `event` to every game but `id` in which any of `players` has a part.
    pub(super) async fn tell_other_games(
        &self,
        id: &str,
        players: &[table::PlayerId],
        event: Event,
    ) -> Result<(), Problem> {
        for other in self.app.store.games_with(players).await?.into_iter().filter(|other| other.as_str() != id) {
            // Counted where it can be, so that renaming is no way round the limit on storage, and never refused.
            if event.is_erasure()
                && let Ok(charge) = self.account().charge(0, false)
            {
                charge.pay();
            }
            match self.change(other.as_str(), None, |_| Ok(Some(event.clone()))).await {
                Err(problem) if problem.code.is_transient() => return Err(problem),
                _ => {}
            }
        }
        Ok(())
    }
}
