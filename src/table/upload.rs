//! Judging what a device has played with no network.

use super::request::read_record;
use super::{Act, Digest, Event, GameId, GameRequest, MAX_VERSION, Orders, Pace, Person, Problem, ProblemCode};
use super::{Resumption, SeatRequest, Spell, Table, Unreadable, Version, read_key, sequel};
use crate::adventure::Stage;
use crate::record::{MAX_STEPS, Record};
use crate::rules::{Step, Team};
use rand::Rng;
use serde::{Deserialize, Serialize};

/// The most hints that one upload tells of.
pub const MAX_HINTS: usize = 1000;

/// A game as a device has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    /// Names one spell with no network. Every upload from that spell has the same key.
    pub key: String,
    /// The server's version that the device went on from, or 0 if the game began there.
    pub base: Version,
    pub version: Version,
    /// The first thing that was done on the device. The server may have been asked for it too.
    pub first: Option<Act>,
    pub record: String,
    /// Each hint since `base`: how many steps came before it, and who asked.
    pub hints: Vec<(u32, Team)>,
    pub undo_points: Vec<u32>,
    pub orders: Vec<Orders>,
}

/// How a game began on a device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub source: Source,
    pub seats: Vec<SeatRequest>,
    pub hints: bool,
    pub pace: Pace,
    /// How many steps it began with.
    pub opening: u32,
    pub stage: Option<u8>,
}

/// What a game's id is derived from, so that nobody can pick one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Secret(String),
    RematchOf(GameId),
}

/// A [`Branch`] whose record has been read.
pub struct ReadBranch {
    branch: Branch,
    record: Record,
}

impl Source {
    pub fn id(&self) -> GameId {
        match self {
            Self::Secret(secret) => GameId::derive("secret", &[secret]),
            Self::RematchOf(previous) => previous.rematch(),
        }
    }
}

fn played_elsewhere() -> Problem {
    Problem::new(ProblemCode::PlayedElsewhere, "someone has gone on with this game elsewhere; upload it as a new one")
}

impl Branch {
    pub fn read(self) -> Result<ReadBranch, Problem> {
        let keys = self.orders.iter().filter_map(|orders| orders.key.as_ref()).chain([&self.key]);
        for key in keys {
            read_key(Some(key.clone()))?;
        }
        let limits = [
            ("version", self.version > MAX_VERSION),
            ("hints", self.hints.len() > MAX_HINTS),
            ("undo_points", self.undo_points.len() > Table::UNDO_POINTS),
            ("orders", self.orders.len() > Team::ALL.len()),
        ];
        if let Some((field, _)) = limits.into_iter().find(|&(_, is_past)| is_past) {
            return Err(Problem::new(ProblemCode::TooLarge, format!("`{field}` is past its limit")));
        }
        Ok(ReadBranch { record: read_record(&self.record)?, branch: self })
    }
}

impl ReadBranch {
    /// The first event of a game that began on the device. A rematch takes its people and its score from the
    /// `previous` game, as long as the server has that.
    pub fn open(
        &self,
        origin: &Origin,
        previous: Option<&Table>,
        person: Person,
        rng: &mut impl Rng,
    ) -> Result<Event, Problem> {
        let id = origin.source.id();
        let mut event = match previous {
            Some(previous) if !previous.belongs_to(person.browser) || !previous.has_ended() => Err(played_elsewhere()),
            Some(previous) => previous.next_game(person.browser, rng),
            None => self.request(origin).open(id, person, rng),
        }?;
        let malformed = |Unreadable(cause)| Problem::new(ProblemCode::Malformed, cause);
        let table = Table::open(id, event.clone(), 0).map_err(malformed)?;
        if !table.belongs_to(person.browser) || table.start.setup() != self.record.setup() {
            return Err(played_elsewhere());
        }
        if let Event::Opened(opening) = &mut event {
            // The stage is taken on trust: the device's release may set it up otherwise than this one does.
            opening.stage = origin.stage.filter(|&number| Stage::numbered(number).is_some());
            opening.resumed = Some(self.resumption(&table, self.branch.version.max(1), rng));
        }
        Ok(event)
    }

    fn request(&self, origin: &Origin) -> GameRequest {
        let mut record = self.record.clone();
        record.truncate(origin.opening as usize);
        GameRequest {
            seats: origin.seats.clone(),
            hints: Some(origin.hints),
            pace: Some(origin.pace),
            record: Some(record.to_string()),
            ..GameRequest::default()
        }
    }

    fn resumption(&self, table: &Table, version: Version, rng: &mut impl Rng) -> Resumption {
        let Branch { key, base, hints, undo_points, orders, .. } = self.branch.clone();
        let played = self.record.steps();
        let kept = self.shared_with(table);
        let following = sequel(*self.record.position(), &[], |position| position.draw(rng));
        let steps = played[kept..].iter().copied().chain(following).take(MAX_STEPS - kept).collect();
        let spell = Spell { key, base, version: self.branch.version, hints };
        Resumption { version, kept: kept as u32, steps, undo_points, orders, spell: Some(spell) }
    }

    /// How many of its first steps are those of `table` too.
    fn shared_with(&self, table: &Table) -> usize {
        table.steps.iter().zip(self.record.steps()).take_while(|(ours, theirs)| ours == theirs).count()
    }
}

impl Table {
    /// Goes on as the device has, in place of whatever the bots and the draws have made of the game meanwhile.
    /// `None` where the game holds all of it already.
    pub fn upload(&self, browser: Digest, read: &ReadBranch, rng: &mut impl Rng) -> Result<Option<Event>, Problem> {
        let ReadBranch { branch, record } = read;
        if self.spells.iter().any(|(key, version)| *key == branch.key && *version >= branch.version) {
            return Ok(None);
        }
        if record.setup() != self.start.setup() {
            return Err(played_elsewhere());
        }
        let shared = read.shared_with(self);
        if self.belongs_to(browser) && !self.was_played_elsewhere(branch) && !self.takes_back_a_draw(branch, shared) {
            let version = branch.version.max(self.version() + 1);
            return Ok(Some(Event::Resumed(Box::new(read.resumption(self, version, rng)))));
        }
        if shared == record.steps().len() { Ok(None) } else { Err(played_elsewhere()) }
    }

    /// Whether a person has acted here since the device left. The device's own first act does not count: that request
    /// may have got through, while its answer did not.
    fn was_played_elsewhere(&self, branch: &Branch) -> bool {
        let mut later = self.acts.iter().rev().take_while(|(version, _)| *version > branch.base).map(|(_, act)| act);
        match (later.next(), later.next()) {
            (None, _) => false,
            (Some(Act::Upload(key)), _) => *key != branch.key,
            (Some(only), None) => branch.first.as_ref() != Some(only),
            (Some(_), Some(_)) => true,
        }
    }

    /// Whether `branch` drops a draw that the device already knew of, which no undo may do.
    fn takes_back_a_draw(&self, branch: &Branch, shared: usize) -> bool {
        let known = if branch.base > self.version() { self.steps.len() } else { self.kept_since(branch.base) as usize };
        self.steps[shared.min(known)..known].iter().copied().any(Step::is_draw)
    }
}
