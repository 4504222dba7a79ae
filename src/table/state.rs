//! A table's state, and how each event changes it.

use super::{Digest, Event, GameId, Millis, Note, NoteKind, Seat, Unreadable, Version};
use crate::advice::Level;
use crate::record::{MAX_STEPS, Name, Record};
use crate::rules::{Position, Step, Team};

/// The most changes to one game. Steps have their own limit, but undos and seats could go on for ever.
pub const MAX_VERSION: Version = 100_000;
/// How many people a table remembers as having lost a seat.
const ABSENTEES: usize = 16;

/// A game and the people at it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(super) id: GameId,
    pub(super) series: GameId,
    /// The header alone.
    pub(super) start: Record,
    pub(super) steps: Vec<Step>,
    pub(super) position: Position,
    /// How many steps there were at each version, from version 1.
    pub(super) lengths: Vec<u32>,
    /// People's choices since the last draw, which undos can take back without replaying the game.
    pub(super) choices: Vec<Choice>,
    /// Whether a draw has put someone's choice out of an undo's reach.
    pub(super) sealed: bool,
    pub(super) seats: Vec<Seat>,
    /// Those who lost a seat by their absence and have not come back, the latest first.
    pub(super) absentees: Vec<Absentee>,
    pub(super) notes: Vec<Note>,
    pub(super) hints: bool,
    pub(super) rematch: Option<GameId>,
    /// Since when the game has been waiting for whoever is to act.
    pub(super) waiting_since: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Choice {
    /// How many steps came before it.
    pub at: u32,
    pub team: Team,
    pub before: Position,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Absentee {
    pub team: Team,
    pub browser: Digest,
    pub name: Option<Name>,
}

impl Table {
    /// The table at version 1.
    pub fn open(id: GameId, event: Event, at: Millis) -> Result<Self, Unreadable> {
        let Event::Opened(opening) = event else { return Err(Unreadable::because("the game has no opening")) };
        let setup = opening.record.setup();
        if !opening.seats.iter().map(|seat| &seat.team).eq(&setup.teams) {
            return Err(Unreadable::because("the seats are not those of the teams"));
        }
        Ok(Self {
            id,
            series: opening.series,
            start: Record::new(setup.clone()).map_err(Unreadable::because)?,
            steps: opening.record.steps().to_vec(),
            position: *opening.record.position(),
            lengths: vec![opening.record.steps().len() as u32],
            choices: Vec::new(),
            sealed: false,
            seats: opening.seats,
            absentees: Vec::new(),
            notes: Vec::new(),
            hints: opening.hints,
            rematch: None,
            waiting_since: at,
        })
    }

    /// Makes the next version. An event that does not fit changes nothing.
    pub fn apply(&mut self, event: Event, at: Millis) -> Result<(), Unreadable> {
        let restarts_the_wait = match event {
            Event::Opened(_) => return Err(Unreadable::because("the game is opened twice")),
            Event::Played(steps) => self.extend(&steps, true).map(|()| true)?,
            Event::BotPlayed(steps) => self.extend(&steps, false).map(|()| true)?,
            Event::Undone { kept } => self.take_back(kept).map(|()| true)?,
            Event::Seated { seats, note } => {
                let concerns_the_actor = seats.iter().any(|seat| Some(seat.team) == self.position.to_act());
                self.reseat(seats, note);
                // Someone who has been waiting for a friend was not the one keeping others waiting.
                concerns_the_actor || note == Some(NoteKind::Joined)
            }
            Event::Hinted(team) => {
                self.note(team, NoteKind::Hinted);
                true
            }
            Event::Rematched(id) => {
                self.rematch = Some(id);
                false
            }
        };
        if restarts_the_wait {
            self.waiting_since = at;
        }
        self.lengths.push(self.steps.len() as u32);
        Ok(())
    }

    fn extend(&mut self, steps: &[Step], by_person: bool) -> Result<(), Unreadable> {
        if self.steps.len() + steps.len() > MAX_STEPS {
            return Err(Unreadable::because("the game has too many steps"));
        }
        let before = self.position;
        self.position = steps.iter().try_fold(before, |now, &step| now.after(step)).map_err(Unreadable::because)?;
        if let Some(team) = before.to_act().filter(|_| by_person) {
            self.choices.push(Choice { at: self.steps.len() as u32, team, before });
        }
        if steps.iter().any(|step| step.is_draw()) {
            self.sealed |= !self.choices.is_empty();
            self.choices.clear();
        }
        self.steps.extend_from_slice(steps);
        Ok(())
    }

    fn take_back(&mut self, kept: u32) -> Result<(), Unreadable> {
        let choice = self.choices.pop_if(|choice| choice.at == kept);
        self.position = choice.ok_or_else(|| Unreadable::because("an undo matches no choice"))?.before;
        self.steps.truncate(kept as usize);
        for note in self.notes.iter_mut().rev().take_while(|note| note.at > kept) {
            note.at = kept;
        }
        Ok(())
    }

    fn reseat(&mut self, seats: Vec<Seat>, note: Option<NoteKind>) {
        for changed in seats {
            if let Some(kind) = note {
                self.note(changed.team, kind);
            }
            let (team, latest) = (changed.team, changed.absentee());
            let is_settled = |browser| [latest, changed.browser()].contains(&Some(browser));
            self.absentees.retain(|known| known.team != team || !is_settled(known.browser));
            if let Some((browser, name)) = changed.absent.clone().filter(|_| latest != changed.browser()) {
                self.absentees.insert(0, Absentee { team, browser, name });
                self.absentees.truncate(ABSENTEES);
            }
            if let Some(seat) = self.seats.iter_mut().find(|seat| seat.team == changed.team) {
                *seat = changed;
            }
        }
    }

    fn note(&mut self, team: Team, kind: NoteKind) {
        self.notes.push(Note { version: self.version() + 1, at: self.steps.len() as u32, team, kind });
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    /// The first game of this table, before any rematch.
    pub fn series(&self) -> GameId {
        self.series
    }

    pub fn version(&self) -> Version {
        self.lengths.len() as Version
    }

    pub fn has_rematch(&self) -> bool {
        self.rematch.is_some()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The teams that `browser` plays.
    pub fn teams_of(&self, browser: Digest) -> impl Iterator<Item = Team> + '_ {
        self.seats.iter().filter(move |seat| seat.is_held_by(browser)).map(|seat| seat.team)
    }

    /// What `browser` lost by its absence from the `team` seat.
    pub(super) fn absentee(&self, browser: Digest, team: Team) -> Option<&Absentee> {
        self.absentees.iter().find(|known| (known.browser, known.team) == (browser, team))
    }

    /// Whether the game has a winner, or has reached the step limit.
    pub fn has_ended(&self) -> bool {
        self.position.winner().is_some() || self.steps.len() >= MAX_STEPS
    }

    /// The level of the bot that is to act.
    pub fn bot_to_act(&self) -> Option<Level> {
        let team = self.position.to_act().filter(|_| !self.has_ended() && self.version() < MAX_VERSION)?;
        self.seats.iter().find(|seat| seat.team == team)?.level()
    }

    pub fn has_people(&self) -> bool {
        self.seats.iter().any(|seat| seat.browser().is_some())
    }

    /// Roughly how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&self.seats[..])
            + size_of::<Step>() * self.steps.capacity()
            + size_of::<u32>() * self.lengths.capacity()
            + size_of::<Choice>() * self.choices.capacity()
            + size_of::<Note>() * self.notes.capacity()
    }
}
