//! What the board shows, for its own parts and for those that a page adds.

use super::Referee;
use super::model::{Guidance, Known, Topic};
use super::parts::Parts;
use super::playback::{Desk, Journal, Milestone, Moment, Playback};
use crate::advice::Reason;
use crate::rules::{Position, Team};
use crate::session::{Advice, Controls, Situation};
use crate::table::{Note, SeatView};
use crate::ui::browser::{self, memory};
use crate::ui::words::Players;
use leptos::prelude::*;
use std::ops::Range;

/// The key under which a browser keeps the topics that its player has met.
const TOPICS: &str = "tips";

#[derive(Clone, Copy)]
pub struct Shown {
    pub moment: ReadSignal<Moment>,
    pub controls: ReadSignal<Controls>,
    /// The teams that are played here. It is apart from the controls, which change at every step.
    pub mine: ReadSignal<Vec<Team>>,
    pub desk: Memo<Desk>,
    /// What figures and faces are drawn from, a frame late, so that the desk answers a touch first.
    pub late: ReadSignal<Late>,
    pub late_parts: Parts<Late>,
    pub journal: Memo<Journal>,
    pub seats: Signal<Vec<SeatView>>,
    pub players: Memo<Players>,
    pub notes: Signal<Vec<Note>>,
    pub advice: Signal<Option<Advice>>,
    caution: Signal<Option<(Situation, Reason)>>,
    pub known: RwSignal<Known>,
    pub is_opening: RwSignal<bool>,
    pub milestone: RwSignal<Option<Milestone>>,
    pub unseen: RwSignal<Option<Range<usize>>>,
    pub is_practice: bool,
}

/// The moment and the desk, a frame late.
#[derive(Clone)]
pub struct Late {
    pub moment: Moment,
    pub desk: Desk,
}

impl Shown {
    pub fn new(playback: Playback, referee: Referee) -> Self {
        let Referee { seats, notes, advice, caution, unseen, exercise, .. } = referee;
        let moment = playback.moment();
        let controls = playback.controls();
        let desk = Memo::new(move |earlier: Option<&Desk>| {
            Desk::new(&moment.read(), &controls.read(), earlier.map(|desk| desk.team), advice.read().is_some())
        });
        let late = browser::next_frame(move || Late { moment: moment.get(), desk: desk.get() });
        let players = Memo::new(move |_| Players::of(&seats.read()));
        Self {
            moment,
            controls,
            mine: playback.mine(),
            desk,
            late,
            late_parts: Parts::new(move || late.get()),
            journal: Memo::new_owning(move |known| Journal::follow(known, &late.read().moment, &players.read())),
            seats,
            players,
            notes,
            advice,
            caution,
            known: RwSignal::default(),
            is_opening: RwSignal::new(false),
            milestone: RwSignal::new(None),
            unseen,
            is_practice: exercise.is_some(),
        }
    }

    pub fn position(self) -> Position {
        self.moment.read().position
    }

    pub fn is_busy(self) -> bool {
        self.moment.read().is_busy
    }

    pub fn plays(self, team: Team) -> bool {
        self.mine.read().contains(&team)
    }

    pub fn player(self, team: Team) -> String {
        self.players.read().name(team).to_owned()
    }

    pub fn seat(self, team: Team) -> Option<SeatView> {
        self.seats.read().iter().find(|seat| seat.team == team).cloned()
    }

    /// In the order of the record's header, which never changes.
    pub fn teams(self) -> Vec<Team> {
        self.moment.read_untracked().record.setup().teams.clone()
    }

    /// Why not to run from where the desk stands.
    pub fn caution(self) -> Option<Reason> {
        let (situation, reason) = self.caution.get()?;
        (Some(situation) == self.desk.read().situation()).then_some(reason)
    }

    pub fn recall_topics(self, guidance: Guidance) {
        self.known.set(Known::read(&memory::recall(TOPICS).unwrap_or_default(), guidance));
    }

    pub fn learn(self, topic: Topic) {
        let known = self.known.get_untracked();
        if !known.has(topic) && !self.is_practice {
            self.known.set(known.with(topic));
            memory::remember(TOPICS, &format!("{} {topic}", memory::recall(TOPICS).unwrap_or_default()));
        }
    }
}
