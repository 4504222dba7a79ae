//! Taking, leaving and freeing seats. `None` is a request that is granted and changes nothing.

use super::links::chain;
use super::{Clock, Digest, Event, NoteKind, Occupant, Person, PlayerId, Problem, ProblemCode, Seat, Table};
use crate::advice::Level;
use crate::record::Name;
use crate::rules::Team;

fn seated(seat: Seat, note: NoteKind) -> Option<Event> {
    Some(Event::Seated { seats: vec![seat], note: Some(note), names: Vec::new() })
}

impl Table {
    /// Takes an open seat, or takes back from a bot one that is kept for this person.
    pub fn join(&self, person: Person, team: Team, name: Option<Name>) -> Result<Option<Event>, Problem> {
        let seat = self.seat(team)?;
        let returning = self.absentee(person.browser, team);
        match seat.occupant {
            Occupant::Person { browser, .. } if browser == person.browser => return Ok(None),
            Occupant::Open => {}
            Occupant::Bot(_) if returning.is_some() => {}
            _ => return Err(Problem::new(ProblemCode::SeatTaken, format!("the {team} seat is taken"))),
        }
        let older = returning.into_iter().flat_map(|absentee| absentee.links.iter().copied());
        let mut taken = seat.taken_by(person, chain(person, older), returning);
        // Whoever comes after the end is not the one who played.
        if self.has_ended() && returning.is_none() {
            taken.player = self.new_player(seat);
        }
        // A tournament names its own players, and a finished game keeps the name that one played it under.
        let may_name = !self.is_in_a_heat() && (!self.has_ended() || returning.is_none());
        let names = if may_name && name.is_some() { vec![(taken.player, name)] } else { Vec::new() };
        Ok(Some(Event::Seated { seats: self.seating(person, vec![taken]), note: Some(NoteKind::Joined), names }))
    }

    pub fn leave(&self, browser: Digest, team: Team) -> Result<Option<Event>, Problem> {
        let seat = self.own_seat(browser, team)?;
        self.check_not_in_a_heat()?;
        Ok(seated(self.vacated(seat, Occupant::Open), NoteKind::Left))
    }

    /// Opens a seat, or gives it to a bot. Another person must have run out of time, and can take it back.
    pub fn free(
        &self,
        browser: Digest,
        team: Team,
        bot: Option<Level>,
        clock: Clock,
    ) -> Result<Option<Event>, Problem> {
        if !self.is_host(browser) {
            self.check_seated(browser)?;
        }
        self.check_not_in_a_heat()?;
        let seat = self.seat(team)?;
        let mut freed = self.vacated(seat, bot.map_or(Occupant::Open, Occupant::Bot));
        if seat.occupant == freed.occupant {
            return Ok(None);
        }
        self.check_not_over()?;
        if let Some(holder) = seat.browser() {
            let is_anothers = holder != browser;
            if is_anothers {
                self.check_overdue(team, clock)?;
            }
            // Only someone who opens their own seat gives it up for good.
            if is_anothers || bot.is_some() {
                freed.absent = Some((holder, seat.player));
            }
        }
        Ok(seated(freed, if bot.is_some() { NoteKind::BotSeated } else { NoteKind::Freed }))
    }

    /// The host takes a person off the table, at once and for good, even one for whom the seat is only kept.
    pub fn remove(&self, browser: Digest, team: Team, bot: Option<Level>) -> Result<Option<Event>, Problem> {
        if !self.is_host(browser) {
            return Err(Problem::new(ProblemCode::NotYours, "only the host can remove a player"));
        }
        let seat = self.seat(team)?;
        if seat.browser().is_none() && seat.kept_for().is_none() {
            return self.free(browser, team, bot, Clock::default());
        }
        self.check_not_over()?;
        let absent = seat.absent.filter(|_| seat.kept_for().is_none());
        let vacated = self.vacated(seat, bot.map_or(Occupant::Open, Occupant::Bot));
        Ok(seated(Seat { absent, ..vacated }, NoteKind::Removed))
    }

    /// `seat`, with nothing left of its player for the next one to inherit.
    pub(super) fn vacated(&self, seat: &Seat, occupant: Occupant) -> Seat {
        Seat { player: self.new_player(seat), occupant, ..*seat }
    }

    /// An id for the next player of `seat`. It is as hard to guess as the seat's first id, which was random.
    fn new_player(&self, seat: &Seat) -> PlayerId {
        PlayerId::derive("player", &[seat.player.as_str(), self.id.as_str(), &self.version().to_string()])
    }

    /// Whether `browser` made this table for others, and still has no seat at it.
    pub fn is_host(&self, browser: Digest) -> bool {
        self.host == Some(browser) && self.teams_of(browser).next().is_none()
    }

    fn check_overdue(&self, team: Team, clock: Clock) -> Result<(), Problem> {
        let patience = self.patience(clock);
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

    pub(super) fn seat(&self, team: Team) -> Result<&Seat, Problem> {
        let seat = self.seats.iter().find(|seat| seat.team == team);
        seat.ok_or_else(|| Problem::new(ProblemCode::NoSuchSeat, format!("this game has no {team} seat")))
    }
}
