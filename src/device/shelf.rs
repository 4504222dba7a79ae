//! What a browser keeps of its games. Its JSON is in players' browsers: only add to it.

use super::game::DeviceGame;
use crate::table::{GameId, Millis, Problem, ProblemCode, Summary, View};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// By a game's id. `None` is an entry that is known not to be there.
pub type Entries = BTreeMap<GameId, Option<Value>>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Kept {
    /// What the server has yet to be told. While there is any, the device answers for the game.
    pub unsent: Option<Unsent>,
    /// Why the server would not take `unsent`.
    pub refusal: Option<ProblemCode>,
    /// With nothing unsent, the whole of one of this browser's own games, as the server last told it.
    pub view: Option<View>,
    /// For a game with other people, only its line on the home page.
    pub summary: Option<Summary>,
    /// When `view` or `summary` was true.
    pub at: Millis,
    /// The game that this device's branch has become, until a page has said so.
    pub fork: Option<GameId>,
    /// Release 0.2.0 gave a game a new id when it was uploaded. The old address still leads there.
    pub moved: Option<Moved>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Unsent {
    Game(Box<DeviceGame>),
    Deletion,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Moved {
    pub id: GameId,
}

impl Kept {
    pub fn holding(game: DeviceGame) -> Self {
        Self { unsent: Some(Unsent::Game(Box::new(game))), ..Self::default() }
    }

    pub fn game(&self) -> Option<&DeviceGame> {
        match &self.unsent {
            Some(Unsent::Game(game)) => Some(game),
            _ => None,
        }
    }
}

/// Why a task has stopped short.
pub(super) enum Stop {
    Refused(Problem),
    /// It was not handed this entry.
    Needs(GameId),
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

/// The entries that a task was handed, and those that it has changed.
pub(super) struct Shelf {
    entries: Entries,
    pub writes: Entries,
}

impl Shelf {
    pub fn new(entries: Entries) -> Self {
        Self { entries, writes: Entries::new() }
    }

    /// What is kept of the game `id`. An entry that cannot be read is refused, so that it is not written over.
    pub fn get(&self, id: GameId) -> Result<Kept, Stop> {
        let Some(stored) = self.entries.get(&id).ok_or(Stop::Needs(id))? else { return Ok(Kept::default()) };
        Ok(Kept::deserialize(stored).map_err(|error| Problem::new(ProblemCode::Unreadable, error.to_string()))?)
    }

    /// All that can be read as a `T`.
    pub fn all<'a, T: Deserialize<'a>>(&'a self) -> Vec<(GameId, T)> {
        let read = |stored: &'a Option<Value>| T::deserialize(stored.as_ref()?).ok();
        self.entries.iter().filter_map(|(&id, stored)| Some((id, read(stored)?))).collect()
    }

    /// Stores `kept`, or deletes the entry if that holds nothing worth keeping.
    pub fn put(&mut self, id: GameId, kept: Kept) {
        let is_empty = kept.unsent.is_none() && kept.view.is_none() && kept.summary.is_none();
        let is_worthless = is_empty && kept.fork.is_none() && kept.moved.is_none();
        let stored = serde_json::to_value(kept).ok().filter(|_| !is_worthless);
        self.entries.insert(id, stored.clone());
        self.writes.insert(id, stored);
    }

    pub fn remove(&mut self, id: GameId) {
        self.put(id, Kept::default());
    }
}
