//! Finding a table, sitting down at it, and staying in one's seat across devices and rematches.

use crate::advice::Level;
use crate::rules::Team;
use crate::server::caller::{Caller, link_digest};
use crate::server::{qr, system::now};
use crate::table::{self, Clock, Event, GameId, JoinCode, PlayerId, Problem, ProblemCode, SeatLink, Table, View};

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
        self.change_names(id, |table| table.join(self.person(table.link_seed()), team, name.clone())).await
    }

    pub async fn leave(&self, id: &str, team: Team) -> Result<View, Problem> {
        let players = self.own_players(id, Some(team)).await?;
        let view = self.change(id, None, |table| table.leave(self.browser, team)).await?;
        self.tell_other_games(id, &players, Event::Unlinked(players.clone())).await.map(|()| view)
    }

    /// Where `remove` does not say, a host removes someone who is not overdue.
    pub async fn free(&self, id: &str, team: Team, bot: Option<Level>, remove: Option<bool>) -> Result<View, Problem> {
        let is_on_podium = self.is_on_podium(&*self.read(id).await?);
        let judge = |table: &Table| {
            if remove == Some(true) {
                return table.remove(self.browser, team, bot);
            }
            let may_remove = remove.is_none() && table.is_host(self.browser);
            match table.free(self.browser, team, bot, Clock { is_on_podium, ..self.clock(table) }) {
                Err(problem) if problem.code == ProblemCode::TooSoon && may_remove => {
                    table.remove(self.browser, team, bot)
                }
                verdict => verdict,
            }
        };
        self.change(id, None, judge).await
    }

    pub async fn seat_link(&self, id: &str, team: Option<Team>, renew: bool) -> Result<SeatLink, Problem> {
        let players = self.own_players(id, team).await?;
        if renew {
            let ending = Event::Unlinked(players.clone());
            self.change(id, None, |table| table.own_seats(self.browser, team).map(|_| Some(ending.clone()))).await?;
            self.tell_other_games(id, &players, ending).await?;
        }
        let game = self.read(id).await?;
        let key = self.seat_key(game.lock().table.link_seed(), team);
        self.change(id, None, |table| table.add_link(self.browser, team, link_digest(key.as_str()))).await?;
        let link = format!("{}#seat={key}", self.site.link(game.id));
        Ok(SeatLink { qr: qr::data_url(&link)?, link })
    }

    /// Who the caller is at that table, in all its seats or in that of `team`.
    async fn own_players(&self, id: &str, team: Option<Team>) -> Result<Vec<PlayerId>, Problem> {
        let game = self.read(id).await?;
        let table = &game.lock().table;
        Ok(table.own_seats(self.browser, team)?.iter().map(|seat| seat.player).collect())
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
            (table.linked_seats(link)?, self.person(table.link_seed()), table.rematch())
        };
        let players: Vec<_> = seats.into_iter().map(|(_, player)| player).collect();
        for _ in 0..REMATCHES {
            let Some(rematch) = next else { break };
            let rematch = match self.app.games.latest(rematch).await {
                Err(problem) if !problem.code.is_transient() => break,
                found => found?,
            };
            let follow = |table: &Table| Ok(table.follow_claim(self.person(table.link_seed()), link, &players));
            next = self.app.games.commit(&rematch, Some(self.account()), follow, |state| state.table.rematch()).await?;
        }
        self.change(id, None, |table| table.claim(person, link)).await
    }
}
