//! A game that this device referees.

use crate::bot;
use crate::rules::Team;
use crate::table::{Clock, Digest, Event, GameId, GameRequest, Millis, Person, Problem, ProblemCode, Summary, Table};
use crate::table::{Unreadable, Version, View, Viewer};
use rand::Rng;
use serde::{Deserialize, Serialize};

/// Its JSON is in players' browsers: only add to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeviceGame {
    pub id: GameId,
    /// How many versions came before the first event, on the server that the game has left.
    base: Version,
    played_at: Millis,
    events: Vec<Event>,
}

/// A [`DeviceGame`], replayed.
pub(super) struct Referee {
    pub game: DeviceGame,
    pub table: Table,
    now: Millis,
}

/// A device has one browser, which has nobody to be told from.
pub(super) fn browser() -> Digest {
    Digest::from_entropy(&[0; Digest::LENGTH])
}

fn unreadable(cause: Unreadable) -> Problem {
    Problem::new(ProblemCode::Unreadable, cause.0)
}

fn opening(request: &GameRequest, id: GameId, rng: &mut impl Rng) -> Result<Event, Problem> {
    request.open(id, Person { browser: browser(), link: browser() }, rng)
}

impl DeviceGame {
    pub(super) fn new(id: GameId, opening: Event, now: Millis) -> Self {
        Self { id, base: 0, played_at: now, events: vec![opening] }
    }

    pub(super) fn create(request: &GameRequest, now: Millis, rng: &mut impl Rng) -> Result<Self, Problem> {
        let id = GameId::random(rng);
        Ok(Self::new(id, opening(request, id, rng)?, now))
    }

    /// The game that goes on from `view`, under the same id and version, so that an open page notices nothing.
    pub(super) fn take_over(view: View, played_at: Millis, rng: &mut impl Rng) -> Result<Self, Problem> {
        let id = GameId::parse(&view.id).filter(|_| view.own).ok_or_else(Problem::needs_network)?;
        let base = view.version.saturating_sub(1);
        Ok(Self { base, ..Self::new(id, opening(&GameRequest::carrying_on(view), id, rng)?, played_at) })
    }

    pub fn version(&self) -> Version {
        self.base + self.events.len() as Version
    }
}

impl Referee {
    pub fn new(game: DeviceGame, now: Millis) -> Result<Self, Problem> {
        let mut events = game.events.iter().cloned();
        let opening = events.next().ok_or_else(|| unreadable(Unreadable::because("the game has no opening")))?;
        let mut table = Table::open(game.id, opening, game.played_at).map_err(unreadable)?;
        events.try_for_each(|event| table.apply(event, game.played_at)).map_err(unreadable)?;
        Ok(Self { game, table, now })
    }

    /// The table's own number for a page's `version`: 0, which is stale, for one from before the game came here.
    pub fn own_version(&self, version: Version) -> Version {
        version.saturating_sub(self.game.base)
    }

    /// Takes in what the table has granted, then plays every bot's turn that is due.
    pub fn commit(&mut self, mut granted: Option<Event>, rng: &mut impl Rng) -> Result<(), Problem> {
        loop {
            if let Some(event) = granted {
                self.table.apply(event.clone(), self.now).map_err(unreadable)?;
                self.game.events.push(event);
                self.game.played_at = self.now;
            }
            let Some(level) = self.table.bot_to_act() else { return Ok(()) };
            let steps = bot::plan(level, self.table.position(), rng);
            granted = Some(self.table.play_bot(self.table.version(), &steps, rng)?);
        }
    }

    pub fn view(&self, since: Option<Version>) -> View {
        let mut view = self.table.view(self.viewer(), since.map(|since| self.own_version(since)));
        view.version += self.game.base;
        view.notes.iter_mut().for_each(|note| note.version += self.game.base);
        view
    }

    pub fn summary(&self) -> Summary {
        Summary { version: self.game.version(), ..self.table.summary(self.viewer()) }
    }

    fn viewer(&self) -> Viewer<'static> {
        Viewer { browser: browser(), present: &Team::ALL, clock: Clock { now: self.now, ..Clock::default() } }
    }
}
