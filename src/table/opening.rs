//! Beginning a game: from a request, from a record, or as a rematch.

use super::referee::sequel;
use super::request::{read_dungeon, read_name, read_record};
use super::{Code, Digest, Event, GameId, MAX_HEAD_START, Occupant, Opening, Person, Player, Problem, Seat};
use super::{SeatRequest, Table};
use crate::record::{Name, Record};
use crate::rules::{Manas, Setup, Start, Team};
use rand::{Rng, RngExt};

/// What `create` is asked for, not yet checked.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// In turn order.
    pub seats: Vec<SeatRequest>,
    /// A team, or `lots`.
    pub first: Option<String>,
    pub dungeon: Option<String>,
    pub hints: Option<bool>,
    /// A game to play on from. It settles the dungeon, the order and the start positions.
    pub record: Option<String>,
}

fn impossible(message: impl Into<String>) -> Problem {
    Problem::new(Code::ImpossibleTable, message)
}

impl Plan {
    /// The first event of the game `id`, whose `here` seats go to `host`.
    pub fn open(&self, id: GameId, host: Person, rng: &mut impl Rng) -> Result<Event, Problem> {
        let names = self.seats.iter().map(|seat| read_name(seat.name.as_deref())).collect::<Result<Vec<_>, _>>()?;
        let mut record = match &self.record {
            Some(text) => read_record(text)?,
            None => start(self.setup(rng)?)?,
        };
        let teams = record.setup().teams.clone();
        let seat = |&team: &Team| {
            let index = self.seats.iter().position(|seat| seat.team == team)?;
            let name: Option<Name> = names[index].clone().or_else(|| record.name(team).cloned());
            let occupant = match self.seats[index].player {
                Player::Here => host.into(),
                player => player.level().map_or(Occupant::Open, Occupant::Bot),
            };
            Some(Seat { team, name, occupant, absent: None })
        };
        let seats = teams.iter().map(seat).collect::<Option<Vec<_>>>().filter(|all| all.len() == self.seats.len());
        let seats = seats.ok_or_else(|| impossible("the seats must be those of the record's teams"))?;
        for team in teams {
            record.set_name(team, None);
        }
        Ok(opened(Opening { record, seats, hints: self.hints.unwrap_or(true), series: id }, rng))
    }

    fn setup(&self, rng: &mut impl Rng) -> Result<Setup, Problem> {
        let mut setup = Setup::new(&self.seats.iter().map(|seat| seat.team).collect::<Vec<_>>());
        let first = match self.first.as_deref() {
            None => None,
            Some("lots") => setup.teams.get(rng.random_range(0..setup.teams.len().max(1))).copied(),
            Some(name) => Some(
                Team::from_name(name).ok_or_else(|| Problem::new(Code::Malformed, "`first` is a team or \"lots\""))?,
            ),
        };
        if let Some(text) = &self.dungeon {
            setup.dungeon = read_dungeon(text)?;
        }
        if let Some(first) = first {
            let index = setup.teams.iter().position(|&team| team == first);
            setup.teams.rotate_left(index.ok_or_else(|| impossible(format!("{first} has no seat, so cannot start")))?);
        }
        for seat in self.seats.iter().filter(|seat| seat.head_start > 0) {
            if seat.head_start > MAX_HEAD_START {
                return Err(impossible(format!("a head start is of {MAX_HEAD_START} corridors at most")));
            }
            setup.starts.extend(seat.team.runners().map(|runner| Start {
                runner,
                place: seat.head_start,
                fiole: Manas::NONE,
            }));
        }
        Ok(setup)
    }
}

fn start(setup: Setup) -> Result<Record, Problem> {
    Record::new(setup).map_err(|error| Problem::caused_by(Code::ImpossibleTable, &error))
}

/// Makes the opening draws.
fn opened(mut opening: Opening, rng: &mut impl Rng) -> Event {
    for step in sequel(*opening.record.position(), rng) {
        // Only the step limit can refuse one.
        if opening.record.push(step).is_err() {
            break;
        }
    }
    Event::Opened(Box::new(opening))
}

impl Table {
    /// The first event of the next game: the same table, with the rune moved on.
    pub fn next_game(&self, browser: Digest, rng: &mut impl Rng) -> Result<Event, Problem> {
        self.check_seated(browser)?;
        self.check_ended()?;
        let mut setup = self.start.setup().clone();
        let mut seats = self.seats.clone();
        setup.teams.rotate_left(1);
        seats.rotate_left(1);
        Ok(opened(Opening { record: start(setup)?, seats, hints: self.hints, series: self.series }, rng))
    }

    /// Points to the next game, unless it does already.
    pub fn announce_rematch(&self, next: GameId) -> Option<Event> {
        self.rematch.is_none().then_some(Event::Rematched(next))
    }
}
