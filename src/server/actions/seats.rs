//! Finding a table, sitting down at it, and staying in one's seat across devices and rematches.

use crate::advice::Level;
use crate::rules::Team;
use crate::server::caller::{Caller, link_digest};
use crate::server::{games::LiveGame, qr, system::now};
use crate::table::{self, Clock, JoinCode, PlayerId, Problem, ProblemCode, SeatLink, Table, View};

/// How many rematches a seat that is moved is followed through.
const REMATCHES: usize = 32;

impl Caller {
    /// The path of the game or the tournament that has this code.
    pub(in crate::server) async fn find_by_code(&self, typed: &str) -> Result<String, Problem> {
        let no_such_code =
            || Problem::new(ProblemCode::NoSuchCode, "no tournament, and no game with an open seat, has this code");
        let guess = self.account().charge_guess()?;
        let code = JoinCode::parse(typed).ok_or_else(no_such_code)?;
        for id in self.app.store.games_beginning(&code.id_prefix()).await? {
            if JoinCode::of(id) == code && self.app.games.latest(id).await?.lock().table.code(now()).is_some() {
                return Ok(format!("/g/{id}"));
            }
        }
        if let Some(id) = self.tournament_with_code(code).await? {
            return Ok(format!("/t/{id}"));
        }
        guess.pay();
        Err(no_such_code())
    }

    pub async fn join(&self, id: &str, team: Team, name: Option<&str>) -> Result<View, Problem> {
        let name = table::read_name(name)?;
        self.change_names(id, |table| table.join(self.person(table.link_seed()), team, name.clone())).await
    }

    /// The links go first: should that fail, the seat is still there to be left again.
    pub async fn leave(&self, id: &str, team: Team) -> Result<View, Problem> {
        self.end_links_elsewhere(&*self.read(id).await?, Some(team)).await?;
        self.change(id, None, |table| table.leave(self.browser, team)).await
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
        let game = self.read(id).await?;
        if renew {
            let players = self.end_links_elsewhere(&game, team).await?;
            self.change(id, None, |table| Ok(table.unlink(self.browser, &players))).await?;
        }
        let key = self.seat_key(game.lock().table.link_seed(), team);
        self.change(id, None, |table| table.add_link(self.browser, team, link_digest(key.as_str()))).await?;
        let link = format!("{}#seat={key}", self.site.link(game.id));
        Ok(SeatLink { qr: qr::data_url(&link)?, link })
    }

    /// Ends the links to the caller's seats, or to that of `team`, in the table's other games. Gives those seats.
    async fn end_links_elsewhere(&self, game: &LiveGame, team: Option<Team>) -> Result<Vec<(Team, PlayerId)>, Problem> {
        let (seats, next): (Vec<_>, _) = {
            let table = &game.lock().table;
            (
                table.own_seats(self.browser, team)?.iter().map(|seat| (seat.team, seat.player)).collect(),
                table.rematch(),
            )
        };
        let players: Vec<_> = seats.iter().map(|&(_, player)| player).collect();
        // A later game may only keep a seat for them, and so not be among their own.
        let mut games = self.app.store.games_with(&players).await?;
        games.extend(next);
        let mut done = vec![game.id];
        while let Some(id) = games.pop() {
            if !done.contains(&id) {
                done.push(id);
                games.extend(self.change_if_possible(id, |table| table.unlink(self.browser, &seats)).await?);
            }
        }
        Ok(seats)
    }

    pub async fn linked_seats(&self, id: &str, key: &str) -> Result<Vec<Team>, Problem> {
        let seats = self.read(id).await?.lock().table.linked_seats(link_digest(key))?;
        Ok(seats.into_iter().map(|(team, _)| team).collect())
    }

    /// The rematches go first: should one fail, the same request finds this game as it was, and does them again.
    pub async fn claim(&self, id: &str, key: &str) -> Result<View, Problem> {
        let (game, link) = (self.read(id).await?, link_digest(key));
        let (seats, mut next) = {
            let table = &game.lock().table;
            (table.linked_seats(link)?, table.rematch())
        };
        let holders: Vec<_> = seats.into_iter().map(|(_, holder)| holder).collect();
        for _ in 0..REMATCHES {
            let Some(rematch) = next else { break };
            let follow = |table: &Table| table.follow_claim(self.person(table.link_seed()), link, &holders);
            next = self.change_if_possible(rematch, follow).await?;
        }
        self.change(id, None, |table| table.claim(self.person(table.link_seed()), link)).await
    }
}
