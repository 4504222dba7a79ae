//! Beginning a game: from a request, or from a record.

use super::request::{is_visible, read_dungeon, read_name, read_record};
use super::{Event, GameId, MAX_HEAD_START, Occupant, Opening, Person, Player, Problem, ProblemCode, Seat};
use super::{Names, Pace, PlayerId, SeatRequest, sequel, steps_to_play_on};
use crate::record::Record;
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
    /// Whether the game must have a choice left to make. A `record` that is too near its end is then cut back.
    pub needs_choice: Option<bool>,
    /// A stage of the adventure, from 1. It settles all but the player's name and head start.
    pub stage: Option<u8>,
}

pub(super) fn impossible(message: impl Into<String>) -> Problem {
    Problem::new(ProblemCode::ImpossibleTable, message)
}

impl GameRequest {
    /// The first event of the game `id`, whose `here` seats go to `host`.
    pub fn open(&self, id: GameId, host: Person, rng: &mut impl Rng) -> Result<Event, Problem> {
        let opening = match self.stage {
            Some(number) => self.at_stage(number)?.opening(id, host, rng)?,
            None => self.opening(id, host, rng)?,
        };
        Ok(opened(opening, rng))
    }

    fn opening(&self, id: GameId, host: Person, rng: &mut impl Rng) -> Result<Opening, Problem> {
        let names = self.seats.iter().map(|seat| read_name(seat.name.as_deref())).collect::<Result<Vec<_>, _>>()?;
        let mut record = match &self.record {
            Some(text) => self.read_agreeing(text)?,
            None => start(self.setup(rng)?)?,
        };
        if self.needs_choice == Some(true) {
            record.truncate(steps_to_play_on(&record, record.steps().len(), &self.people()));
        }
        let teams = record.setup().teams.clone();
        let seat = |&team: &Team| {
            let index = self.seats.iter().position(|seat| seat.team == team)?;
            let name = names[index].clone().or_else(|| record.name(team).filter(|name| is_visible(name)).cloned());
            let occupant = match self.seats[index].player {
                Player::Here => host.into(),
                player => player.level().map_or(Occupant::Open, Occupant::Bot),
            };
            let player = PlayerId::random(rng);
            Some((Seat { team, player, occupant, absent: None }, (player, name)))
        };
        let seats = teams.iter().map(seat).collect::<Option<(Vec<_>, Names)>>();
        let seats = seats.filter(|(all, _)| all.len() == self.seats.len());
        let (seats, mut names) = seats.ok_or_else(|| impossible("the seats must be those of the record's teams"))?;
        names.retain(|(_, name)| name.is_some());
        record.clear_names();
        Ok(Opening {
            hints: self.hints.unwrap_or(true),
            stage: self.stage,
            pace: self.pace,
            host: seats.iter().all(|seat| seat.browser().is_none()).then_some(host.browser),
            outside_draws: record.steps().iter().any(|step| step.is_draw()),
            names,
            ..Opening::new(record, seats, id)
        })
    }

    /// The teams that no bot plays.
    fn people(&self) -> Vec<Team> {
        self.seats.iter().filter(|seat| seat.player.level().is_none()).map(|seat| seat.team).collect()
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
        let is_other_first = |first: &str| Team::from_name(first).as_ref() != setup.teams.first();
        let differences = [
            ("dungeon", dungeon.is_some_and(|dungeon| dungeon != setup.dungeon)),
            ("rules", self.rules.is_some_and(|rules| rules != setup.rules)),
            ("head_start", self.seats.iter().any(has_other_start)),
            ("first", self.first.as_deref().is_some_and(is_other_first)),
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
            Some(name) => {
                let malformed = || Problem::new(ProblemCode::Malformed, "`first` is a team or \"lots\"");
                Some(Team::from_name(name).ok_or_else(malformed)?)
            }
        };
        if let Some(text) = &self.dungeon {
            setup.dungeon = read_dungeon(text)?;
        }
        setup.rules = self.rules.unwrap_or_default();
        if let Some(first) = first {
            let index = setup.teams.iter().position(|&team| team == first);
            let index = index.ok_or_else(|| impossible(format!("{first} has no seat, so cannot start")))?;
            setup.teams.rotate_left(index);
        }
        for seat in self.seats.iter().filter(|seat| seat.head_start > 0) {
            check_head_start(seat.head_start)?;
            let start = |runner| Start { runner, place: seat.head_start, fiole: Manas::NONE };
            setup.starts.extend(seat.team.runners().map(start));
        }
        Ok(setup)
    }
}

pub(super) fn check_head_start(corridors: u8) -> Result<(), Problem> {
    if corridors > MAX_HEAD_START {
        return Err(impossible(format!("a head start is of {MAX_HEAD_START} corridors at most")));
    }
    Ok(())
}

pub(super) fn start(setup: Setup) -> Result<Record, Problem> {
    Record::new(setup).map_err(|error| Problem::caused_by(ProblemCode::ImpossibleTable, &error))
}

/// Makes the opening draws.
pub(super) fn opened(mut opening: Opening, rng: &mut impl Rng) -> Event {
    for step in sequel(*opening.record.position(), &[], |position| position.draw(rng)) {
        // Only the step limit can refuse one.
        if opening.record.push(step).is_err() {
            break;
        }
    }
    Event::Opened(Box::new(opening))
}
