//! Taking, leaving, freeing and naming seats. `None` is a request that is granted and changes nothing.

use super::links::chain;
use super::{Clock, Digest, Event, NoteKind, Occupant, Person, Problem, ProblemCode, Seat, Table};
use crate::advice::Level;
use crate::record::Name;
use crate::rules::Team;

fn seated(seat: Seat, note: NoteKind) -> Option<Event> {
    Some(Event::Seated { seats: vec![seat], note: Some(note) })
}

impl Table {
    /// Takes an open seat, or takes back from a bot one that is kept for this person.
    pub fn join(&self, person: Person, team: Team, name: Option<Name>) -> Result<Option<Event>, Problem> {
        let (seat, returning) = (self.seat(team)?, self.absentee(person.browser, team));
        match seat.occupant {
            Occupant::Person { browser, .. } if browser == person.browser => return Ok(None),
            Occupant::Open => {}
            Occupant::Bot(_) if returning.is_some() => {}
            _ => return Err(Problem::new(ProblemCode::SeatTaken, format!("the {team} seat is taken"))),
        }
        let older = returning.into_iter().flat_map(|absentee| absentee.links.iter().copied());
        let mut taken = seat.taken_by(person, chain(person, older), returning);
        // The record of a finished game keeps the names of those who played it.
        taken.name = if self.has_ended() { seat.player_name() } else { name.or(taken.name) };
        Ok(Some(self.seating(person, vec![taken], Some(NoteKind::Joined))))
    }

    pub fn leave(&self, browser: Digest, team: Team) -> Result<Option<Event>, Problem> {
        let seat = self.own_seat(browser, team)?;
        let name = seat.name.clone().filter(|_| self.has_ended());
        Ok(seated(Seat { name, occupant: Occupant::Open, ..seat.clone() }, NoteKind::Left))
    }

    /// Opens a seat, or gives it to a bot. Another person must have run out of time, unless it is the host who asks.
    pub fn free(
        &self,
        browser: Digest,
        team: Team,
        bot: Option<Level>,
        clock: Clock,
    ) -> Result<Option<Event>, Problem> {
        let is_host = self.is_host(browser);
        if !is_host {
            self.check_seated(browser)?;
        }
        let mut seat = self.seat(team)?.clone();
        let occupant = bot.map_or(Occupant::Open, Occupant::Bot);
        if seat.occupant == occupant {
            return Ok(None);
        }
        self.check_not_over()?;
        let (name, mut note) = (seat.name.take(), if bot.is_some() { NoteKind::BotSeated } else { NoteKind::Freed });
        match seat.browser() {
            Some(_) if is_host => note = NoteKind::Removed,
            Some(holder) if holder != browser => {
                self.check_overdue(team, clock)?;
                seat.absent = Some((holder, name));
            }
            Some(holder) if bot.is_some() => seat.absent = Some((holder, name)),
            _ => {}
        }
        seat.occupant = occupant;
        Ok(seated(seat, note))
    }

    /// Changes the caller's own name. The host can only clear another's, and can do so after the end too.
    pub fn rename(&self, browser: Digest, team: Team, name: Option<Name>) -> Result<Option<Event>, Problem> {
        let is_clearing = self.is_host(browser) && name.is_none();
        let seat = if is_clearing { self.seat(team)? } else { self.own_seat(browser, team)? };
        if !is_clearing {
            self.check_not_over()?;
        }
        let absent = seat.absent.clone().map(|(absentee, name)| (absentee, name.filter(|_| !is_clearing)));
        let renamed = Seat { name, absent, ..seat.clone() };
        Ok((renamed != *seat).then(|| Event::Seated { seats: vec![renamed], note: None }))
    }

    /// Whether `browser` made this table for others, and still has no seat at it.
    pub fn is_host(&self, browser: Digest) -> bool {
        self.host == Some(browser) && self.teams_of(browser).next().is_none()
    }

    fn check_overdue(&self, team: Team, clock: Clock) -> Result<(), Problem> {
        let patience = self.pace.patience(clock.patience);
        if self.position.to_act() == Some(team) && self.waited(clock) >= patience {
            return Ok(());
        }
        let message = format!("a seat can be freed once the game has waited {patience} seconds for it");
        Err(Problem::new(ProblemCode::TooSoon, message))
    }

    pub(super) fn own_seat(&self, browser: Digest, team: Team) -> Result<&Seat, Problem> {
        self.check_seated(browser)?;
        let seat = self.seat(team)?;
        self.check_plays(browser, team, ProblemCode::NotYourTeam).map(|()| seat)
    }

    fn seat(&self, team: Team) -> Result<&Seat, Problem> {
        let seat = self.seats.iter().find(|seat| seat.team == team);
        seat.ok_or_else(|| Problem::new(ProblemCode::NoSuchSeat, format!("this game has no {team} seat")))
    }
}
