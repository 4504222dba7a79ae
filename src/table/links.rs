//! Private links, which move a seat from one of a person's browsers to another.
//!
//! A seat keeps a chain of links: its holder's first, then those by which it came there. A link keeps working after
//! use, as a chat app's own browser often opens it before the real one does.

use super::{Absentee, Digest, Event, GameId, NoteKind, Occupant, Person, PlayerId, Problem, ProblemCode, Seat, Table};
use crate::rules::Team;

/// The longest chain.
const LINKS: usize = 8;

/// A player, and the browser that they are on.
pub type Holding = (PlayerId, Digest);

/// Someone's hold on a seat, or their right to take it back.
struct Tenure<'a> {
    seat: &'a Seat,
    holder: Holding,
    links: &'a [Digest],
    absentee: Option<&'a Absentee>,
}

fn bad_link() -> Problem {
    Problem::new(ProblemCode::BadSeatLink, "this link is for no seat in this game")
}

impl Table {
    /// The tenure of the person in `seat`, or else those of all who can take it back.
    fn tenures<'a>(&'a self, seat: &'a Seat) -> Vec<Tenure<'a>> {
        if let Occupant::Person { browser, ref links } = seat.occupant {
            return vec![Tenure { seat, holder: (seat.player, browser), links, absentee: None }];
        }
        let absentees = self.absentees.iter().filter(|absentee| absentee.team == seat.team);
        let tenure = |absentee: &'a Absentee| Tenure {
            seat,
            holder: (absentee.player, absentee.browser),
            links: &absentee.links,
            absentee: Some(absentee),
        };
        absentees.map(tenure).collect()
    }

    /// The seats that `link` stands for, and those that are still with the `earlier` holders.
    fn claimable(&self, link: Digest, earlier: &[Holding]) -> Vec<Tenure<'_>> {
        let is_meant = |tenure: &Tenure<'_>| tenure.links.contains(&link) || earlier.contains(&tenure.holder);
        self.seats.iter().filter_map(|seat| self.tenures(seat).into_iter().find(is_meant)).collect()
    }

    /// The seats that `link` stands for, each with its holder.
    pub fn linked_seats(&self, link: Digest) -> Result<Vec<(Team, Holding)>, Problem> {
        let tenures = self.claimable(link, &[]);
        let seats: Vec<_> = tenures.iter().map(|tenure| (tenure.seat.team, tenure.holder)).collect();
        if seats.is_empty() { Err(bad_link()) } else { Ok(seats) }
    }

    /// Moves to `person` the seats that `link` stands for, and takes them back from a bot that stands in.
    pub fn claim(&self, person: Person, link: Digest) -> Result<Option<Event>, Problem> {
        self.linked_seats(link)?;
        Ok(self.follow_claim(person, link, &[]))
    }

    /// As [`Self::claim`], in a rematch: it also moves the seats that were claimed from the same holders in an
    /// `earlier` game.
    pub fn follow_claim(&self, person: Person, link: Digest, earlier: &[Holding]) -> Option<Event> {
        let mut tenures = self.claimable(link, earlier);
        tenures.retain(|tenure| !tenure.seat.is_held_by(person.browser));
        let moved = |tenure: &Tenure<'_>| {
            // Links that are newer than this one stop working: whoever has had the seat since had only borrowed it.
            let older = tenure.links.iter().copied().skip_while(|&known| known != link).skip(1);
            tenure.seat.taken_by(person, chain(person, [link].into_iter().chain(older)), tenure.absentee)
        };
        let note = tenures.iter().any(|tenure| tenure.absentee.is_some()).then_some(NoteKind::Joined);
        let seats: Vec<_> = tenures.iter().map(moved).collect();
        (!seats.is_empty()).then(|| Event::Seated { seats: self.seating(person, seats), note, names: Vec::new() })
    }

    /// The caller's seats, or that of `team` alone, if a link can move them.
    pub fn own_seats(&self, browser: Digest, team: Option<Team>) -> Result<Vec<&Seat>, Problem> {
        self.check_seated(browser)?;
        self.check_not_in_a_heat()?;
        match team {
            Some(team) => Ok(vec![self.own_seat(browser, team)?]),
            None => Ok(self.seats.iter().filter(|seat| seat.is_held_by(browser)).collect()),
        }
    }

    /// Lets `link` move the seats that [`Self::own_seats`] gives.
    pub fn add_link(&self, browser: Digest, team: Option<Team>, link: Digest) -> Result<Option<Event>, Problem> {
        let linked = |seat: &Seat| {
            let mut links = seat.links().to_vec();
            // The holder's own link stays first.
            links.insert(links.len().min(1), link);
            links.truncate(LINKS);
            Seat { occupant: Occupant::Person { browser, links }, ..*seat }
        };
        let lacking = self.own_seats(browser, team)?.into_iter().filter(|seat| !seat.links().contains(&link));
        let seats: Vec<_> = lacking.map(linked).collect();
        Ok((!seats.is_empty()).then(|| Event::Seated { seats, note: None, names: Vec::new() }))
    }

    /// Ends the links of these `players`, and of whoever `browser` is here for one of their teams.
    pub fn unlink(&self, browser: Digest, players: &[(Team, PlayerId)]) -> Option<Event> {
        let is_meant = |tenure: &Tenure<'_>| {
            let (player, holder) = tenure.holder;
            players.iter().any(|&(team, meant)| player == meant || (holder == browser && team == tenure.seat.team))
        };
        let tenures = self.seats.iter().flat_map(|seat| self.tenures(seat));
        let holders = tenures.filter(is_meant).map(|tenure| tenure.holder);
        let players: Vec<_> = holders.map(|(player, _)| player).collect();
        (!players.is_empty()).then_some(Event::Unlinked(players))
    }

    pub(super) fn end_links(&mut self, players: &[PlayerId]) {
        for seat in self.seats.iter_mut().filter(|seat| players.contains(&seat.player)) {
            if let Occupant::Person { links, .. } = &mut seat.occupant {
                links.clear();
            }
        }
        for absentee in self.absentees.iter_mut().filter(|absentee| players.contains(&absentee.player)) {
            absentee.links.clear();
        }
        self.change_link_seed();
    }

    /// Makes all later links differ from the earlier ones, so that one which has been ended is never made again.
    pub(super) fn change_link_seed(&mut self) {
        self.link_seed = GameId::derive("links", &[self.id.as_str(), &self.version().to_string()]);
    }

    /// The seats that change when `person` takes `seats`. From then on, that browser's link moves nobody else's.
    pub(super) fn seating(&self, person: Person, mut seats: Vec<Seat>) -> Vec<Seat> {
        for seat in self.seats.iter().filter(|seat| !seat.is_held_by(person.browser)) {
            if let Occupant::Person { browser, ref links } = seat.occupant
                && links.contains(&person.link)
                && seats.iter().all(|taken| taken.team != seat.team)
            {
                let links = links.iter().copied().filter(|&link| link != person.link).collect();
                seats.push(Seat { occupant: Occupant::Person { browser, links }, ..*seat });
            }
        }
        seats
    }
}

/// The links of a seat that `person` takes.
pub(super) fn chain(person: Person, older: impl Iterator<Item = Digest>) -> Vec<Digest> {
    [person.link].into_iter().chain(older.filter(|&link| link != person.link)).take(LINKS).collect()
}
