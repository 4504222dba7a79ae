//! Taking, leaving, freeing and moving seats. `None` is a request that is granted and changes nothing.

use super::{Code, Digest, Event, Millis, NoteKind, Occupant, Person, Problem, Seat, Table};
use crate::advice::Level;
use crate::record::Name;
use crate::rules::Team;

/// How many of a person's browsers keep a working seat link.
const LINKS: usize = 8;

fn seated(seat: Seat, note: NoteKind) -> Option<Event> {
    Some(Event::Seated { seats: vec![seat], note: Some(note) })
}

impl Table {
    /// Takes an open seat, or takes back from a bot one that was freed for absence.
    pub fn join(&self, person: Person, team: Team, name: Option<Name>) -> Result<Option<Event>, Problem> {
        let mut seat = self.seat(team)?.clone();
        let returning = self.absentee(person.browser, team);
        seat.absent.take_if(|(browser, _)| *browser == person.browser);
        match seat.occupant {
            Occupant::Person { browser, .. } if browser == person.browser => return Ok(None),
            Occupant::Open => {}
            Occupant::Bot(_) if returning.is_some() => {}
            _ => return Err(Problem::new(Code::SeatTaken, format!("the {team} seat is taken"))),
        }
        if !self.has_ended() {
            seat.name = name.or(returning.and_then(|absentee| absentee.name.clone())).or(seat.name);
        }
        seat.occupant = person.into();
        Ok(seated(seat, NoteKind::Joined))
    }

    pub fn leave(&self, browser: Digest, team: Team) -> Result<Option<Event>, Problem> {
        self.check_seated(browser)?;
        let seat = self.seat(team)?;
        self.check_plays(browser, team, Code::NotYourTeam)?;
        // The record of a finished game keeps the names of those who played it.
        let name = seat.name.clone().filter(|_| self.has_ended());
        Ok(seated(Seat { name, occupant: Occupant::Open, ..seat.clone() }, NoteKind::Left))
    }

    /// Opens a seat, or gives it to a bot. Another person's must have kept the game waiting for `patience` seconds.
    pub fn free(
        &self,
        browser: Digest,
        team: Team,
        bot: Option<Level>,
        now: Millis,
        patience: u32,
    ) -> Result<Option<Event>, Problem> {
        self.check_seated(browser)?;
        let mut seat = self.seat(team)?.clone();
        let occupant = bot.map_or(Occupant::Open, Occupant::Bot);
        if seat.occupant == occupant {
            return Ok(None);
        }
        self.check_not_over()?;
        let name = seat.name.take();
        if let Some(holder) = seat.browser().filter(|&holder| holder != browser) {
            let is_absent = self.position.to_act() == Some(team) && self.waited(now) >= patience;
            if !is_absent {
                let message = format!("a seat can be freed once the game has waited {patience} seconds for it");
                return Err(Problem::new(Code::TooSoon, message));
            }
            seat.absent = Some((holder, name));
        }
        seat.occupant = occupant;
        Ok(seated(seat, if bot.is_some() { NoteKind::BotSeated } else { NoteKind::Freed }))
    }

    /// Moves to `person` the seats that `link` stands for.
    ///
    /// A link keeps working after use: a chat app's own browser often opens it before the real one does.
    pub fn claim(&self, person: Person, link: Digest) -> Result<Option<Event>, Problem> {
        let mut seats = self.seats.clone();
        seats.retain(|seat| matches!(&seat.occupant, Occupant::Person { links, .. } if links.contains(&link)));
        if seats.is_empty() {
            return Err(Problem::new(Code::BadSeatLink, "this link is for no seat in this game"));
        }
        seats.retain(|seat| !seat.is_held_by(person.browser));
        for seat in &mut seats {
            if let Occupant::Person { browser, links } = &mut seat.occupant {
                *browser = person.browser;
                links.retain(|&known| known != person.link);
                links.insert(0, person.link);
                links.truncate(LINKS);
            }
        }
        Ok((!seats.is_empty()).then_some(Event::Seated { seats, note: None }))
    }

    /// Seconds for which the game has been waiting for whoever is to act.
    pub(super) fn waited(&self, now: Millis) -> u32 {
        u32::try_from(now.saturating_sub(self.waiting_since) / 1000).unwrap_or(u32::MAX)
    }

    fn seat(&self, team: Team) -> Result<&Seat, Problem> {
        let seat = self.seats.iter().find(|seat| seat.team == team);
        seat.ok_or_else(|| Problem::new(Code::NoSuchSeat, format!("this game has no {team} seat")))
    }
}
