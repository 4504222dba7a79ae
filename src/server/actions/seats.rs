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
            if JoinCode::of(id) != code {
                continue;
            }
            let game = self.app.games.latest(id).await?;
            let takes_its_code = game.lock().table.code(now()).is_some();
            if takes_its_code {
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

    /// Gives up a seat. Its links are ended first: should that fail, the caller still has the seat, and can ask again.
    pub async fn leave(&self, id: &str, team: Team) -> Result<View, Problem> {
        let game = self.read(id).await?;
        self.end_links_elsewhere(&game, Some(team)).await?;
        self.change(id, None, |table| table.leave(self.browser, team)).await
    }

    /// Frees a seat, or with `remove` takes its player off the table. When `remove` is left out and it is too soon to
    /// free the seat, a host removes the player instead.
    pub async fn free(&self, id: &str, team: Team, bot: Option<Level>, remove: Option<bool>) -> Result<View, Problem> {
        let game = self.read(id).await?;
        let is_on_podium = self.is_on_podium(&game);
        let judge = |table: &Table| {
            if remove == Some(true) {
                return table.remove(self.browser, team, bot);
            }
            let may_remove = remove.is_none() && table.is_host(self.browser);
            let clock = Clock { is_on_podium, ..self.clock(table) };
            match table.free(self.browser, team, bot, clock) {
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
        let seats: Vec<_>;
        let next;
        {
            let table = &game.lock().table;
            seats = table.own_seats(self.browser, team)?.iter().map(|seat| (seat.team, seat.player)).collect();
            next = table.rematch();
        }
        let players: Vec<_> = seats.iter().map(|&(_, player)| player).collect();
        // Rematches are followed too: one that only keeps a seat for a player is not among that player's games.
        let mut games = self.app.store.games_with(&players).await?;
        games.extend(next);
        let mut done = vec![game.id];
        while let Some(id) = games.pop() {
            if !done.contains(&id) {
                done.push(id);
                let rematch = self.change_if_possible(id, |table| table.unlink(self.browser, &seats)).await?;
                games.extend(rematch);
            }
        }
        Ok(seats)
    }

    pub async fn linked_seats(&self, id: &str, key: &str) -> Result<Vec<Team>, Problem> {
        let game = self.read(id).await?;
        let seats = game.lock().table.linked_seats(link_digest(key))?;
        Ok(seats.into_iter().map(|(team, _)| team).collect())
    }

    /// Takes the seats of a link, in this game and its rematches. The rematches come first: should one fail, this game
    /// is as it was, and asking again does them all.
    pub async fn claim(&self, id: &str, key: &str) -> Result<View, Problem> {
        let game = self.read(id).await?;
        let link = link_digest(key);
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
