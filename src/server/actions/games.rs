//! Making, reading and playing games, and what the other actions share.

use crate::advice::{Hint, Reason, Review};
use crate::coach;
use crate::rules::{Step, Team};
use crate::server::games::{GameState, LiveGame, no_such_game};
use crate::server::{caller::Caller, long_games, system::now};
use crate::table::{
    self, Clock, Event, GameId, GameRequest, PlanRequest, Problem, ProblemCode, Summary, Table, Version, View, Viewer,
};
use std::sync::Arc;

/// The most games in a browser's list.
const LISTED: u32 = 50;
/// The most games that a new one can take the place of.
const REPLACED: usize = 16;

fn read_id(text: &str) -> Result<GameId, Problem> {
    GameId::parse(text).ok_or_else(no_such_game)
}

impl Caller {
    pub async fn create(
        &self,
        request: GameRequest,
        key: Option<String>,
        replaces: &[String],
    ) -> Result<View, Problem> {
        if replaces.len() > REPLACED {
            return Err(Problem::new(ProblemCode::Malformed, format!("`replaces` has {REPLACED} entries at most")));
        }
        let id = key.as_ref().map_or_else(|| GameId::random(&mut rand::rng()), |key| self.game_id(key));
        let (host, has_record) = (self.person(id), request.record.is_some());
        let open = move || request.open(id, host, &mut rand::rng());
        let opening = if has_record { self.compute(open).await? } else { open() }?;
        let view = self.open(id, opening, key.is_some()).await?;
        let earlier = replaces.iter().map(|name| GameId::parse(name).unwrap_or_else(|| self.game_id(name)));
        for old in earlier.filter(|&old| old != id) {
            self.app.store.list(old, self.browser, false).await?;
        }
        Ok(view)
    }

    pub async fn play(&self, id: &str, version: Version, step: &str) -> Result<View, Problem> {
        let step = table::read_step(step)?;
        self.change(id, Some(version), |table| table.play(self.browser, version, step, &mut rand::rng()).map(Some))
            .await
    }

    pub async fn undo(&self, id: &str, version: Version) -> Result<View, Problem> {
        self.change(id, Some(version), |table| table.undo(self.browser, version).map(Some)).await
    }

    pub async fn plan(&self, id: &str, request: &PlanRequest) -> Result<View, Problem> {
        self.change(id, request.version, |table| table.plan(self.browser, request, &mut rand::rng())).await
    }

    pub async fn defend(&self, id: &str, team: Team, on: bool) -> Result<View, Problem> {
        self.change(id, None, |table| table.defend(self.browser, team, on, &mut rand::rng())).await
    }

    pub async fn game(&self, id: &str, since: Option<Version>, with_legal: bool) -> Result<View, Problem> {
        let game = self.read(id).await?;
        self.await_turn_to_send(&game, since).await?;
        let mut view = self.view(&game.lock(), since);
        if with_legal && let Some(shown) = &mut view.position {
            shown.legal = Some(shown.position.legal().to_vec());
        }
        Ok(view)
    }

    pub async fn games(&self) -> Result<Vec<Summary>, Problem> {
        let mut summaries = Vec::new();
        for (id, version) in self.app.store.games_of(self.browser, LISTED).await? {
            let game = match self.app.games.cache.get(id).filter(|game| game.version() >= version) {
                Some(game) => game,
                None => match self.app.games.latest(id).await {
                    Err(problem) if problem.code != ProblemCode::Database => continue,
                    loaded => loaded?,
                },
            };
            let state = game.lock();
            summaries.push(state.table.summary(self.viewer(&state)));
        }
        summaries.sort_by_key(|game| !game.awaits_viewer());
        Ok(summaries)
    }

    pub async fn list(&self, id: &str, on: bool) -> Result<Summary, Problem> {
        let game = self.read(id).await?;
        let summary = {
            let state = game.lock();
            if !state.table.knows(self.browser) {
                return Err(Problem::new(ProblemCode::NoSeat, "this browser has no seat in this game"));
            }
            state.table.summary(self.viewer(&state))
        };
        self.app.store.list(game.id, self.browser, on).await?;
        Ok(summary)
    }

    pub async fn hint(
        &self,
        id: &str,
        version: Version,
        team: Option<Team>,
        drafted: &[Step],
    ) -> Result<Hint, Problem> {
        let game = self.read(id).await?;
        let judge = |table: &Table| table.hint(self.browser, version, team, drafted);
        let (_, position) = judge(&game.lock().table)?;
        let hint = self.compute(move || coach::hint(&position)).await?;
        let hint = hint.ok_or_else(|| Problem::new(ProblemCode::GameOver, "nobody has a choice to make"))?;
        self.app
            .games
            .commit(
                &game,
                Some(self.account()),
                |table| judge(table).map(|(team, _)| Some(Event::Hinted(team))),
                |_| hint,
            )
            .await
    }

    pub async fn caution(&self, id: &str, team: Team, drafted: &[Step]) -> Result<Option<Reason>, Problem> {
        let position = self.read(id).await?.lock().table.caution(self.browser, team, drafted);
        self.compute(move || coach::caution(&position?)).await
    }

    pub async fn review(&self, id: &str) -> Result<Review, Problem> {
        let game = self.read(id).await?;
        self.while_waiting(self.app.reviews.of(&game, self.client)).await
    }

    /// A file's name, and its text.
    pub(in crate::server) async fn record(&self, id: &str) -> Result<(String, String), Problem> {
        let game = self.read(id).await?;
        let steps = self.await_turn_to_send(&game, None).await?;
        let file = game.lock().table.file_name();
        Ok((file, long_games::work_on(steps, || game.lock().table.record().to_string())))
    }

    pub async fn length(&self, dungeon: &str) -> Result<u32, Problem> {
        let dungeon = table::read_dungeon(dungeon)?;
        self.compute(move || coach::expected_tenths(&dungeon)).await
    }

    pub(in crate::server) async fn read(&self, id: &str) -> Result<Arc<LiveGame>, Problem> {
        self.app.games.latest(read_id(id)?).await
    }

    pub(in crate::server) async fn compute<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.while_waiting(self.app.quick_jobs.run(self.client, job)).await
    }

    /// A game that is there already is only read, and counts against no limit on new ones.
    pub(super) async fn open(&self, id: GameId, opening: Event, may_exist: bool) -> Result<View, Problem> {
        if may_exist {
            match self.game(id.as_str(), None, false).await {
                Err(problem) if problem.code == ProblemCode::NoSuchGame => {}
                found => return found,
            }
        }
        self.app.games.create(id, opening, self.account(), |state| self.view(state, None)).await
    }

    /// Gives the number of steps that a view `since` that version holds.
    async fn await_turn_to_send(&self, game: &LiveGame, since: Option<Version>) -> Result<usize, Problem> {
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

    fn viewer<'a>(&self, state: &'a GameState) -> Viewer<'a> {
        Viewer { browser: self.browser, present: state.audience.present(), clock: self.clock(&state.table) }
    }

    pub(super) fn clock(&self, table: &Table) -> Clock {
        let downtime = self.app.uptime.downtime_since(table.waiting_since());
        Clock { now: now(), downtime, patience: self.app.settings.patience }
    }

    fn view(&self, state: &GameState, since: Option<Version>) -> View {
        state.table.view(self.viewer(state), since)
    }
}
