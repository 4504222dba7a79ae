//! Finding a table, sitting down at it, and staying in one's seat across devices and rematches.

use crate::advice::Level;
use crate::rules::Team;
use crate::server::caller::{Caller, hash, link_digest};
use crate::server::{qr, system::now};
use crate::table::{self, GameId, Holder, JoinCode, Problem, ProblemCode, SeatLink, Table, View};

/// How many rematches a seat that is moved is followed through.
const REMATCHES: usize = 32;

impl Caller {
    pub(in crate::server) async fn find_by_code(&self, typed: &str) -> Result<GameId, Problem> {
        let no_such_code = || Problem::new(ProblemCode::NoSuchCode, "no game with an open seat has this code");
        let guess = self.account().charge_guess()?;
        let code = JoinCode::parse(typed).ok_or_else(no_such_code)?;
        for id in self.app.store.games_beginning(&code.id_prefix()).await? {
            if JoinCode::of(id) == code && self.app.games.latest(id).await?.lock().table.code(now()).is_some() {
                return Ok(id);
            }
        }
        guess.pay();
        Err(no_such_code())
    }

    pub async fn join(&self, id: &str, team: Team, name: Option<&str>) -> Result<View, Problem> {
        let name = table::read_name(name)?;
        self.change(id, None, |table| table.join(self.person(table.series()), team, name.clone())).await
    }

    pub async fn rename(&self, id: &str, team: Team, name: Option<&str>) -> Result<View, Problem> {
        let name = table::read_name(name)?;
        self.change(id, None, |table| table.rename(self.browser, team, name.clone())).await
    }

    pub async fn leave(&self, id: &str, team: Team) -> Result<View, Problem> {
        self.change(id, None, |table| table.leave(self.browser, team)).await
    }

    pub async fn free(&self, id: &str, team: Team, bot: Option<Level>) -> Result<View, Problem> {
        self.change(id, None, |table| table.free(self.browser, team, bot, self.clock(table))).await
    }

    /// Someone for whom a bot stood in gets their seat back with it.
    pub async fn rematch(&self, id: &str) -> Result<View, Problem> {
        let game = self.read(id).await?;
        let opening = game.lock().table.next_game(self.browser, &mut rand::rng())?;
        // Everyone who asks works out the same id, so the database lets only one of them make the game.
        let next: GameId = hash("rematch", &[id]);
        let mut view = self.open(next, opening, true).await?;
        for team in view.lost.clone() {
            if view.seats.iter().any(|seat| seat.team == team && seat.holder != Holder::Person) {
                view = self.join(next.as_str(), team, None).await?;
            }
        }
        let announce = |table: &Table| table.announce_rematch(self.browser, next);
        self.app.games.commit(&game, Some(self.account()), announce, |_| view).await
    }

    pub async fn seat_link(&self, id: &str, team: Option<Team>) -> Result<SeatLink, Problem> {
        let game = self.read(id).await?;
        let series = {
            let table = &game.lock().table;
            table.check_seated(self.browser).map(|()| table.series())?
        };
        let key = team.map_or_else(|| self.seat_key(series), |team| self.team_key(series, team));
        if let Some(team) = team {
            self.change(id, None, |table| table.add_link(self.browser, team, link_digest(key.as_str()))).await?;
        }
        let link = format!("{}#seat={key}", self.site.link(game.id));
        Ok(SeatLink { qr: qr::data_url(&link)?, link })
    }

    pub async fn linked_seats(&self, id: &str, key: &str) -> Result<Vec<Team>, Problem> {
        let seats = self.read(id).await?.lock().table.linked_seats(link_digest(key))?;
        Ok(seats.into_iter().map(|(team, _)| team).collect())
    }

    /// The rematches go first: should one fail, the same request finds this game as it was, and does them again.
    pub async fn claim(&self, id: &str, key: &str) -> Result<View, Problem> {
        let (game, link) = (self.read(id).await?, link_digest(key));
        let (seats, person, mut next) = {
            let table = &game.lock().table;
            (table.linked_seats(link)?, self.person(table.series()), table.rematch())
        };
        for _ in 0..REMATCHES {
            let Some(rematch) = next else { break };
            let rematch = match self.app.games.latest(rematch).await {
                Err(problem) if !problem.code.is_transient() => break,
                found => found?,
            };
            let follow = |table: &Table| Ok(table.follow_claim(person, link, &seats));
            next = self.app.games.commit(&rematch, Some(self.account()), follow, |state| state.table.rematch()).await?;
        }
        self.change(id, None, |table| table.claim(person, link)).await
    }
}
