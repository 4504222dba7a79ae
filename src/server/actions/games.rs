//! Reading and playing games, and what the other actions share.

use crate::server::games::{GameState, LiveGame};
use crate::server::{caller::Caller, long_games};
use crate::table::{Call, Clock, Event, GameId, Problem, ProblemCode, Table, Version, View, Viewer};
use std::sync::Arc;

pub(super) fn read_id(text: &str) -> Result<GameId, Problem> {
    GameId::parse(text).ok_or_else(Problem::no_such_game)
}

/// Passes over what is gone, damaged or refused, but not a failure that another try could get past.
pub(super) fn if_possible<T: Default>(outcome: Result<T, Problem>) -> Result<T, Problem> {
    match outcome {
        Err(problem) if !problem.code.is_transient() => Ok(T::default()),
        outcome => outcome,
    }
}

impl Caller {
    /// Makes a call that changes the game.
    pub async fn call(&self, id: &str, call: Call) -> Result<View, Problem> {
        self.change(id, call.since(), |table| table.judge(self.browser, &call, &mut rand::rng())).await
    }

    pub async fn game(&self, id: &str, since: Option<Version>, with_legal: bool) -> Result<View, Problem> {
        let game = self.read(id).await?;
        self.await_turn_to_send(&game, since).await?;
        let is_on_podium = self.is_on_podium(&game);
        let state = &mut *game.lock();
        state.audience.note_seen(state.table.teams_of(self.browser));
        let mut viewer = self.viewer(state);
        viewer.clock.is_on_podium = is_on_podium;
        let mut view = state.table.view(viewer, since);
        if with_legal && let Some(shown) = &mut view.position {
            shown.legal = Some(shown.position.legal().to_vec());
        }
        Ok(view)
    }

    /// The game's record as a file: its name, and its text.
    pub(in crate::server) async fn record(&self, id: &str) -> Result<(String, String), Problem> {
        let game = self.read(id).await?;
        let steps = self.await_turn_to_send(&game, None).await?;
        let file = game.lock().table.file_name();
        let text = long_games::work_on(steps, || game.lock().table.record().to_string());
        Ok((file, text))
    }

    pub(in crate::server) async fn read(&self, id: &str) -> Result<Arc<LiveGame>, Problem> {
        self.app.games.latest(read_id(id)?).await
    }

    /// Runs a short computation off the async threads.
    pub(in crate::server) async fn compute<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.while_waiting(self.app.quick_jobs.run(self.client, job)).await
    }

    /// Returns how many steps a view `since` that version holds. If they are very many, it first waits for its turn.
    pub(super) async fn await_turn_to_send(&self, game: &LiveGame, since: Option<Version>) -> Result<usize, Problem> {
        let steps = game.lock().table.steps_in_view(since);
        if long_games::is_long(steps) {
            // Boxed, or every move's future would be larger by this one.
            Box::pin(self.while_waiting(self.app.long_games.await_turn(self.client, steps))).await?;
        }
        Ok(steps)
    }

    pub(super) async fn change(
        &self,
        id: &str,
        since: Option<Version>,
        judge: impl Fn(&Table) -> Result<Option<Event>, Problem>,
    ) -> Result<View, Problem> {
        let game = self.app.games.cached(read_id(id)?).await?;
        self.await_turn_to_send(&game, since).await?;
        self.app.games.commit(&game, Some(self.account()), judge, |state| self.view(state, since)).await
    }

    /// Makes a change that follows from one in another game, unless this game is gone or cannot take it. Returns the id
    /// of this game's rematch, if it has one.
    pub(super) async fn change_if_possible(
        &self,
        id: GameId,
        judge: impl Fn(&Table) -> Option<Event>,
    ) -> Result<Option<GameId>, Problem> {
        let change = async {
            let game = self.app.games.latest(id).await?;
            let judge = |table: &Table| Ok(judge(table));
            self.app.games.commit(&game, Some(self.account()), judge, |state| state.table.rematch()).await
        };
        if_possible(change.await)
    }

    pub(super) fn viewer<'a>(&self, state: &'a GameState) -> Viewer<'a> {
        Viewer { browser: self.browser, present: state.audience.present(), clock: self.clock(&state.table) }
    }

    pub(super) fn clock(&self, table: &Table) -> Clock {
        self.app.uptime.clock(table.waiting_since(), self.app.settings.patience)
    }

    /// Whether `game` is a rematch that waits for someone who still has the last game open.
    /// It locks each of the two in turn, so the caller must hold neither lock.
    pub(super) fn is_on_podium(&self, game: &LiveGame) -> bool {
        let Some((previous, team)) = game.lock().table.awaited_from() else { return false };
        let Some(previous) = self.app.games.cache.get(previous) else { return false };
        previous.lock().audience.present().contains(&team)
    }

    pub(super) fn view(&self, state: &GameState, since: Option<Version>) -> View {
        state.table.view(self.viewer(state), since)
    }
}

/// Turns "no such game" into `None`, and leaves any other refusal as it is.
pub(super) fn if_any<T>(found: Result<T, Problem>) -> Result<Option<T>, Problem> {
    match found {
        Err(problem) if problem.code == ProblemCode::NoSuchGame => Ok(None),
        found => found.map(Some),
    }
}
