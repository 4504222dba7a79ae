//! A game that this device referees.

use crate::bot;
use crate::rules::Team;
use crate::table::{Act, Branch, Clock, Digest, Event, GameId, MAX_HINTS, Millis, NoteKind, OnDevice, Origin, Person};
use crate::table::{Problem, ProblemCode, SeatView, Source, Summary, Table, Token, Unreadable};
use crate::table::{Version, View, Viewer};
use rand::Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct DeviceGame {
    pub ticket: Ticket,
    /// The whole game when it came here, and what has happened since.
    view: View,
    events: Vec<Event>,
    played_at: Millis,
}

/// Where a game came from, which the server must be told. The fields are those of a [`Branch`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Ticket {
    pub key: String,
    pub base: Version,
    pub first: Option<Act>,
    /// Set if the game began here.
    pub source: Option<Source>,
}

/// A [`DeviceGame`], replayed.
pub(super) struct Referee {
    pub game: DeviceGame,
    pub table: Table,
    now: Millis,
}

/// The one person at a device's tables. With no other browser to tell it from, any digest will do.
pub(super) fn person() -> Person {
    let browser = Digest::from_entropy(&[0; Digest::LENGTH]);
    Person { browser, link: browser }
}

pub(super) fn unreadable(Unreadable(cause): Unreadable) -> Problem {
    Problem::new(ProblemCode::Unreadable, cause)
}

pub(super) fn secret(rng: &mut impl Rng) -> String {
    Token::<26>::random(rng).to_string()
}

pub(super) fn viewer(now: Millis) -> Viewer<'static> {
    Viewer { browser: person().browser, present: &Team::ALL, clock: Clock { now, ..Clock::default() } }
}

impl Ticket {
    /// For a game that goes on from the server's version `base`.
    pub fn from_server(base: Version, rng: &mut impl Rng) -> Self {
        Self { key: secret(rng), base, first: None, source: None }
    }

    pub fn begun_here(source: Source, rng: &mut impl Rng) -> Self {
        Self { source: Some(source), ..Self::from_server(0, rng) }
    }
}

impl DeviceGame {
    /// `view` holds the whole game.
    pub fn new(ticket: Ticket, view: View, played_at: Millis) -> Self {
        Self { ticket, view: View { device: None, ..view }, events: Vec::new(), played_at }
    }

    pub fn version(&self) -> Version {
        self.view.version + self.events.len() as Version
    }
}

impl Referee {
    pub fn new(game: DeviceGame, now: Millis) -> Result<Self, Problem> {
        let mut table = Table::take_over(&game.view, person(), game.played_at).map_err(unreadable)?;
        game.events.iter().try_for_each(|event| table.apply(event.clone(), game.played_at)).map_err(unreadable)?;
        Ok(Self { game, table, now })
    }

    /// Takes in what the table has granted, then plays every bot's turn that is due.
    pub fn commit(&mut self, mut granted: Option<Event>, rng: &mut impl Rng) -> Result<(), Problem> {
        loop {
            if let Some(event) = granted {
                self.table.apply(event.clone(), self.now).map_err(unreadable)?;
                if self.game.ticket.first.is_none() {
                    self.game.ticket.first = event.act();
                }
                self.game.events.push(event);
                self.game.played_at = self.now;
            }
            let Some(level) = self.table.bot_to_act() else { return Ok(()) };
            let steps = bot::plan(level, self.table.position(), rng);
            granted = Some(self.table.play_bot(self.table.version(), &steps, rng)?);
        }
    }

    /// The game as its page sees it. `stored` is true here, and `worker/js` corrects that if storing fails.
    pub fn view(&self, since: Option<Version>, refusal: Option<ProblemCode>) -> View {
        let ticket = serde_json::to_string(&self.game.ticket).unwrap_or_default();
        View { device: Some(OnDevice { stored: true, refusal, ticket }), ..self.table.view(viewer(self.now), since) }
    }

    pub fn summary(&self) -> Summary {
        self.table.summary(viewer(self.now))
    }

    /// What `upload` is sent.
    pub fn branch(&self) -> (Branch, Option<Origin>) {
        let Ticket { key, base, first, source } = self.game.ticket.clone();
        let View { version, notes, undo_points, orders, seats, hints, pace, opening, stage, .. } =
            self.view(None, None);
        let seats = seats.iter().map(SeatView::on_one_device).collect();
        let origin = source.map(|source| Origin { source, seats, hints, pace, opening, stage });

        let asked = notes.iter().filter(|note| note.kind == NoteKind::Hinted && note.version > base);
        let hints = asked.map(|note| (note.at, note.team)).take(MAX_HINTS).collect();
        // The server has the names of a game that it knows, and may have erased them.
        let mut record = self.table.record();
        record.clear_names();
        (Branch { key, base, version, first, record: record.to_string(), hints, undo_points, orders }, origin)
    }

    /// The same game under an id of its own, as if it had begun here.
    pub fn fork(&self, rng: &mut impl Rng) -> (GameId, DeviceGame) {
        let source = Source::Secret(secret(rng));
        let id = source.id();
        let view = View { id: id.to_string(), rematch: None, ..self.view(None, None) };
        (id, DeviceGame::new(Ticket::begun_here(source, rng), view, self.game.played_at))
    }
}
