//! What the board shows, for its own parts and for those that a page adds. All of it is read-only.

use super::{Desk, Journal, Moment, Playback, Recap};
use crate::advice::Reason;
use crate::rules::{Position, Team};
use crate::session::{Advice, Controls};
use crate::table::{Note, SeatView};
use crate::ui::{board::Details, browser, words::Players};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Shown {
    pub moment: ReadSignal<Moment>,
    pub controls: ReadSignal<Controls>,
    pub desk: Memo<Desk>,
    /// A touch is answered first by the fioles, the prompt and the buttons. Figures and faces follow from this.
    pub late: ReadSignal<(Moment, Desk)>,
    pub journal: Memo<Journal>,
    pub recap: Memo<Recap>,
    pub seats: Signal<Vec<SeatView>>,
    pub players: Memo<Players>,
    pub notes: Signal<Vec<Note>>,
    pub advice: Signal<Option<Advice>>,
    pub details: Signal<Option<Details>>,
    pub is_practice: bool,
}

impl Shown {
    pub fn new(
        playback: Playback,
        seats: Signal<Vec<SeatView>>,
        notes: Signal<Vec<Note>>,
        advice: Signal<Option<Advice>>,
        details: Signal<Option<Details>>,
        is_practice: bool,
    ) -> Self {
        let (moment, controls) = (playback.moment(), playback.controls());
        let desk = Memo::new(move |earlier: Option<&Desk>| {
            Desk::new(&moment.read(), &controls.read(), earlier.map(|desk| desk.team), advice.read().is_some())
        });
        let late = browser::next_frame(move || (moment.get(), desk.get()));
        let players = Memo::new(move |_| Players::of(&seats.read()));
        let journal = Memo::new_owning(move |known| Journal::follow(known, &late.read().0, &players.read()));
        let recap = Memo::new(move |_| {
            let (moment, desk) = &*late.read();
            // A watcher's desk changes hands at every turn.
            let is_watcher = controls.read().mine.is_empty();
            Recap::new(moment, if is_watcher { moment.record.setup().teams[0] } else { desk.team })
        });
        Self { moment, controls, desk, late, journal, recap, seats, players, notes, advice, details, is_practice }
    }

    pub fn position(self) -> Position {
        self.moment.read().position
    }

    pub fn is_busy(self) -> bool {
        self.moment.read().is_busy
    }

    pub fn plays(self, team: Team) -> bool {
        self.controls.read().mine.contains(&team)
    }

    pub fn player(self, team: Team) -> String {
        self.players.read().name(team).to_owned()
    }

    /// `None` until the details have come.
    pub fn worded(self, reason: Reason) -> Option<String> {
        Some((self.details.get()?.reason)(reason, self.position().dungeon()))
    }

    pub fn seat(self, team: Team) -> Option<SeatView> {
        self.seats.read().iter().find(|seat| seat.team == team).cloned()
    }

    /// In the order of the record's header, which never changes.
    pub fn teams(self) -> Vec<Team> {
        self.moment.read_untracked().record.setup().teams.clone()
    }
}
