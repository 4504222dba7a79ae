//! Names: changing them, erasing them, and forgetting a browser. `None` is a request that changes nothing.

use super::{Digest, Event, Names, NoteKind, PlayerId, Problem, ProblemCode, Seat, Table};
use crate::record::Name;
use crate::rules::Team;

impl Table {
    /// Changes the name of the caller's seat, until the end. A seat that has none can still take one on the podium.
    pub fn rename(&self, browser: Digest, team: Team, name: Name) -> Result<Option<Event>, Problem> {
        let player = self.own_seat(browser, team)?.player;
        self.check_not_in_a_heat()?;
        if self.roster.name(player).is_some() {
            self.check_not_over()?;
        }
        let name = Some(name);
        Ok((self.roster.name(player) != name).then(|| Event::Renamed { names: vec![(player, name)] }))
    }

    /// Erases the name that the caller has, or had, as `team`. The host can erase anyone's.
    pub fn erase_name(&self, browser: Digest, team: Team) -> Result<Option<Event>, Problem> {
        let mut players = self.players_of(team);
        if self.is_host(browser) {
            self.seat(team)?;
        } else {
            players.retain(|&player| self.roster.get(player).is_some_and(|member| member.owner == Some(browser)));
            if players.is_empty() {
                self.own_seat(browser, team)?;
            }
        }
        Ok(self.erasure(players))
    }

    /// Erases every name that `browser` answers for.
    pub fn erase_names_of(&self, browser: Digest) -> Option<Event> {
        let own = self.roster.members().iter().filter(|member| member.owner == Some(browser));
        self.erasure(own.map(|member| member.player).collect())
    }

    /// The event that erases the names of `players`, unless none has one.
    fn erasure(&self, players: Vec<PlayerId>) -> Option<Event> {
        let named = players.into_iter().filter(|&player| self.roster.name(player).is_some());
        let names: Names = named.map(|player| (player, None)).collect();
        (!names.is_empty()).then_some(Event::Renamed { names })
    }

    /// Frees the seats of `browser`, and ends all that it could still do here.
    pub fn forget(&self, browser: Digest) -> Option<Event> {
        let has_a_part = self.people().browsers.iter().any(|&(known, _)| known == browser);
        has_a_part.then_some(Event::Forgotten(browser))
    }

    pub fn check_may_delete(&self, browser: Digest) -> Result<(), Problem> {
        if self.belongs_to(browser) || self.is_host(browser) {
            return Ok(());
        }
        Err(Problem::new(
            ProblemCode::NotYours,
            "a game is deleted by its host, or by its only person while no seat is open to others",
        ))
    }

    pub(super) fn apply_forgotten(&mut self, browser: Digest) {
        for seat in self.seats.clone() {
            let absent = seat.absent.filter(|&(absentee, _)| absentee != browser);
            if seat.is_held_by(browser) {
                self.reseat(Seat { absent, ..self.vacated(&seat, self.vacancy()) }, Some(NoteKind::Left));
            } else {
                self.reseat(Seat { absent, ..seat }, None);
            }
        }
        self.absentees.retain(|absentee| absentee.browser != browser);
        self.departures.retain(|departure| departure.browser != browser);
        self.host.take_if(|host| *host == browser);
        self.roster.disown(browser);
    }

    pub fn names(&self) -> Names {
        self.roster.members().iter().map(|member| (member.player, member.name.clone())).collect()
    }

    /// Takes in names without an event, and so with no word to any page.
    pub fn take_names(&mut self, names: Names) {
        self.roster.rename(names);
    }

    /// Takes in all the names that are stored for this game.
    pub fn set_names(&mut self, stored: Names) {
        let nameless = self.roster.members().iter().map(|member| (member.player, None));
        self.roster.rename(nameless.chain(stored).collect());
    }

    /// The player under whose name `seat` is shown. A game that has ended keeps those who played it.
    pub fn shown_player(&self, seat: &Seat) -> PlayerId {
        let finisher = self.finishers.iter().find(|&&(team, _)| team == seat.team);
        finisher.map_or(seat.named_after(), |&(_, player)| player)
    }

    /// All whose names this game may show, or give back, for `team`.
    fn players_of(&self, team: Team) -> Vec<PlayerId> {
        let seats = self.seats.iter().filter(|seat| seat.team == team);
        let seated = seats.flat_map(|seat| [seat.player, seat.named_after(), self.shown_player(seat)]);
        let absentees =
            self.absentees.iter().filter(|absentee| absentee.team == team && absentee.earlier_wins.is_none());
        let mut players: Vec<_> = seated.chain(absentees.map(|absentee| absentee.player)).collect();
        players.sort();
        players.dedup();
        players
    }

    /// Notes who ended the game, and lets go of the players that nothing refers to any more.
    pub(super) fn update_roster(&mut self) {
        if !self.has_ended() {
            self.finishers.clear();
        } else if self.finishers.is_empty() {
            self.finishers = self.seats.iter().map(|seat| (seat.team, seat.named_after())).collect();
        }
        let players: Vec<_> = self.seats.iter().flat_map(|seat| self.players_of(seat.team)).collect();
        self.roster.keep_only(&players);
    }
}
