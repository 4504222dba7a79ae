//! Beginning a game: from a request, from a record, or as a rematch.

use super::referee::no_seat;
use super::request::{is_visible, read_dungeon, read_name, read_record};
use super::{Carryover, Pace, SeatRequest, Table, read_key, sequel};
use super::{Digest, Event, GameId, MAX_HEAD_START, Occupant, Opening, Person, Player, Problem, ProblemCode, Seat};
use crate::record::{Name, Record};
use crate::rules::{HouseRules, Manas, Setup, Start, Team};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// What `create` is asked for, not yet checked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct GameRequest {
    /// In turn order.
    pub seats: Vec<SeatRequest>,
    /// A team, or `lots`.
    pub first: Option<String>,
    pub dungeon: Option<String>,
    pub rules: Option<HouseRules>,
    pub hints: Option<bool>,
    pub pace: Option<Pace>,
    /// A game to play on from. It settles the dungeon, the house rules, the order and the start positions, and a field
    /// that says otherwise is refused.
    pub record: Option<String>,
    pub carryover: Option<Carryover>,
}

fn impossible(message: impl Into<String>) -> Problem {
    Problem::new(ProblemCode::ImpossibleTable, message)
}

impl GameRequest {
    /// The first event of the game `id`, whose `here` seats go to `host`.
    pub fn open(&self, id: GameId, host: Person, rng: &mut impl Rng) -> Result<Event, Problem> {
        let names = self.seats.iter().map(|seat| read_name(seat.name.as_deref())).collect::<Result<Vec<_>, _>>()?;
        if let Some(carryover) = &self.carryover {
            carryover.orders.iter().try_for_each(|orders| read_key(orders.key.clone()).map(drop))?;
            if !carryover.is_within_limits() {
                return Err(Problem::new(ProblemCode::Malformed, "`carryover` has longer lists than a view's"));
            }
        }
        let mut record = match &self.record {
            Some(text) => self.read_agreeing(text)?,
            None => start(self.setup(rng)?)?,
        };
        let teams = record.setup().teams.clone();
        let seat = |&team: &Team| {
            let index = self.seats.iter().position(|seat| seat.team == team)?;
            let name: Option<Name> =
                names[index].clone().or_else(|| record.name(team).filter(|name| is_visible(name)).cloned());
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
        let opening = Opening {
            record,
            hints: self.hints.unwrap_or(true),
            series: id,
            wins: Default::default(),
            pace: self.pace,
            host: seats.iter().all(|seat| seat.browser().is_none()).then_some(host.browser),
            seats,
            asked_by: None,
            absentees: Vec::new(),
            carryover: self.carryover.clone(),
        };
        Ok(opened(opening, rng))
    }

    /// The record, unless another field asks for a different game.
    fn read_agreeing(&self, text: &str) -> Result<Record, Problem> {
        let record = read_record(text)?;
        let setup = record.setup();
        let dungeon = self.dungeon.as_deref().map(read_dungeon).transpose()?;
        let start = record.position_at(0);
        let has_other_start = |seat: &SeatRequest| {
            let is_elsewhere = |runner| start.place(runner) != seat.head_start;
            seat.head_start > 0 && seat.team.runners().into_iter().any(is_elsewhere)
        };
        let differences = [
            ("dungeon", dungeon.is_some_and(|dungeon| dungeon != setup.dungeon)),
            ("rules", self.rules.is_some_and(|rules| rules != setup.rules)),
            ("head_start", self.seats.iter().any(has_other_start)),
            (
                "first",
                self.first.as_deref().is_some_and(|first| Team::from_name(first).as_ref() != setup.teams.first()),
            ),
        ];
        match differences.into_iter().find(|&(_, differs)| differs) {
            Some((field, _)) => Err(impossible(format!("`{field}` contradicts `record`; leave it out"))),
            None => Ok(record),
        }
    }

    fn setup(&self, rng: &mut impl Rng) -> Result<Setup, Problem> {
        let mut setup = Setup::new(&self.seats.iter().map(|seat| seat.team).collect::<Vec<_>>());
        let first = match self.first.as_deref() {
            None => None,
            Some("lots") => setup.teams.get(rng.random_range(0..setup.teams.len().max(1))).copied(),
            Some(name) => Some(
                Team::from_name(name)
                    .ok_or_else(|| Problem::new(ProblemCode::Malformed, "`first` is a team or \"lots\""))?,
            ),
        };
        if let Some(text) = &self.dungeon {
            setup.dungeon = read_dungeon(text)?;
        }
        setup.rules = self.rules.unwrap_or_default();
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
    Record::new(setup).map_err(|error| Problem::caused_by(ProblemCode::ImpossibleTable, &error))
}

/// Makes the opening draws.
fn opened(mut opening: Opening, rng: &mut impl Rng) -> Event {
    for step in sequel(*opening.record.position(), &[], |position| position.draw(rng)) {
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
        let asker = self.team_of_person(browser)?;
        self.check_ended()?;
        let mut setup = self.start.setup().clone();
        let mut seats = self.seats.clone();
        setup.teams.rotate_left(1);
        seats.rotate_left(1);
        let wins = Team::ALL
            .map(|team| self.wins[team as usize].saturating_add((self.position.winner() == Some(team)).into()));
        let opening = Opening {
            record: start(setup)?,
            seats,
            hints: self.hints,
            series: self.series,
            wins,
            pace: Some(self.pace),
            host: self.host,
            asked_by: Some(asker),
            absentees: self.absentees.clone(),
            carryover: None,
        };
        Ok(opened(opening, rng))
    }

    /// Points to the next game, unless it does already.
    pub fn announce_rematch(&self, browser: Digest, next: GameId) -> Result<Option<Event>, Problem> {
        let team = self.team_of_person(browser)?;
        Ok(self.rematch.is_none().then_some(Event::RematchAsked { next, team }))
    }

    /// A team that `browser` plays, or that is kept for it.
    fn team_of_person(&self, browser: Digest) -> Result<Team, Problem> {
        let mut kept =
            self.seats.iter().filter(|it| it.browser().is_none() && self.absentee(browser, it.team).is_some());
        let team = self.teams_of(browser).next().or_else(|| kept.next().map(|seat| seat.team));
        team.ok_or_else(no_seat)
    }
}
