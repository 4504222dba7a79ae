//! What each server function does. Each reads its input first, as a malformed request is refused before any other.

use super::caller::{hash, link_digest};
use super::commit::no_such_game;
use super::room::{Inside, Room};
use super::{Caller, now, qr};
use crate::advice::{Hint, Level, Review};
use crate::coach;
use crate::rules::Team;
use crate::table::{self, Code, Event, GameId, Plan, Problem, SeatLink, Summary, Table, Version, View, Viewer};
use std::sync::Arc;

/// The most games in a browser's list.
const LISTED: u32 = 50;

fn read_id(text: &str) -> Result<GameId, Problem> {
    GameId::parse(text).ok_or_else(no_such_game)
}

impl Caller {
    pub async fn create(&self, plan: Plan) -> Result<View, Problem> {
        let id = GameId::random(&mut rand::rng());
        let (host, has_record) = (self.person(id), plan.record.is_some());
        let open = move || plan.open(id, host, &mut rand::rng());
        let opening = if has_record { self.compute(open).await? } else { open() }?;
        self.app.found(id, opening, |inside| self.view(inside, None)).await
    }

    pub async fn join(&self, id: &str, team: Team, name: Option<&str>) -> Result<View, Problem> {
        let name = table::read_name(name)?;
        self.change(id, None, |table| table.join(self.person(table.series()), team, name.clone())).await
    }

    pub async fn play(&self, id: &str, version: Version, step: &str) -> Result<View, Problem> {
        let step = table::read_step(step)?;
        self.change(id, Some(version), |table| table.play(self.browser, version, step, &mut rand::rng()).map(Some))
            .await
    }

    pub async fn undo(&self, id: &str, version: Version) -> Result<View, Problem> {
        self.change(id, Some(version), |table| table.undo(self.browser, version).map(Some)).await
    }

    pub async fn game(&self, id: &str, since: Option<Version>) -> Result<View, Problem> {
        Ok(self.view(&self.read(id).await?.enter(), since))
    }

    pub async fn games(&self) -> Result<Vec<Summary>, Problem> {
        let mut games = Vec::new();
        for (id, version) in self.app.store.games_of(self.browser, LISTED).await? {
            let room = match self.app.rooms.get(id).filter(|room| room.version() >= version) {
                Some(room) => room,
                None => match self.app.fresh_room(id).await {
                    Err(problem) if problem.code != Code::Database => continue,
                    loaded => loaded?,
                },
            };
            let inside = room.enter();
            games.push(inside.table.summary(self.viewer(&inside)));
        }
        games.sort_by_key(|game| !game.to_act.is_some_and(|team| game.mine.contains(&team)));
        Ok(games)
    }

    pub async fn leave(&self, id: &str, team: Team) -> Result<View, Problem> {
        self.change(id, None, |table| table.leave(self.browser, team)).await
    }

    pub async fn free(&self, id: &str, team: Team, bot: Option<Level>) -> Result<View, Problem> {
        self.change(id, None, |table| table.free(self.browser, team, bot, now(), self.app.settings.patience)).await
    }

    pub async fn rematch(&self, id: &str) -> Result<View, Problem> {
        let room = self.read(id).await?;
        let opening = room.enter().table.next_game(self.browser, &mut rand::rng())?;
        if !room.enter().table.has_rematch() {
            self.app.limits.admit_game(self.client)?;
        }
        // Everyone who asks works out the same id, so the database lets only one of them make the game.
        let next: GameId = hash("rematch", &[id]);
        let view = self.app.found(next, opening, |inside| self.view(inside, None)).await?;
        self.app.commit(&room, |table| Ok(table.announce_rematch(next)), |_| view).await
    }

    pub async fn seat_link(&self, id: &str) -> Result<SeatLink, Problem> {
        let room = self.read(id).await?;
        let series = {
            let table = &room.enter().table;
            table.check_seated(self.browser).map(|()| table.series())?
        };
        let link = format!("{}#seat={}", self.link(room.id), self.seat_key(series));
        Ok(SeatLink { qr: qr::data_url(&link)?, link })
    }

    pub async fn claim(&self, id: &str, key: &str) -> Result<View, Problem> {
        self.change(id, None, |table| table.claim(self.person(table.series()), link_digest(key))).await
    }

    pub async fn hint(&self, id: &str, version: Version) -> Result<Hint, Problem> {
        let room = self.read(id).await?;
        let position = {
            let table = &room.enter().table;
            table.hint(self.browser, version).map(|_| *table.position())?
        };
        let hint = self.compute(move || coach::hint(&position)).await?;
        let hint = hint.ok_or_else(|| Problem::new(Code::GameOver, "nobody has a choice to make"))?;
        self.app.commit(&room, |table| table.hint(self.browser, version).map(Some), |_| hint).await
    }

    pub async fn review(&self, id: &str) -> Result<Review, Problem> {
        let record = self.read(id).await?.enter().table.finished_record()?;
        self.compute(move || coach::review(&record)).await
    }

    pub async fn length(&self, dungeon: &str) -> Result<u32, Problem> {
        let dungeon = table::read_dungeon(dungeon)?;
        self.compute(move || (coach::expected_rounds(&dungeon) * 10.0).round() as u32).await
    }

    pub(super) async fn read(&self, id: &str) -> Result<Arc<Room>, Problem> {
        self.app.fresh_room(read_id(id)?).await
    }

    async fn change(
        &self,
        id: &str,
        since: Option<Version>,
        judge: impl Fn(&Table) -> Result<Option<Event>, Problem>,
    ) -> Result<View, Problem> {
        let room = self.app.room(read_id(id)?).await?;
        self.app.commit(&room, judge, |inside| self.view(inside, since)).await
    }

    fn viewer<'a>(&self, inside: &'a Inside) -> Viewer<'a> {
        let patience = self.app.settings.patience;
        Viewer { browser: self.browser, present: inside.audience.present(), now: now(), patience }
    }

    fn view(&self, inside: &Inside, since: Option<Version>) -> View {
        inside.table.view(self.viewer(inside), since)
    }
}
